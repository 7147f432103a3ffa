package dev.scorebook.club.groups;

import dev.scorebook.club.players.Name;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Text;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A pasted list of names, which from a spreadsheet comes with a header, numbers and other columns.
 *
 * @param header empty where there is none
 * @param rows all as wide as each other
 * @param columns those that make up a name, in the name's order
 */
public record RosterTable(List<String> header, List<List<String>> rows, List<Integer> columns) {
    private static final int MOST_NAMES = 500;
    private static final int MOST_COLUMNS = 50;
    private static final int ROWS_BEFORE_A_HEADER = 5;
    private static final Pattern NAME = Pattern.compile(
            "(full|student|pupil|player|member|bowler)?names?|student|pupil|player|member|bowler|(학생|회원|선수)?(이름|성명)|(학생|회원|선수)명?");
    private static final Pattern FIRST = Pattern.compile("first(name)?|givenname|forename");
    private static final Pattern LAST = Pattern.compile("last(name)?|surname|familyname|성");
    private static final Pattern NUMBER_HEADER = Pattern.compile("no|number|번호|순번|연번|학번");
    private static final Pattern ROLL_HEADER = Pattern.compile("(출석)?번호?|roll(no|number)?");
    private static final Pattern NUMBER = Pattern.compile("([0-9０-９]{1,15})[.)번]?");
    private static final Pattern NUMBERED = Pattern.compile("(\\p{Nd}{1,5}(?:[.)번]|(?=[\\h,])))[\\h,]*(\\p{L}.*)");
    private static final Pattern WORD = Pattern.compile("\\p{L}[^@\\p{Nd}]+.*");

    /** @param chosen the columns that the user has ticked; null to work them out */
    public static RosterTable read(String pasted, @Nullable List<Integer> chosen) {
        List<String> lines = pasted.lines()
                .filter(line -> !Text.trim(line).isEmpty())
                .limit(MOST_NAMES + ROWS_BEFORE_A_HEADER + 1L)
                .toList();
        // A list that was typed has a space between number and name.
        boolean numbered = !pasted.contains("\t")
                && 2
                                * lines.stream()
                                        .map(Text::trim)
                                        .filter(NUMBERED.asMatchPredicate())
                                        .count()
                        > lines.size();
        List<List<String>> cells =
                lines.stream().map(line -> cells(line, numbered)).toList();
        int width = cells.stream().mapToInt(List::size).max().orElse(0);
        List<List<String>> all = cells.stream()
                .map(row -> IntStream.range(0, width)
                        .mapToObj(column -> column < row.size() ? row.get(column) : "")
                        .toList())
                .toList();
        int at = IntStream.range(0, Math.min(all.size(), width > 1 ? ROWS_BEFORE_A_HEADER : 1))
                .filter(row -> Stream.of(NAME, FIRST, NUMBER_HEADER)
                        .anyMatch(words -> find(words, all.get(row)).isPresent()))
                .findFirst()
                .orElse(-1);
        List<String> header = at < 0 ? List.of() : all.get(at);
        List<List<String>> rows =
                all.stream().skip(at + 1L).filter(row -> !row.equals(header)).toList();
        return new RosterTable(
                header,
                rows,
                inOrder(
                        chosen == null
                                ? guess(header, rows, width)
                                : chosen.stream()
                                        .filter(column -> column >= 0 && column < width)
                                        .distinct()
                                        .toList(),
                        header,
                        rows));
    }

    /** Whether each line is simply a name, so that nothing had to be worked out. */
    public boolean isPlain() {
        return header.isEmpty() && width() < 2;
    }

    public int width() {
        return rows.isEmpty() ? header.size() : rows.get(0).size();
    }

    /** Empty for a row without one. The parts of a Korean name have no space between them. */
    public String name(List<String> row) {
        List<String> parts =
                columns.stream().map(row::get).filter(part -> !part.isEmpty()).toList();
        return String.join(parts.stream().allMatch(RosterTable::isHangul) ? "" : " ", parts);
    }

    public List<Name> names() {
        List<Name> names = rows.stream()
                .map(this::name)
                .filter(name -> !name.isEmpty())
                .map(Name::fresh)
                .toList();
        Set<String> seen = new HashSet<>();
        names.stream().filter(name -> !seen.add(name.key())).findFirst().ifPresent(twice -> {
            throw Refusal.badRequest(
                    "{0} is on the list twice; give each of them a name of their own",
                    "{0}이(가) 두 번 있습니다. 서로 다른 이름을 붙여 주세요", Phrase.quote(twice.shown()));
        });
        if (columns.isEmpty() && !rows.isEmpty()) {
            throw Refusal.badRequest("tick the column that holds the names", "이름이 든 열을 표시해 주세요");
        }
        if (names.isEmpty() || rows.size() > MOST_NAMES) {
            throw Refusal.badRequest("paste 1 to {0} names, one a line", "이름을 한 줄에 하나씩 1~{0}개 붙여 넣으세요", MOST_NAMES);
        }
        return names;
    }

    /**
     * The roster's number for each of the {@link #names}, or none. They are in the column that is headed so, or else
     * in the nearest before the names that has a different one for each, since a grade's and a class's repeat.
     */
    List<Long> numbers() {
        List<List<String>> named =
                rows.stream().filter(row -> !name(row).isEmpty()).toList();
        int names = columns.stream().min(Integer::compare).orElse(0);
        Stream<Integer> likely = header.isEmpty()
                ? IntStream.rangeClosed(1, names).mapToObj(back -> names - back)
                : Stream.of(ROLL_HEADER, NUMBER_HEADER).flatMap(words -> find(words, header).stream());
        return likely.map(column -> named.stream()
                        .map(row -> NUMBER.matcher(row.get(column)))
                        .filter(Matcher::matches)
                        .map(number -> Long.valueOf(number.group(1)))
                        .distinct()
                        .toList())
                .filter(numbers -> numbers.size() == named.size())
                .findFirst()
                .orElse(List.of());
    }

    private static List<String> cells(String line, boolean numbered) {
        if (!numbered) {
            return Stream.of(line.split("\t", -1))
                    .limit(MOST_COLUMNS)
                    .map(Text::trim)
                    .toList();
        }
        Matcher parts = NUMBERED.matcher(Text.trim(line));
        List<String> words = List.of(Text.trim(line).split("[\\h,]+", 2));
        if (parts.matches()) {
            return List.of(parts.group(1), parts.group(2));
        }
        return words.size() == 2 && find(NUMBER_HEADER, words).isPresent() ? words : List.of("", Text.trim(line));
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
                        .allMatch(row -> !isHangul(row.get(worded.get(0)))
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
        boolean korean = last >= 0 && !rows.isEmpty() && isHangul(rows.get(0).get(last));
        return columns.stream()
                .sorted()
                .sorted(Comparator.comparing(column -> (column == last) != korean))
                .toList();
    }

    private static Optional<Integer> find(Pattern words, List<String> header) {
        return IntStream.range(0, header.size())
                .filter(column -> words.matcher(
                                header.get(column).toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{Nd}]", ""))
                        .matches())
                .boxed()
                .findFirst();
    }

    private static boolean isHangul(String text) {
        return text.matches("\\p{IsHangul}+");
    }
}
