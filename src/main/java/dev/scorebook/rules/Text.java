package dev.scorebook.rules;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** What may be kept of the text that people enter. */
public final class Text {
    /** Apart, so that the rules in a browser, which cannot read these patterns and never need them, do not try. */
    private static final class Patterns {
        static final Pattern INVISIBLE = Pattern.compile(
                "[\\u00AD\\u034F\\u061C\\u115F\\u1160\\u17B4\\u17B5\\u180B-\\u180F\\u200B-\\u200F\\u202A-\\u202E\\u2060-\\u206F\\u2800\\u3164\\uFE00-\\uFE0F\\uFEFF\\uFFA0\\uFFF0-\\uFFF8\\x{1BCA0}-\\x{1BCA3}\\x{1D173}-\\x{1D17A}\\x{E0000}-\\x{E0FFF}]");

        /** The limit of Unicode's stream-safe text. The two half-width sound marks become combining ones. */
        static final Pattern TOO_MANY_MARKS = Pattern.compile("[\\p{M}\\uFF9E\\uFF9F]{31}");
    }

    /** No character decomposes into more. */
    private static final int MOST_PARTS = 4;

    private Text() {}

    public static int length(String text) {
        return text.codePointCount(0, text.length());
    }

    /** In place of {@link Character#toString(int)}, which the rules in a browser lack. */
    public static String of(int point) {
        return new String(Character.toChars(point));
    }

    /** Such as U+001B. */
    static String codeOf(int point) {
        String hex = Integer.toHexString(point).toUpperCase(Locale.ROOT);
        return "U+" + "0".repeat(Math.max(0, 4 - hex.length())) + hex;
    }

    /** Control characters, line separators, lone surrogates, and the marks that reverse the text around them. */
    public static boolean isUnprintable(int point) {
        int type = Character.getType(point);
        return type == Character.CONTROL
                || type == Character.SURROGATE
                || type == Character.LINE_SEPARATOR
                || type == Character.PARAGRAPH_SEPARATOR
                || (point >= 0x202A && point <= 0x202E)
                || (point >= 0x2066 && point <= 0x2069);
    }

    /** Any space, including the no-break and zero-width ones that come along with pasted text. */
    public static boolean isSpace(int point) {
        return Character.isWhitespace(point) || Character.isSpaceChar(point) || point == 0x200B || point == 0xFEFF;
    }

    /** Without Unicode's default ignorable code points, which take in the Hangul fillers, and the blank Braille cell. */
    public static String visible(String text) {
        return Patterns.INVISIBLE.matcher(text).replaceAll("");
    }

    /** Ordering a run of combining marks takes time with the square of its length, so a long run is refused first. */
    public static String normal(String text, Normalizer.Form form) {
        if (Patterns.TOO_MANY_MARKS.matcher(text).find()) {
            throw Refusal.badRequest(
                    "text cannot have over 30 combining marks on one letter", "한 글자에 결합 문자를 30개 넘게 붙일 수 없습니다");
        }
        return Normalizer.normalize(text, form);
    }

    public static String trim(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && isSpace(text.charAt(start))) {
            start++;
        }
        while (end > start && isSpace(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    /** One line, trimmed and composed (NFC), or a refusal that names {@code what} was wrong with it. */
    public static String line(Phrase what, String text, int longest) {
        return checked(what, text, longest, false);
    }

    /** Like {@link #line}, but it may hold line breaks and tabs. */
    public static String prose(Phrase what, String text, int longest) {
        return checked(what, text.replace("\r\n", "\n").replace('\r', '\n'), longest, true);
    }

    /** Refuses a character that is not text, and leaves the rest as it is. */
    public static void requirePrintable(Phrase what, String text) {
        text.codePoints().filter(Text::isUnprintable).findFirst().ifPresent(point -> {
            throw Refusal.badRequest(
                    "{0} holds the control character {1}", "{0}에 제어 문자({1})가 있습니다", what, codeOf(point));
        });
    }

    private static String checked(Phrase what, String text, int longest, boolean breaksAllowed) {
        String trimmed = trim(text);
        String clean = length(trimmed) > MOST_PARTS * longest ? trimmed : normal(trimmed, Normalizer.Form.NFC);
        if (clean.codePoints().allMatch(point -> isSpace(point) || Character.getType(point) == Character.FORMAT)) {
            throw Refusal.badRequest("{0} is empty", "{0}이(가) 비어 있습니다", what);
        }
        if (length(clean) > longest) {
            throw Refusal.badRequest(
                    "{0} has {1} characters; the most is {2}",
                    "{0}이(가) {1}자입니다. 최대 {2}자까지 됩니다", what, length(clean), longest);
        }
        requirePrintable(what, breaksAllowed ? clean.replace('\n', ' ').replace('\t', ' ') : clean);
        return clean;
    }

    /** What a practice text can hold and no keyboard types: invisible format characters, Hanja and some Korean punctuation. */
    public static boolean hasNoKey(int point) {
        return Character.getType(point) == Character.FORMAT
                || Character.UnicodeScript.of(point) == Character.UnicodeScript.HAN
                || "·「」『』".indexOf(point) >= 0;
    }
}
