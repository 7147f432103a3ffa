package dev.scorebook.imports.layout;

import dev.scorebook.api.Ids;
import dev.scorebook.imports.sheet.Sheet;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Scoresheet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Works out what each column of a file with a header holds. */
final class ColumnFinder {
    /** Fewer numbered columns than this are a night's games, and not the parts of one. */
    static final int FEWEST_BOXES = 9;

    private final ImportOptions options;
    private final Sheet.Row header;
    private final Map<Headers.Field, Integer> fields = new EnumMap<>(Headers.Field.class);
    private final SortedMap<Scoresheet.Box, Integer> boxes = new TreeMap<>();
    private final SortedMap<Scoresheet.Box, Integer> runningTotals = new TreeMap<>();
    private final List<Integer> series = new ArrayList<>();
    private final List<Integer> opponents;

    private final List<Integer> gameColumns;

    private final boolean pointsByRound;

    /** @param first the first rows under the header, which tell what a column of several meanings holds here */
    ColumnFinder(ImportOptions options, Headers headers, Sheet.Row header, List<Sheet.Row> first) {
        List<Sheet.Row> sample = first.stream()
                .filter(row -> !Draft.isSummary(row.filled().get(0)))
                .toList();
        this.options = options;
        this.header = header;
        this.gameColumns = columns(name -> Headers.Field.GAME.rank(name) >= 0);
        for (Headers.Field field : Headers.Field.values()) {
            headers.column(field, header.cells()).ifPresent(column -> fields.put(field, column));
        }
        this.opponents = columns(headers::isOpponent).stream()
                .filter(column -> !fields.containsValue(column))
                .toList();
        Integer written = fields.get(Headers.Field.NOTATION);
        // "Line", "Frames" and "Balls" also head counts and brand names.
        if (written != null
                && !headers.gives(Headers.Field.NOTATION)
                && sample.stream().noneMatch(row -> isNotation(row.cell(written)))
                && written < header.cells().size() - 1
                && (fields.containsKey(Headers.Field.SCORE)
                        || header.cells().stream().anyMatch(headers::isNthGame))) {
            fields.remove(Headers.Field.NOTATION);
        }
        Integer game = fields.get(Headers.Field.GAME);
        if (game != null
                && sample.stream().noneMatch(row -> Ids.parse(row.cell(game)).isPresent())) {
            fields.remove(Headers.Field.GAME);
            if (sample.stream().anyMatch(row -> isNotation(row.cell(game)))) {
                fields.putIfAbsent(Headers.Field.NOTATION, game);
            }
        }
        for (int column = 0; column < header.cells().size() && !headers.gives(Headers.Field.NOTATION); column++) {
            int at = column;
            // No game has 21 rounds, so columns that are numbered that far are its moves.
            boolean through = header.cells().contains("21") && header.cell(at).matches("\\d\\d?");
            headers.box(through ? "ball " + header.cell(at) : header.cell(at)).ifPresent(box -> place(box, at, sample));
        }
        List<Integer> fewRounds = boxes.size() < FEWEST_BOXES
                        && boxes.keySet().stream().allMatch(box -> box.move() == Scoresheet.Box.WHOLE)
                ? List.copyOf(boxes.values())
                : List.of();
        settleBoxes(sample);
        boolean moves = !boxes.isEmpty() || fields.containsKey(Headers.Field.NOTATION);
        if (!headers.gives(Headers.Field.SCORE)) {
            settleTotals(moves, headers, fewRounds, sample);
        }
        pointsByRound = runningTotals.size() > 1 && !mostlyGrow(runningTotals.values(), sample);
        requireScores(moves, headers);
    }

    Columns found() {
        return new Columns(
                options, header, fields, boxes, runningTotals, pointsByRound, series, opponents, gameColumns);
    }

    /** Several columns of totals are running totals beside moves or where they only grow, and otherwise several games. */
    private void settleTotals(boolean moves, Headers headers, List<Integer> fewRounds, List<Sheet.Row> sample) {
        Integer score = fields.get(Headers.Field.SCORE);
        List<Integer> repeated = columns(name -> score != null && name.equals(header.cell(score)));
        Set<String> seen = new HashSet<>();
        List<Integer> numbered = columns(
                name -> headers.isNthGame(name) && seen.add(Headers.words(name).replaceFirst(" score$", "")));
        List<Integer> several = Stream.of(
                        numbered,
                        repeated.size() > 2 ? repeated : List.<Integer>of(),
                        fewRounds.size() > 1 ? fewRounds : List.<Integer>of())
                .filter(list -> !list.isEmpty())
                .findFirst()
                .orElse(List.of());
        if (several.size() >= FEWEST_BOXES && mostlyGrow(several, sample)) {
            fields.put(Headers.Field.SCORE, several.get(several.size() - 1));
        } else if (!moves && !several.isEmpty()) {
            series.addAll(several);
            fields.remove(Headers.Field.SCORE);
        }
    }

    private List<Integer> columns(Predicate<String> named) {
        return IntStream.range(0, header.cells().size())
                .filter(column -> named.test(header.cell(column)))
                .boxed()
                .toList();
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

    private void requireScores(boolean moves, Headers headers) {
        if (header.cells().stream().filter(WrittenDate::isMangled).count() >= FEWEST_BOXES) {
            header.cells().forEach(Draft::moves);
        }
        if (!moves && series.isEmpty() && runningTotals.isEmpty() && !fields.containsKey(Headers.Field.SCORE)) {
            throw Refusal.badRequest(
                    "no column on line {0} holds scores or moves; name one with --column score=HEADER or --column notation=HEADER",
                    "{0}번째 줄에 점수나 기록이 든 열이 없습니다. --column score=머리글 또는 --column notation=머리글로 지정하세요", header.line());
        }
        if (!moves
                && !headers.gives(Headers.Field.SCORE)
                && header.cells().stream()
                        .map(Headers::words)
                        .anyMatch(words -> words.matches("(frame|프레임)( (number|num|no|번호))?"))) {
            throw Refusal.badRequest(
                    "this file seems to have a row for each frame, and an import needs one for each game. If its rows are games, name their total with --column score=HEADER",
                    "한 줄에 한 프레임씩 적힌 파일 같습니다. 한 줄에 한 게임이어야 합니다. 각 줄이 게임이 맞다면 --column score=머리글로 총점 열을 지정하세요");
        }
    }
}
