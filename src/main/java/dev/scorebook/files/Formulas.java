package dev.scorebook.files;

import java.util.regex.Pattern;

/** Keeps text in a CSV file from being taken for a formula, a number or a date, by an apostrophe in front. */
final class Formulas {
    private static final Pattern NOT_TEXT =
            Pattern.compile("(?is)[=+\\-@'\\t\\r＝＋－＠].*|true|false|(?=.*\\d)(?:[\\d\\s.,:/%()$₩€£+\\-e년월일시분]|[ap]m|"
                    + WrittenDate.MONTH + ")++");

    private Formulas() {}

    static String guard(String text) {
        return NOT_TEXT.matcher(text).matches() ? "'" + text : text;
    }

    /** An apostrophe that {@link #guard} would not have put there is part of the text. */
    static String unguard(String cell) {
        return cell.startsWith("'") && NOT_TEXT.matcher(cell.substring(1)).matches() ? cell.substring(1) : cell;
    }
}
