package dev.scorebook.files.imports.layout;

import dev.scorebook.files.imports.sheet.Sheet;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Goes down the rows of a table with a header, and tells its games from everything else that is written there. */
final class TableRows {
    private static final Pattern SPACES = Pattern.compile("\\s+");
    private static final Pattern WORDS = Pattern.compile("(?i)[^:=]*[\\p{L}&&[^xｘfgs]]{2}[^:=]*");

    private final Columns columns;
    private final Sheet sheet;
    private final ImportOptions options;
    private final Notes notes;
    private final boolean takesTotals;
    private final List<Integer> moveColumns;
    private final List<Integer> scoreColumns;
    private String dateAbove;
    private @Nullable Origin end;
    private boolean below;

    TableRows(Columns columns, Sheet sheet, List<Sheet.Row> first, ImportOptions options, Notes notes) {
        this.columns = columns;
        this.sheet = sheet;
        this.options = options;
        this.notes = notes;
        this.takesTotals = options.takesTotals();
        this.moveColumns = columns.moveColumns();
        this.scoreColumns = columns.scoreColumns();
        this.dateAbove = options.date() != null
                ? ""
                : TableEdges.labelledDate(first.stream()
                                .filter(row ->
                                        row.line() < columns.header().row().line())
                                .toList())
                        .orElse("");
    }

    /** None for a row that is no game, and several where a row has a column for each. */
    List<Draft> games(Sheet.Row row, Origin origin) {
        if (end != null) {
            if (!below) {
                notes.add(Notes.About.TABLE_END, end);
            }
            below = true;
            return List.of();
        }
        if (row.line() <= columns.header().row().line() || columns.header().isRepeatedBy(row)) {
            return List.of();
        }
        boolean scored = hasScore(row);
        boolean unnumbered = columns.numbering() != null && !TableEdges.isNumber(row.spanning(columns.numbering()));
        if (!scored
                && unnumbered
                && row.filled().stream().anyMatch(cell -> cell.chars().anyMatch(Character::isLetter))) {
            end = origin;
            return List.of();
        }
        if (beginsAnotherDay(row, scored)) {
            return List.of();
        }
        boolean unused = !scored
                && columns.hasPlayers()
                && (columns.player(row).matches("0?") || Draft.isError(columns.player(row)))
                && (columns.numbering() != null || options.player() == null);
        if (unused || isNoGame(row)) {
            if (!unused || row.filled().stream().anyMatch(cell -> Draft.number(cell) == null)) {
                notes.add(Notes.About.NO_GAME, origin);
            }
            return List.of();
        }
        if (unnumbered) {
            notes.add(Notes.About.UNNUMBERED, origin);
        }
        return columns.series().isEmpty() ? List.of(game(row, origin)) : series(row, origin);
    }

    /** Where the date stands above the table, a later one stands above the rows of another night. */
    private boolean beginsAnotherDay(Sheet.Row row, boolean scored) {
        if (dateAbove.isEmpty() || scored) {
            return false;
        }
        Optional<String> date = TableEdges.labelledDate(List.of(row))
                .or(() -> row.filled().stream()
                        .filter(cell ->
                                row.filled().size() < 3 && WrittenDate.of(cell).isPresent())
                        .findFirst());
        dateAbove = date.orElse(dateAbove);
        return date.isPresent();
    }

    private boolean hasScore(Sheet.Row row) {
        return scoreColumns.stream().anyMatch(column -> {
            String cell = row.cell(column);
            Integer number = Draft.number(cell);
            return (moveColumns.contains(column) || (columns.visits() != null && number != null))
                    ? !cell.isEmpty()
                    : number == null
                            ? Absences.isMark(cell)
                                    || isMoves(cell)
                                    || (columns.series().inOneCell() && cell.matches(".*\\d.*"))
                            : number != 0 && WrittenDate.of(cell).isEmpty();
        });
    }

    /** A game's column may hold its marks in place of its total. */
    private static boolean isMoves(String cell) {
        return cell.matches("(?i)bust|[-\\dx/fgs ,|.]{9,}|\\d+\\.\\d+")
                && WrittenDate.of(cell).isEmpty();
    }

    private boolean isNoGame(Sheet.Row row) {
        String kind = columns.cell(row, Headers.Field.KIND);
        return (!kind.equals(options.kind())
                        && Kinds.all().stream().anyMatch(rules -> rules.kind().equals(kind)))
                || Draft.isSummary(columns.player(row))
                || (Draft.isSummary(row.filled().get(0))
                        && WrittenDate.of(columns.cell(row, Headers.Field.DATE)).isEmpty())
                || columns.gameColumns().stream().anyMatch(column -> Draft.isSummary(row.cell(column)))
                || isSecondLine(row);
    }

