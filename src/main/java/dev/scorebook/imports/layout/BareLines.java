package dev.scorebook.imports.layout;

import dev.scorebook.imports.sheet.Sheet;
import dev.scorebook.rules.Refusal;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The layout of a file without a header: on each line perhaps a name and a date, and then the moves. */
record BareLines(ImportOptions options) implements Draft.Layout {

    @Override
    public List<Draft> games(Sheet.Row row) {
        Deque<String> cells = new ArrayDeque<>(row.filled().stream()
                .flatMap(cell -> Stream.of(
                        cell.split(" +(?=\\d{4}-\\d\\d-\\d\\d )|(?<=\\d{4}-\\d\\d-\\d\\d) +(?!\\d\\d?:)", -1)))
                .toList());
        if (cells.getFirst().startsWith("#") || Draft.isSummary(cells.getFirst())) {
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
        try {
            return List.of(new Draft(
                    row.line(),
                    name,
                    List.of(),
                    date,
                    "",
                    cells.stream().map(Draft::moves).collect(Collectors.joining(" ")),
                    null,
                    null));
        } catch (Refusal refusal) {
            return List.of(new Draft(row.line(), name, List.of(), date, "", "", null, refusal));
        }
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

    private boolean isMove(String word) {
        try {
            WrittenGame.of(Draft.value(word), 1, options).play();
            return true;
        } catch (Refusal refusal) {
            return refusal.code() != Refusal.Code.BAD_NOTATION
                    || WrittenGame.isOption(word)
                    || word.toLowerCase(Locale.ROOT).startsWith("total:");
        }
    }
}
