package dev.scorebook.files.imports.layout;

import dev.scorebook.api.Ids;
import dev.scorebook.files.imports.sheet.Sheet;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Scoresheet;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Works out what each column of a file with a header holds. */
final class ColumnFinder {
    /** Fewer numbered columns than this are a night's games, and not the parts of one. */
    static final int FEWEST_BOXES = 9;

    private static final Pattern COUNTABLE = Pattern.compile("frames|marks|rolls|balls|throws|visits|moves|line|투구");
    private static final Pattern SUM =
            Pattern.compile("(scratch)?(series|sum|total)(scratch|total|pins|score)?|scratch|합계|총점|계|소계|gesamt|summe");

    private final ImportOptions options;
    private final HeaderRow written;
    private final SortedMap<Integer, String> given;
    /** Without the headers of the columns that the user has given a role, so that nothing else is made of them. */
    private final Sheet.Row header;

    private final List<Sheet.Row> sample;
    private final Map<Headers.Field, Integer> fields = new EnumMap<>(Headers.Field.class);
    private final SortedMap<Scoresheet.Box, Integer> boxes = new TreeMap<>();
    private final SortedMap<Scoresheet.Box, Integer> runningTotals = new TreeMap<>();
    private final List<Integer> opponents;
    private final @Nullable VisitColumns visits;
    private Series series = Series.NONE;

    /** @param first the sheet's first rows, which tell what a column of several meanings holds here */
    ColumnFinder(ImportOptions options, Headers headers, HeaderRow written, List<Sheet.Row> first) {
        this.options = options;
        this.written = written;
        this.given = headers.roles(written.row());
        this.header = new Sheet.Row(
                written.row().line(),
                IntStream.range(0, written.row().cells().size())
                        .mapToObj(column ->
                                given.containsKey(column) ? "?" : written.row().cell(column))
                        .toList());
        this.sample = first.stream()
                .filter(row -> row.line() > header.line()
                        && !written.isRepeatedBy(row)
                        && !Draft.isSummary(row.filled().get(0)))
                .toList();
        findFields();
        this.opponents = header.columns(headers::isOpponent).stream()
                .filter(column -> !fields.containsValue(column))
                .toList();
        settleNotation();
        for (int column = 0; column < header.cells().size() && !gives(Headers.Field.NOTATION); column++) {
            int at = column;
            // No game has 21 rounds, so columns that are numbered that far are its moves.
            boolean through = header.cells().contains("21") && header.cell(at).matches("\\d\\d?");
            headers.box(through ? "ball " + header.cell(at) : header.cell(at)).ifPresent(box -> place(box, at, sample));
        }
        List<Integer> fewRounds = (boxes.size() < FEWEST_BOXES || holdTotals(boxes.values()))
                        && boxes.keySet().stream().allMatch(box -> box.move() == Scoresheet.Box.WHOLE)
                ? List.copyOf(boxes.values())
                : List.of();
        if (!fewRounds.isEmpty()) {
            boxes.clear();
        }
        settleBoxes(sample);
        if (given.containsValue(Headers.SERIES)
                || (!gives(Headers.Field.SCORE) && !options.scoresheet().headToHead())) {
            settleTotals(fewRounds);
        }
        if (series.isEmpty()
                && boxes.isEmpty()
                && !fields.containsKey(Headers.Field.NOTATION)
                && options.takesTotals()) {
            series = Series.listed(header, fields.get(Headers.Field.SCORE), sample);
            if (!series.isEmpty()) {
                fields.remove(Headers.Field.SCORE);
            }
        }
        this.visits =
                options.scoresheet().headToHead() && !fields.containsKey(Headers.Field.NOTATION) && series.isEmpty()
                        ? VisitColumns.find(header.cells(), headers, sample)
                        : null;
    }

    Columns found() {
        boolean pointsByRound = runningTotals.size() > 1 && !mostlyGrow(runningTotals.values(), sample);
        Map<Scoresheet.Box, List<String>> cells = new HashMap<>();
        boxes.forEach((box, column) ->
                cells.put(box, sample.stream().map(row -> row.cell(column)).toList()));
        return new Columns(
                written,
                fields,
                given.keySet(),
                new Columns.Rounds(
                        boxes,
                        runningTotals,
                        pointsByRound,
                        options.scoresheet().boxReader(cells)),
                series,
                visits,
                opponents,
                header.columns(Headers.Field.GAME::isCalled),
                Absences.find(header.cells(), sample),
                TableEdges.numbering(written.row(), sample)
                        .filter(column -> !fields.containsValue(column))
                        .orElse(null));
    }

