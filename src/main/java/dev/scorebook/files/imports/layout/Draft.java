package dev.scorebook.files.imports.layout;

import dev.scorebook.rules.Notation;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One game as a file has it, before the file's habits are known. Cells that are absent are empty.
 *
 * @param givenName where the name has two columns, the one headed "Name", which is all that the first release read
 * @param opponents those who throw after the player, in a game that is head to head
 * @param game the id that an export gave it, or in a log of visits the leg
 * @param recorded the total that was written beside the moves
 * @param cell the one that holds its moves or its total, where one does
 * @param fault why it cannot be read, if that is plain already
 */
record Draft(
        Origin origin,
        String player,
        String givenName,
        List<String> opponents,
        String date,
        String game,
        String notation,
        @Nullable Integer recorded,
        @Nullable Cell cell,
        @Nullable Refusal fault,
        Slot slot) {

    /**
     * Where in its row a game stands.
     *
     * @param of how many places the row takes
     * @param packed among the row's filled cells, from the left; 0 where a row is one game
     * @param played false for what is no game, and only keeps a place
     */
    record Slot(int number, int of, int packed, boolean played) {
        static final Slot WHOLE_ROW = new Slot(1, 1, 0, true);
        static final Slot NOT_PLAYED = new Slot(1, 1, 0, false);
    }

    private static final Pattern SCIENTIFIC = Pattern.compile("-?\\d(\\.\\d{1,15})?[Ee]\\+0?\\d");
    private static final Pattern NOTHING = Pattern.compile("(?i)n/?a|nan|null|none");
    private static final Pattern ERROR = Pattern.compile("#(?:N/A|NV|#+|[\\p{Lu}\\d/_]{3,12}[!?])|Err:\\d{3}");
    private static final Pattern NO_FRACTION = Pattern.compile("^(-?\\d+)(?:\\.0+|,00)$");
    private static final Pattern THOUSANDS = Pattern.compile("^(-?\\d\\d?),(\\d{3})$");
    private static final Pattern UNIT = Pattern.compile(",0$| ?점$");
    private static final Pattern WHOLE = Pattern.compile("[-+]?\\d{1,9}");
    private static final Pattern SUMMARY = Pattern.compile(
            "(?:(?:grand|sub|team|season|overall) ?)?(?:totals?|sum|average|averages|avg|mean|summary|series)|team|handicap|hdcp|핸디캡?|팀 ?(?:합계|총점|평균)|총점|합계|총계|소계|총합|평균|에버리지|계|summe|gesamt|schnitt");

    Draft seating(String first, List<String> others, String moves, @Nullable Refusal unreadable) {
        return new Draft(origin, first, givenName, others, date, game, moves, recorded, cell, unreadable, slot);
    }

    boolean played() {
        return slot.played();
    }

    int line() {
        return origin.line();
    }

    static boolean isSummary(String cell) {
        return SUMMARY.matcher(Headers.words(cell)).matches();
    }

    /** A cell without what spreadsheets and statistics programs add: {@code 7.0} is 7, and {@code NA} is nothing. */
    static String value(String cell) {
        if (SCIENTIFIC.matcher(cell).matches()) {
            return new BigDecimal(cell).stripTrailingZeros().toPlainString();
        }
        return NOTHING.matcher(cell).matches() ? "" : NO_FRACTION.matcher(cell).replaceFirst("$1");
    }

    /** What a spreadsheet shows for a formula that failed, such as {@code #REF!}. */
    static boolean isError(String cell) {
        return ERROR.matcher(cell).matches();
    }

    /** The value of a cell that should hold moves. */
    static String moves(String cell) {
        if (WrittenDate.isMangled(cell)) {
            throw Refusal.badNotation(
                    "{0} is a date: a spreadsheet has turned a mark such as 7/ or 8-1 into it. Format the column as text, and enter the mark again",
                    "{0}은(는) 날짜입니다. 스프레드시트가 7/이나 8-1 같은 기호를 날짜로 바꿨습니다. 열 서식을 텍스트로 바꾸고 다시 입력하세요", Phrase.quote(cell));
        }
        return value(cell);
    }

    /** Null for anything but a whole number. */
    static @Nullable Integer number(String cell) {
        String digits = UNIT.matcher(
                        THOUSANDS.matcher(value(Notation.plain(cell))).replaceFirst("$1$2"))
                .replaceFirst("");
        return WHOLE.matcher(digits).matches() ? Integer.valueOf(digits) : null;
    }

    static boolean isBlank(String cell) {
        String plain = Notation.plain(value(cell));
        return plain.isEmpty() || plain.equals("-");
    }
}
