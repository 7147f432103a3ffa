package dev.scorebook.club.groups;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which columns of a pasted spreadsheet hold the names and the numbers.
 *
 * @param header empty where there is none
 * @param columns those that make up a name, in the name's order
 * @param numbered the column of the roster's numbers; -1 for none
 */
record RosterTable(List<String> header, List<Integer> columns, int numbered) {
    static final int ROWS_BEFORE_A_HEADER = 5;
    private static final Pattern NAME = Columns.Head.NAME.words;
    private static final Pattern FIRST = Columns.Head.FIRST.words;
    private static final Pattern LAST = Columns.Head.LAST.words;
    private static final Pattern NUMBER_HEADER = Columns.Head.NUMBER.words;
    private static final Pattern ROLL_HEADER = Pattern.compile("(출석)?번호?|roll(no|number)?");
    private static final Pattern NUMBER = Pattern.compile("([0-9]{1,15})[.)번]?");
    private static final Pattern WORD = Pattern.compile("\\p{L}[^@\\p{Nd}]+.*");

    /** @param all as wide as each other */
    static RosterTable of(List<List<String>> all, @Nullable List<Integer> chosen) {
        int width = all.isEmpty() ? 0 : all.get(0).size();
        int at = IntStream.range(0, Math.min(all.size(), width > 1 ? ROWS_BEFORE_A_HEADER : 1))
                .filter(row -> Stream.of(NAME, FIRST, NUMBER_HEADER)
                        .anyMatch(words -> find(words, all.get(row)).isPresent()))
                .findFirst()
                .orElse(-1);
        List<String> header = at < 0 ? List.of() : all.get(at);
        List<List<String>> rows =
                all.stream().skip(at + 1L).filter(row -> !row.equals(header)).toList();
        List<Integer> wanted = chosen == null
                ? guess(header, rows, width)
                : chosen.stream()
                        .filter(column -> column >= 0 && column < width)
                        .distinct()
                        .toList();
        List<Integer> columns = inOrder(wanted, header, rows);
        return new RosterTable(header, columns, numbersIn(header, rows, columns));
    }

    /** Empty for a row without one. The parts of a Korean name have no space between them. */
    String name(List<String> row) {
        List<String> parts =
                columns.stream().map(row::get).filter(part -> !part.isEmpty()).toList();
        return String.join(parts.stream().allMatch(Cells::isHangul) ? "" : " ", parts);
    }

    @Nullable
    Long numberOf(List<String> row) {
        return numbered < 0 ? null : number(row.get(numbered)).orElse(null);
    }

    /**
     * The column that is headed so, or else the nearest before the names that has a different number for each, since
     * a grade's and a class's repeat.
     */
    private static int numbersIn(List<String> header, List<List<String>> rows, List<Integer> columns) {
        List<List<String>> named = rows.stream()
                .filter(row ->
                        columns.stream().anyMatch(column -> !row.get(column).isEmpty()))
                .toList();
        int names = columns.stream().min(Integer::compare).orElse(0);
        Stream<Integer> likely = header.isEmpty()
                ? IntStream.rangeClosed(1, names).mapToObj(back -> names - back)
                : Stream.of(ROLL_HEADER, NUMBER_HEADER).flatMap(words -> find(words, header).stream());
        return likely.filter(column -> named.size()
                        == named.stream()
                                .flatMap(row -> number(row.get(column)).stream())
                                .distinct()
                                .count())
                .findFirst()
                .orElse(-1);
    }

    private static Optional<Long> number(String cell) {
        return Optional.of(NUMBER.matcher(cell)).filter(Matcher::matches).map(found -> Long.valueOf(found.group(1)));
    }

    /** Without a header, the first column of words, and the next if neither holds whole names. */
    private static List<Integer> guess(List<String> header, List<List<String>> rows, int width) {
        Optional<Integer> name = find(NAME, header);
        Optional<Integer> last = find(LAST, header);
        Optional<Integer> first = find(FIRST, header).or(() -> last.isPresent() ? name : Optional.empty());
        if (first.isPresent() && last.isPresent()) {
            return List.of(first.get(), last.get());
        }
        if (name.or(() -> first).isPresent() || width == 1) {
            return List.of(name.or(() -> first).orElse(0));
        }
        List<Integer> worded = IntStream.range(0, width)
                .filter(column -> 2
                                * rows.stream()
                                        .map(row -> row.get(column))
                                        .filter(WORD.asMatchPredicate())
                                        .count()
                        > rows.size())
                .filter(column -> rows.size() < 3
                        || 2
                                        * rows.stream()
                                                .map(row -> row.get(column))
                                                .distinct()
                                                .count()
                                > rows.size())
                .boxed()
                .toList();
        boolean halves = worded.size() > 1
                && worded.get(1) == worded.get(0) + 1
                && rows.stream()
                        .allMatch(row -> !Cells.isHangul(row.get(worded.get(0)))
                                && !row.get(worded.get(1)).contains("@"))
                && 2
                                * rows.stream()
                                        .filter(row -> row.get(worded.get(0)).contains(" "))
                                        .count()
                        < rows.size();
        return worded.subList(0, Math.min(worded.size(), halves ? 2 : 1));
    }

    /** The family name comes first in Korean, and otherwise last. */
    private static List<Integer> inOrder(List<Integer> columns, List<String> header, List<List<String>> rows) {
        int last = find(LAST, header).orElse(-1);
        boolean korean =
                last >= 0 && !rows.isEmpty() && Cells.isHangul(rows.get(0).get(last));
        return columns.stream()
                .sorted()
                .sorted(Comparator.comparing(column -> (column == last) != korean))
                .toList();
    }

    private static Optional<Integer> find(Pattern words, List<String> header) {
        return IntStream.range(0, header.size())
                .filter(column ->
                        words.matcher(Columns.plain(header.get(column))).matches())
                .boxed()
                .findFirst();
    }
}