    private boolean gives(Headers.Field field) {
        return given.containsValue(field.role())
                || (field == Headers.Field.SCORE && gives(Headers.Field.WITH_HANDICAP));
    }

    private void findFields() {
        for (Headers.Field field : Headers.Field.values()) {
            Headers.column(field, header.cells()).ifPresent(column -> fields.put(field, column));
            given.forEach((column, role) -> {
                if (role.equals(field.role())) {
                    fields.put(field, column);
                }
            });
        }
        Optional.ofNullable(fields.get(Headers.Field.WITH_HANDICAP))
                .ifPresent(column -> fields.put(Headers.Field.SCORE, column));
        Integer name = fields.get(Headers.Field.PLAYER);
        boolean chosen = gives(Headers.Field.FIRST) || gives(Headers.Field.LAST);
        if (name != null && !gives(Headers.Field.PLAYER) && fields.containsKey(Headers.Field.LAST)) {
            // Beside "Surname" alone, "Name" is a first name. "Last" alone is anything, such as last week's average.
            String last = Headers.key(header.cell(fields.get(Headers.Field.LAST)));
            if (!fields.containsKey(Headers.Field.FIRST)
                    && (chosen || (Headers.key(header.cell(name)).matches("name|이름") && !last.equals("last")))) {
                fields.put(Headers.Field.FIRST, name);
                fields.remove(Headers.Field.PLAYER);
            } else if (chosen) {
                fields.remove(Headers.Field.PLAYER);
            }
        }
        if (fields.containsKey(Headers.Field.PLAYER)) {
            fields.remove(Headers.Field.FIRST);
            fields.remove(Headers.Field.LAST);
        } else if (!chosen && fields.containsKey(Headers.Field.FIRST) != fields.containsKey(Headers.Field.LAST)) {
            fields.values().removeIf(column -> Headers.key(header.cell(column)).matches("first|last|성"));
        }
    }

    /** "Line", "Frames" and "Balls" also head counts and brand names, and "Game" heads ids, numbers or notation. */
    private void settleNotation() {
        Integer moves = fields.get(Headers.Field.NOTATION);
        if (moves != null
                && !gives(Headers.Field.NOTATION)
                && sample.stream().noneMatch(row -> isNotation(row.cell(moves)))) {
            boolean runsOn = moves == header.cells().size() - 1
                    && sample.stream().anyMatch(row -> !row.cell(moves + 1).isEmpty());
            boolean count = !runsOn
                    && Headers.says(COUNTABLE, header.cell(moves))
                    && sample.stream()
                            .map(row -> row.cell(moves))
                            .allMatch(cell -> Draft.isBlank(cell) || cell.matches("[\\d.,]{1,7}"));
            boolean others = fields.containsKey(Headers.Field.SCORE)
                    || !Series.numbered(header.cells()).isEmpty();
            if (count || (others && moves < header.cells().size() - 1)) {
                fields.remove(Headers.Field.NOTATION);
            }
        }
        Integer game = fields.get(Headers.Field.GAME);
        if (game != null
                && sample.stream().noneMatch(row -> Ids.parse(row.cell(game)).isPresent())) {
            fields.remove(Headers.Field.GAME);
            if (sample.stream().anyMatch(row -> isNotation(row.cell(game)))) {
                fields.putIfAbsent(Headers.Field.NOTATION, game);
            }
        }
    }

