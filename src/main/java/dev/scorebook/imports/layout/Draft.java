package dev.scorebook.imports.layout;

import dev.scorebook.imports.sheet.Sheet;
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
 * @param opponents those who throw after the player, in a game that is head to head
 * @param game the id that an export gave it
 * @param recorded the total that was written beside the moves
 * @param fault why it cannot be read, if that is plain already
 */
record Draft(
        int line,
        String player,
        List<String> opponents,
        String date,
        String game,
        String notation,
        @Nullable Integer recorded,
        @Nullable Refusal fault) {

    /** How a file's rows are laid out. */
    interface Layout {
        /** None for a row that is no game, and several where a row has a column for each. */
        List<Draft> games(Sheet.Row row);

        /** The headers of the columns that are not read. */
        default List<String> passedOver() {
            return List.of();
        }
    }

    private static final Pattern SUMMARY = Pattern.compile(
            "(?:(?:grand|sub|team|season|overall) ?)?(?:totals?|sum|average|averages|avg|mean|summary|series)|team|handicap|hdcp|핸디캡?|합계|총계|소계|총합|평균|에버리지|계");

    Draft seating(String first, List<String> others, String moves, @Nullable Refusal unreadable) {
        return new Draft(line, first, others, date, game, moves, recorded, unreadable);
    }

    static boolean isSummary(String cell) {
        return SUMMARY.matcher(Headers.words(cell)).matches();
    }

    /** A cell without what spreadsheets and statistics programs add: {@code 7.0} is 7, and {@code NA} is nothing. */
    static String value(String cell) {
        if (cell.matches("-?\\d(\\.\\d{1,15})?[Ee]\\+0?\\d")) {
            return new BigDecimal(cell).stripTrailingZeros().toPlainString();
        }
        return cell.matches("(?i)#?n/?a|nan|null|none") ? "" : cell.replaceFirst("^(-?\\d+)(?:\\.0+|,00)$", "$1");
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

    static @Nullable Integer total(String cell) {
        String number = Notation.plain(value(cell))
                .replaceFirst("^(-?\\d\\d?),(\\d{3})$", "$1$2")
                .replaceFirst(",0$| ?점$", "");
        if (number.isEmpty() || number.equals("-")) {
            return null;
        }
        if (!number.matches("[-+]?\\d{1,9}")) {
            throw Refusal.badNotation("the total {0} is not a whole number", "총점 {0}은(는) 정수가 아닙니다", Phrase.quote(cell));
        }
        return Integer.valueOf(number);
    }
}
