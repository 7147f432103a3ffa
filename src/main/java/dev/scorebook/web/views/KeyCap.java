package dev.scorebook.web.views;

import dev.scorebook.kinds.typing.Keyboard;
import dev.scorebook.rules.Phrase;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A key as the pages draw it.
 *
 * @param latin what is printed on it, where it types something else
 * @param colour the class of its finger's
 */
public record KeyCap(String sign, String shifted, String latin, Phrase finger, String colour, boolean home) {
    public static final KeyCap SPACE = new KeyCap(" ", "", "", Phrase.of("thumb", "엄지"), "", false);

    private static final List<String> PLAIN = List.of("1234567890-=", "qwertyuiop[]", "asdfghjkl;'", "zxcvbnm,./");
    private static final List<String> SHIFTED = List.of("!@#$%^&*()_+", "QWERTYUIOP{}", "ASDFGHJKL:\"", "ZXCVBNM<>?");
    private static final List<String> COLOURS = List.of(
            "little",
            "ring",
            "middle",
            "left-index",
            "left-index",
            "right-index",
            "right-index",
            "middle",
            "ring",
            "little");

    public static List<List<KeyCap>> rows(String language) {
        return IntStream.range(0, PLAIN.size())
                .mapToObj(row -> IntStream.range(0, PLAIN.get(row).length())
                        .mapToObj(column -> at(row, column, language))
                        .toList())
                .toList();
    }

    /** The one that types a sign, with or without Shift. */
    public static Optional<KeyCap> of(String sign, String language) {
        return sign.equals(" ")
                ? Optional.of(SPACE)
                : rows(language).stream()
                        .flatMap(List::stream)
                        .filter(cap -> cap.sign.equals(sign) || cap.shifted.equals(sign))
                        .findFirst();
    }

    private static KeyCap at(int row, int column, String language) {
        char key = PLAIN.get(row).charAt(column);
        String sign = Keyboard.sign(key, language);
        int finger = Math.min(column, COLOURS.size() - 1);
        return new KeyCap(
                sign,
                Keyboard.sign(SHIFTED.get(row).charAt(column), language),
                sign.charAt(0) == key ? "" : String.valueOf(key).toUpperCase(Locale.ROOT),
                Keyboard.finger(finger),
                COLOURS.get(finger),
                key == 'f' || key == 'j');
    }
}