    /** Several columns of totals are running totals beside moves or where they only grow, and otherwise several games. */
    private void settleTotals(List<Integer> fewRounds) {
        Integer score = fields.get(Headers.Field.SCORE);
        List<Integer> repeated = header.columns(name -> score != null && name.equals(header.cell(score)));
        SortedMap<Integer, Integer> several = Series.numbered(header.cells());
        boolean chosen = given.containsValue(Headers.SERIES);
        given.forEach((column, role) -> {
            int number = Headers.gameNumber(written.row().cell(column));
            if (role.equals(Headers.SERIES)) {
                several.put(
                        number > 0 && !several.containsKey(number)
                                ? number
                                : several.isEmpty() ? 1 : several.lastKey() + 1,
                        column);
            }
        });
        if (several.isEmpty()) {
            several.putAll(
                    Series.inOrder(repeated.size() > 2 ? repeated : fewRounds.size() > 1 ? fewRounds : List.of()));
        }
        if (!chosen && several.size() >= FEWEST_BOXES && mostlyGrow(several.values(), sample)) {
            fields.put(Headers.Field.SCORE, several.get(several.lastKey()));
        } else if (chosen || (boxes.isEmpty() && !fields.containsKey(Headers.Field.NOTATION) && !several.isEmpty())) {
            Integer sum = header.columns(name -> Headers.says(SUM, name)).stream()
                    .filter(column -> !several.containsValue(column))
                    .findFirst()
                    .orElse(null);
            series = new Series(several, sum, false);
            fields.remove(Headers.Field.SCORE);
            fields.remove(Headers.Field.NOTATION);
        }
    }

    /** Only a tenth frame is written in three digits, and a running total begins at 30 or less. */
    private boolean holdTotals(Collection<Integer> columns) {
        List<String> cells = sample.stream()
                .flatMap(row -> columns.stream().map(row::cell))
                .filter(cell -> !cell.isEmpty())
                .toList();
        return 2 * cells.stream().filter(cell -> cell.matches("[12]\\d\\d")).count() > cells.size()
                && sample.stream()
                        .noneMatch(row -> row.cell(columns.iterator().next()).matches("[12]?\\d|30"));
    }

    private static boolean mostlyGrow(Collection<Integer> columns, List<Sheet.Row> sample) {
        List<List<String>> filled = sample.stream()
                .map(row -> columns.stream()
                        .map(column -> Draft.value(row.cell(column)))
                        .toList())
                .filter(cells -> !cells.contains(""))
                .toList();
        return 2 * filled.stream().filter(ColumnFinder::grows).count() > filled.size();
    }

    private boolean isNotation(String cell) {
        try {
            // Moves that are head to head need not finish a game when they are tried for one seat.
            return cell.length() > 4
                    && (WrittenGame.of(cell, 1, options).play().finished()
                            || options.scoresheet().headToHead());
        } catch (Refusal refusal) {
            return refusal.code() != Refusal.Code.BAD_NOTATION;
        }
    }

    /** Sheets repeat a frame's header over its second ball, or leave that header empty under a merged cell. */
    private void place(Scoresheet.Box box, int column, List<Sheet.Row> sample) {
        (box.move() == Scoresheet.Box.RUNNING_TOTAL ? runningTotals : boxes).putIfAbsent(box, column);
        for (int next = column + 1;
                box.move() == Scoresheet.Box.WHOLE
                        && next < column + 3
                        && (header.cell(next).isEmpty() || header.cell(next).equals(header.cell(column)));
                next++) {
            int at = next;
            if (Objects.equals(boxes.get(box), column)
                    && sample.stream().anyMatch(row -> !row.cell(at).isEmpty())) {
                boxes.putIfAbsent(new Scoresheet.Box(box.round(), 1), column);
                boxes.putIfAbsent(new Scoresheet.Box(box.round(), at - column + 1), at);
            }
        }
    }

    /** A round's own column is its running total where its moves have columns too, or where the numbers only ever grow. */
    private void settleBoxes(List<Sheet.Row> sample) {
        if (boxes.size() < FEWEST_BOXES) {
            boxes.clear();
        }
        List<Scoresheet.Box> whole = boxes.keySet().stream()
                .filter(box -> box.move() == Scoresheet.Box.WHOLE)
                .toList();
        boolean growing = mostlyGrow(whole.stream().map(box -> boxes.get(box)).toList(), sample);
        if (whole.size() < boxes.size() || growing) {
            for (Scoresheet.Box box : whole) {
                Integer column = Objects.requireNonNull(boxes.remove(box));
                if (growing && !boxes.containsValue(column)) {
                    runningTotals.putIfAbsent(box, column);
                }
            }
        }
    }

    static boolean grows(List<String> cells) {
        if (cells.isEmpty() || !cells.stream().allMatch(cell -> cell.matches("\\d{1,4}"))) {
            return false;
        }
        List<Integer> numbers = cells.stream().map(Integer::valueOf).toList();
        return numbers.stream().sorted().toList().equals(numbers)
                && 2 * numbers.stream().distinct().count() > numbers.size();
    }
}
