package dev.scorebook.club.groups;

import dev.scorebook.rules.Text;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A pasted line, cut into cells. The average and the handicap are the two after its last word. */
record Cells(
        List<String> all,
        List<String> words,
        @Nullable Long average,
        @Nullable Long handicap,
        boolean guest) {
    private static final int MOST_COLUMNS = 50;
    private static final Pattern NUMBERED = Pattern.compile("(\\p{Nd}{1,5}(?:[.)번]|(?=[\\h,])))[\\h,]*(\\p{L}.*)");
    private static final Pattern HEADER = Pattern.compile("(?i)no\\.?|#|번호|순번|team|팀|팀명|name|player|bowler|이름|성명|선수");
    private static final Pattern GUEST = Pattern.compile("(?i)\\(?(guest|게스트)\\)?");
    private static final Pattern GUEST_AFTER_NAME = Pattern.compile("(?i)(?<! ) *+\\((guest|게스트)\\)");
    private static final Pattern FIGURE = Pattern.compile("[+-]?\\d+(\\.\\d+)?");
    private static final Pattern FIGURES_AFTER_NAME =
            Pattern.compile("(?<! ) ++([+-]?\\d{2,3})(?: ++([+-]?\\d+))? *+$");

    /** Rows of one width. Only a tab parts cells, but for the space after the number in a list that was typed. */
    static List<List<String>> table(List<String> lines) {
        long withNumber = lines.stream()
                .map(Text::trim)
                .filter(NUMBERED.asMatchPredicate())
                .count();
        boolean typed = 2 * withNumber > lines.size() && lines.stream().noneMatch(line -> line.contains("\t"));
        List<List<String>> rows = lines.stream()
                .map(line -> typed ? numberAndName(Text.trim(line)) : split(line, "\t"))
                .toList();
        int width =
                Math.min(MOST_COLUMNS, rows.stream().mapToInt(List::size).max().orElse(0));
        return rows.stream()
                .map(row -> IntStream.range(0, width)
                        .mapToObj(column -> column < row.size() ? row.get(column) : "")
                        .toList())
                .toList();
    }

    /** A line on its own, without the "1." before it. Tabs part its cells, or else commas, or spaces before figures. */
    static Cells of(String line, boolean averaged) {
        Matcher guest = GUEST_AFTER_NAME.matcher(line.replaceFirst("^ *\\d{1,3}[.)] +", ""));
        boolean marked = guest.find();
        String plain = guest.replaceFirst("");
        if (averaged && !plain.contains("\t") && !plain.contains(",")) {
            plain = FIGURES_AFTER_NAME.matcher(plain).replaceFirst("\t$1\t$2");
        }
        List<String> cells = split(plain, plain.contains("\t") ? "\t" : ",");
        List<String> words = cells.stream().filter(Cells::isWord).toList();
        int after = words.isEmpty() ? cells.size() : cells.lastIndexOf(words.get(words.size() - 1)) + 1;
        return new Cells(
                cells,
                words,
                figure(cells, after),
                figure(cells, after + 1),
                marked || cells.stream().anyMatch(GUEST.asMatchPredicate()));
    }

    private static List<String> split(String line, String at) {
        return Stream.of(line.split(at, -1)).map(Text::trim).toList();
    }

    private static List<String> numberAndName(String line) {
        Matcher parts = NUMBERED.matcher(line);
        if (parts.matches()) {
            return List.of(parts.group(1), parts.group(2));
        }
        List<String> words = List.of(line.split("[\\h,]+", 2));
        return words.size() == 2 && RosterTable.headsNumbers(words) ? words : List.of("", line);
    }

    boolean isIndented() {
        return all.get(0).isEmpty();
    }

    /** Where there are averages, a header has more than one word. */
    boolean isHeader(boolean averaged) {
        return words.size() > (averaged ? 1 : 0)
                && HEADER.matcher(words.get(0)).matches()
                && all.stream().noneMatch(FIGURE.asMatchPredicate());
    }

    PastedPeople.Person person(String name, @Nullable String team, @Nullable String tag) {
        return new PastedPeople.Person(name, null, team, tag, average, handicap, guest);
    }

    private static @Nullable Long figure(List<String> all, int at) {
        return at < all.size() && FIGURE.matcher(all.get(at)).matches()
                ? Long.valueOf(Double.valueOf(all.get(at)).longValue())
                : null;
    }

    private static boolean isWord(String cell) {
        return !cell.isEmpty()
                && !FIGURE.matcher(cell).matches()
                && !GUEST.matcher(cell).matches();
    }
}