    /** Sheets copied from paper have a line of ball numbers under the header, or of running totals under the marks. */
    private boolean isSecondLine(Sheet.Row row) {
        List<String> cells = row.filled();
        return columns.fields().containsKey(Headers.Field.PLAYER)
                && columns.cell(row, Headers.Field.PLAYER).isEmpty()
                && cells.size() >= ColumnFinder.FEWEST_BOXES
                && (ColumnFinder.grows(cells) || String.join("", cells).matches("(12)+3?"));
    }

    private Draft game(Sheet.Row row, Origin origin) {
        Draft draft = draft(
                row,
                origin,
                Draft.Slot.WHOLE_ROW,
                columns.source(row),
                () -> columns.notation(row, options.scoresheet()),
                () -> columns.total(row));
        boolean nought = draft.fault() == null
                && (draft.notation().isEmpty()
                        ? Objects.equals(draft.recorded(), 0)
                        : draft.notation().equals("0"));
        boolean marked = Absences.isMark(columns.cell(row, Headers.Field.SCORE))
                || Absences.isMark(columns.cell(row, Headers.Field.NOTATION));
        if (columns.visits() == null && (isAway(row, 1) || marked || (takesTotals && nought))) {
            notes.add(Notes.About.NOT_PLAYED, origin);
            return draft(row, origin, Draft.Slot.NOT_PLAYED, null, () -> "", () -> null);
        }
        return draft;
    }

    private List<Draft> series(Sheet.Row row, Origin origin) {
        Series written = columns.series();
        int first =
                Objects.requireNonNull(written.columns().get(written.columns().firstKey()));
        Sheet.Row scores = written.inOneCell() ? new Sheet.Row(row.line(), Series.parts(row.cell(first))) : row;
        Series series = written.inOneCell()
                ? new Series(
                        Series.inOrder(IntStream.range(0, scores.cells().size())
                                .boxed()
                                .toList()),
                        null,
                        false)
                : written;
        List<Draft> games = new ArrayList<>();
        series.columns().forEach((number, column) -> {
            Draft.Slot slot = series.slot(scores, number, game -> isAway(row, game));
            String score = scores.cell(column);
            if (!slot.played() && !Draft.isBlank(score)) {
                notes.add(Notes.About.NOT_PLAYED, origin);
            }
            // The last one is kept in any case, so that the row takes its places.
            if (slot.played() || number == slot.of()) {
                Cell cell = columns.at(row, written.inOneCell() ? first : column);
                games.add(draft(row, origin, slot, cell, () -> slot.played() ? moves(cell, score) : "", () -> null));
            }
        });
        if (series.differsFromItsTotal(scores)) {
            notes.add(Notes.About.SUM_DIFFERS, origin);
        }
        if (series.columns().values().stream().allMatch(column -> Draft.isBlank(scores.cell(column)))) {
            notes.add(Notes.About.NO_GAME, origin);
        }
        return games;
    }

    /** One game of a series: its total, or its moves. Words, and anything too short to be a game's moves, were meant as a total. */
    private String moves(Cell cell, String score) {
        Integer total = Draft.number(score);
        if (total != null) {
            return total.toString();
        }
        String moves = cell.reading(whole -> Draft.moves(score));
        if (takesTotals
                && (moves.length() < ColumnFinder.FEWEST_BOXES
                        || WORDS.matcher(moves).matches())) {
            throw cell.isNoScore();
        }
        return moves;
    }

    private boolean isAway(Sheet.Row row, int game) {
        return columns.absences().flagged(row, game) || Absences.isNobody(columns.player(row));
    }

    private Draft draft(
            Sheet.Row row,
            Origin origin,
            Draft.Slot slot,
            @Nullable Cell cell,
            Supplier<String> moves,
            Supplier<@Nullable Integer> total) {
        String notation = "";
        Integer recorded = null;
        Refusal fault = null;
        try {
            columns.requireNoErrors(row);
            notation = moves.get();
            recorded = total.get();
            // A workbook's cells cannot have slipped, so there anything right of the header is a remark.
            if (sheet.name().isEmpty()) {
                columns.requireNoMoreCells(row);
            }
        } catch (Refusal refusal) {
            fault = refusal;
        }
        return new Draft(
                origin,
                name(columns.player(row)),
                name(columns.givenName(row)),
                columns.opponents().stream()
                        .map(row::cell)
                        .filter(name -> !name.isEmpty())
                        .map(TableRows::name)
                        .toList(),
                sheet.asDate(columns.date(row).isEmpty() ? dateAbove : columns.date(row)),
                columns.visits() == null
                        ? columns.cell(row, Headers.Field.GAME)
                        : row.spanning(columns.visits().leg()),
                notation,
                recorded,
                cell,
                fault,
                slot);
    }

    private static String name(String cell) {
        return SPACES.matcher(cell).replaceAll(" ");
    }
}
