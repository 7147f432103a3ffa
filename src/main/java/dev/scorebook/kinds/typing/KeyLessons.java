package dev.scorebook.kinds.typing;

import dev.scorebook.rules.Dealer;
import dev.scorebook.rules.Phrase;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Key practice (자리연습): each lesson adds some keys to those before it. */
public final class KeyLessons {
    public static final int LAST = 8;
    public static final double ACCURACY_TO_PASS = 0.9;

    private static final List<String> KEYS =
            List.of("asdfjkl;", "qwer", "zxcv", "tgbyhn", "uiop", "m,./", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "0123456789");
    private static final int LINES = 20;
    private static final int GROUPS_A_LINE = 3;

    private KeyLessons() {}

    /** The keys that a lesson adds, as the language's characters. */
    public static List<String> focus(int lesson, String language) {
        return KEYS.get(lesson - 1)
                .chars()
                .mapToObj(key -> Keyboard.sign((char) key, language))
                .filter(sign -> !sign.isEmpty())
                .toList();
    }

    public static Phrase title(int lesson) {
        return lesson == LAST
                ? Phrase.of("digits", "숫자")
                : lesson == LAST - 1
                        ? Phrase.plain("Shift")
                        : new Phrase(String.join(" ", focus(lesson, "en")), String.join(" ", focus(lesson, "ko")));
    }

    /** Each line begins with a new key, in turn, and about half of the rest are new. */
    static List<String> lines(int lesson, String language, Dealer dealer) {
        List<String> fresh = focus(lesson, language);
        List<String> known = IntStream.rangeClosed(1, lesson)
                .mapToObj(earlier -> focus(earlier, language))
                .flatMap(List::stream)
                .toList();
        int signs = language.equals("ko") ? 2 : 3;
        List<String> lines = new ArrayList<>();
        for (int line = 0; line < LINES; line++) {
            StringBuilder text = new StringBuilder();
            for (int place = 0; place < GROUPS_A_LINE * signs; place++) {
                String key = place == 0
                        ? fresh.get(line % fresh.size())
                        : any(dealer.between(0, 1) == 0 ? fresh : known, dealer);
                text.append(place > 0 && place % signs == 0 ? " " : "").append(written(key, known, dealer));
            }
            lines.add(text.toString());
        }
        return lines;
    }

    /** A Korean letter goes into a syllable, since an input method would join loose ones in ways of its own. */
    private static String written(String key, List<String> known, Dealer dealer) {
        if (!key.matches("[ㄱ-ㅣ]")) {
            return key;
        }
        boolean vowel = key.matches("[ㅏ-ㅣ]");
        String other = any(
                known.stream()
                        .filter(sign -> sign.matches(vowel ? "[ㄱ-ㅎ]" : "[ㅏ-ㅣ]"))
                        .toList(),
                dealer);
        return Normalizer.normalize(vowel ? other + key : key + other, Normalizer.Form.NFKC);
    }

    private static String any(List<String> keys, Dealer dealer) {
        return keys.get(dealer.between(0, keys.size() - 1));
    }
}
