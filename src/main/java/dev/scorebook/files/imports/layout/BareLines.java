package dev.scorebook.files.imports.layout;

import dev.scorebook.files.imports.sheet.Sheet;
import dev.scorebook.rules.Refusal;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The layout of a file without a header: on each line perhaps a name and a date, and then the moves. */
record BareLines(ImportOptions options) {

    List<Draft> games(Sheet.Row row, Origin origin) {
        Deque<String> cells = new ArrayDeque<>(row.filled().stream()
                .flatMap(cell -> Stream.of(
                        cell.split(" +(?=\\d{4}-\\d\\d-\\d\\d )|(?<=\\d{4}-\\d\\d-\\d\\d) +(?!\\d\\d?:)", -1)))
                .toList());
        if ((cells.getFirst().startsWith("#") && !Draft.isError(cells.getFirst()))
                || Draft.isSummary(cells.getFirst())) {
            return List.of();
        }
        String name = "";
        String date = "";
        while (!cells.isEmpty()) {
            if (date.isEmpty()
                    && cells.getFirst().matches(".*(\\d{4}|[/.-]\\d\\d?[/.-]).*")
                    && WrittenDate.of(cells.getFirst()).isPresent()) {
                date = cells.removeFirst();
            } else if (name.isEmpty()
                    && (areInitials(cells) || !isMove(cells.getFirst().replaceFirst(" .*", "")))) {
                name = takeName(cells);
            } else {
                break;
            }
        }
        if (cells.isEmpty() && row.line() == 1) {
            return List.of();
        }
        String moves = "";
        Refusal fault = null;
        try {
            row.columns(Draft::isError).forEach(column -> new Cell(column, "", row.cell(column)).requireNoError());
            moves = cells.stream().map(Draft::moves).collect(Collectors.joining(" "));
        } catch (Refusal refusal) {
            fault = refusal;
        }
        boolean unplayed = Absences.isMark(moves) || (moves.equals("0") && options.takesTotals());
        return List.of(new Draft(
                origin,
                name,
                "",
                List.of(),
                date,
                "",
                moves,
                null,
                null,
                fault,
                unplayed ? Draft.Slot.NOT_PLAYED : Draft.Slot.WHOLE_ROW));
    }

    /** The widest row of nothing but words that comes before any score: a header, although none of it is known. */
    Optional<Sheet.Row> unknownHeader(List<Sheet.Row> first) {
        return first.stream()
                .filter(row -> !row.filled().get(0).startsWith("#")
                        || row.filled().get(0).equals("#"))
                .takeWhile(row -> row.filled().stream().noneMatch(cell -> isMove(cell.replaceFirst(" .*", ""))))
                .filter(row -> row.filled().size() > 1
                        && row.filled().stream()
                                .noneMatch(cell -> WrittenDate.of(cell).isPresent()))
                // A game with a slip in it is no header.
                .filter(row -> row.filled().stream()
                        .noneMatch(cell -> cell.length() > 100 || cell.matches(".*\\d[^\\d]+\\d.*")))
                .max(Comparator.comparingInt(row -> row.filled().size()));
    }

    /** A name has a cell to itself, unless the whole line is one cell, and only spaces part it from the moves. */
    private String takeName(Deque<String> cells) {
        String cell = cells.removeFirst();
        List<String> words = List.of(cell.split(" +", -1));
        int moves = cells.isEmpty()
                ? IntStream.range(1, words.size())
                        .filter(word -> isMove(words.get(word)))
                        .findFirst()
                        .orElse(words.size())
                : words.size();
        if (moves < words.size()) {
            cells.add(String.join(" ", words.subList(moves, words.size())));
        }
        return String.join(" ", words.subList(0, moves)).replaceFirst(":$", "");
    }

    /** SG or FX could be marks, but not in front of a list of numbers. */
    private static boolean areInitials(Deque<String> cells) {
        return cells.size() > 1
                && cells.getFirst().matches("\\p{L}{2,}")
                && cells.stream().skip(1).allMatch(cell -> cell.matches("[\\d ./-]+") && !cell.matches(".?[-/].?"));
    }

    boolean isMove(String word) {
        try {
            WrittenGame.of(Draft.value(word), 1, options).play();
            return true;
        } catch (Refusal refusal) {
            return refusal.code() != Refusal.Code.BAD_NOTATION
                    || WrittenGame.isOption(word)
                    || options.rules().isTotal(word.toLowerCase(Locale.ROOT));
        }
    }
}
