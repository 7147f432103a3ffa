package dev.scorebook.files.imports.sheet;

import java.util.regex.Pattern;

/** Keeps text in a CSV file from being taken for a formula, a number or a date, by an apostrophe in front. */
public final class Formulas {
    /** A month's English name, as a spreadsheet knows it. */
    public static final String MONTH =
            "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?";

    private static final Pattern NOT_TEXT = Pattern.compile(
            "(?is)[=+\\-@'\\t\\r＝＋－＠].*|true|false|(?=.*\\d)(?:[\\d\\s.,:/%()$₩€£+\\-e년월일시분]|[ap]m|" + MONTH + ")++");

    private Formulas() {}

    public static String guard(String text) {
        return NOT_TEXT.matcher(text).matches() ? "'" + text : text;
    }

    /** An apostrophe that {@link #guard} would not have put there is part of the text. */
    static String unguard(String cell) {
        return cell.startsWith("'") && NOT_TEXT.matcher(cell.substring(1)).matches() ? cell.substring(1) : cell;
    }
}
