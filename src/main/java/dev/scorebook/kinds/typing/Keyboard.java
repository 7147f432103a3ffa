package dev.scorebook.kinds.typing;

import dev.scorebook.rules.Phrase;
import java.util.List;

/** Where each key is on a QWERTY keyboard, with the 2-set layout on it, and which finger presses it. */
public final class Keyboard {
    public static final List<String> ROWS = List.of("1234567890", "qwertyuiop", "asdfghjkl;", "zxcvbnm,./");

    private static final String LATIN = "qwertyuiopasdfghjklzxcvbnmQWERTOP";
    private static final String HANGUL = "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡㅃㅉㄸㄲㅆㅒㅖ";
    private static final List<Phrase> FINGERS = List.of(
            Phrase.of("little", "새끼"), Phrase.of("ring", "약지"), Phrase.of("middle", "중지"), Phrase.of("index", "검지"));

    private Keyboard() {}

    /** What a key types, named by its Latin sign. Empty for a letter that Shift does not change in Korean. */
    public static String sign(char key, String language) {
        if (!language.equals("ko") || !Character.isLetter(key)) {
            return String.valueOf(key);
        }
        int place = LATIN.indexOf(key);
        return place < 0 ? "" : HANGUL.substring(place, place + 1);
    }

    /** @param column in one of the {@link #ROWS} */
    public static Phrase finger(int column) {
        boolean left = column < 5;
        Phrase finger = FINGERS.get(Math.min(3, left ? column : 9 - column));
        return left ? Phrase.of("left {0} finger", "왼손 {0}", finger) : Phrase.of("right {0} finger", "오른손 {0}", finger);
    }

    /** How to press the key that types a sign. */
    public static Phrase howToPress(int point) {
        int korean = HANGUL.indexOf(point);
        int key = korean < 0 ? point : LATIN.charAt(korean);
        Phrase finger = ROWS.stream()
                .map(row -> row.indexOf(Character.toLowerCase(key)))
                .filter(column -> column >= 0)
                .findFirst()
                .map(Keyboard::finger)
                .orElse(Phrase.of("thumb", "엄지"));
        return Character.isUpperCase(key) ? Phrase.of("Shift and {0}", "Shift와 {0}", finger) : finger;
    }
}
