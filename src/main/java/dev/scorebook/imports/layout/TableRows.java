package dev.scorebook.imports.layout;

import dev.scorebook.imports.sheet.Sheet;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Goes down the rows of a table with a header, and tells its games from everything else that is written there. */
final class TableRows {
    private static final Pattern SPACES = Pattern.compile("\\s+");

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
                && columns.player(row).matches("0?")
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
                            ? Absences.isMark(cell) || isMoves(cell)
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
        Supplier<String> moves = () -> columns.notation(row, options.scoresheet());
        Draft draft = draft(
                row,
                origin,
                Draft.Slot.WHOLE_ROW,
                moves,
                () -> columns.visits() != null && Draft.number(columns.recorded(row)) == null
                        ? ""
                        : columns.recorded(row));
        boolean nought = draft.fault() == null
                && (draft.notation().isEmpty()
                        ? Objects.equals(draft.recorded(), 0)
                        : draft.notation().equals("0"));
        boolean marked = Absences.isMark(columns.cell(row, Headers.Field.SCORE))
                || Absences.isMark(columns.cell(row, Headers.Field.NOTATION));
        if (columns.visits() == null && (isAway(row, 1) || marked || (takesTotals && nought))) {
            notes.add(Notes.About.NOT_PLAYED, origin);
            return draft(row, origin, Draft.Slot.NOT_PLAYED, () -> "", () -> "");
        }
        return draft;
    }

    private List<Draft> series(Sheet.Row row, Origin origin) {
        List<Draft> games = new ArrayList<>();
        Series series = columns.series();
        series.columns().forEach((number, column) -> {
            Draft.Slot slot = series.slot(row, number, game -> isAway(row, game));
            String cell = row.cell(column);
            if (!slot.played() && !Draft.isBlank(cell)) {
                notes.add(Notes.About.NOT_PLAYED, origin);
            }
            // The last one is kept in any case, so that the row takes its places.
            if (slot.played() || number == slot.of()) {
                Integer total = Draft.number(cell);
                games.add(
                        draft(row, origin, slot, () -> total != null ? total.toString() : Draft.moves(cell), () -> ""));
            }
        });
        if (series.differsFromItsTotal(row)) {
            notes.add(Notes.About.SUM_DIFFERS, origin);
        }
        if (series.columns().values().stream().allMatch(column -> Draft.isBlank(row.cell(column)))) {
            notes.add(Notes.About.NO_GAME, origin);
        }
        return games;
    }

    private boolean isAway(Sheet.Row row, int game) {
        return columns.absences().flagged(row, game) || Absences.isNobody(columns.player(row));
    }

    private Draft draft(Sheet.Row row, Origin origin, Draft.Slot slot, Supplier<String> moves, Supplier<String> total) {
        String notation = "";
        Integer recorded = null;
        Refusal fault = null;
        try {
            notation = moves.get();
            recorded = Draft.total(total.get());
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
                fault,
                slot);
    }

    private static String name(String cell) {
        return SPACES.matcher(cell).replaceAll(" ");
    }
}
