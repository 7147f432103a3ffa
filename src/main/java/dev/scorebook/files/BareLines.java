package dev.scorebook.files;

import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Rules;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The layout of a file without a header: on each line perhaps a name and a date, and then the moves. */
record BareLines(Rules rules) implements Draft.Layout {

    @Override
    public List<Draft> games(Sheet.Row row) {
        Deque<String> cells = new ArrayDeque<>(row.filled());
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
            } else if (name.isEmpty() && !isMove(cells.getFirst().replaceFirst(" .*", ""))) {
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
                    date,
                    "",
                    cells.stream().map(Draft::moves).collect(Collectors.joining(" ")),
                    null,
                    null));
        } catch (Refusal refusal) {
            return List.of(new Draft(row.line(), name, date, "", "", null, refusal));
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

    private boolean isMove(String word) {
        try {
            ScoreFile.play(rules, Draft.value(word));
            return true;
        } catch (Refusal refusal) {
            return refusal.code() != Refusal.Code.BAD_NOTATION
                    || word.toLowerCase(Locale.ROOT).startsWith("total:");
        }
    }
}
