package dev.scorebook.files.imports.layout;

import dev.scorebook.files.imports.sheet.Sheet;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Text;
import java.util.function.Function;

/**
 * A cell as a refusal points to it.
 *
 * @param column from 0
 * @param header empty where the column has none
 */
record Cell(int column, String header, String text) {
    /** Enough for any game's notation. */
    private static final int LONGEST_SHOWN = 200;

    static Cell of(Sheet.Row header, Sheet.Row row, int column) {
        return new Cell(column, header.cell(column), row.spanning(column));
    }

    Refusal blamed(Refusal cause) {
        return cause.at(shown());
    }

    /** Runs a step that reads this cell. */
    <T> T reading(Function<String, T> step) {
        requireNoError();
        try {
            return step.apply(text);
        } catch (Refusal refusal) {
            throw blamed(refusal);
        }
    }

    void requireNoError() {
        if (Draft.isError(text)) {
            throw Refusal.badNotation(
                    "{0} is a spreadsheet’s error value; mend its formula, or type the value in",
                    "{0}은(는) 스프레드시트의 오류 값입니다. 수식을 고치거나 값을 직접 입력하세요", shown());
        }
    }

    Refusal isNoScore() {
        return Refusal.badNotation("{0} is not a score", "{0}은(는) 점수가 아닙니다", shown());
    }

    private Phrase shown() {
        StringBuilder whole = new StringBuilder("\"");
        text.codePoints()
                .limit(LONGEST_SHOWN)
                .forEach(point -> whole.appendCodePoint(Text.isUnprintable(point) ? ' ' : point));
        whole.append(Text.length(text) > LONGEST_SHOWN ? "…\"" : "\"");
        return header.isEmpty()
                ? Phrase.of("{0} in column {1}", "{1}번째 열의 {0}", whole.toString(), column + 1)
                : Phrase.of("{0} in column {1}", "{1} 열의 {0}", whole.toString(), Phrase.quote(header));
    }
}
