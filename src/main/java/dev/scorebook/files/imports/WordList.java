package dev.scorebook.files.imports;

import dev.scorebook.files.imports.sheet.Sheet;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Text;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells a list's words from the ranks, counts and other columns that come with them. */
final class WordList {
    private static final Pattern SEPARATOR = Pattern.compile("[,;\t]");
    private static final Pattern QUOTED = Pattern.compile("^\"([^\"]*)\"$");
    private static final Pattern WORD_HEADER = Pattern.compile("(?i)words?|단어|낱말|어휘|표제어");
    private static final Pattern COUNT_HEADER =
            Pattern.compile("(?i)((rank|no|순위|번호)\\h+)?(words?|단어|낱말)\\h+(count|freq|frequency|빈도|횟수)");
    private static final String DIGITS = "\\p{Nd}[\\p{Nd}.,]*+(?:[eE][-+]?\\d+)?%?";
    private static final Pattern NUMBER = Pattern.compile("\"?-?" + DIGITS + "\"?");
    private static final Pattern COUNT = Pattern.compile("(?<=\\H)(?:\\h++\\(?" + DIGITS + "\\)?){1,5}+$");
    private static final Pattern RANK = Pattern.compile("^\\p{Nd}++(?:[.)](?=\\p{L})|[.)]?\\h++)");
    private static final Pattern LEVEL = Pattern.compile("^[*＊★☆]++\\h*+|\\h*+[*＊★☆]++$");
    private static final Pattern MARK_ALONE = Pattern.compile("[*＊★☆]+");
    private static final int ROWS_BEFORE_A_HEADER = 5;

    private WordList() {}

    static List<String> cells(String line) {
        TextList.requireFew(SEPARATOR.matcher(line).results().count());
        return Stream.of(SEPARATOR.split(line, -1))
                .map(cell -> QUOTED.matcher(Text.trim(cell)).replaceFirst("$1"))
                .toList();
    }

    /** Without the stars that give its level. Nothing is left of a cell that holds only those. */
    static String unmarked(String word) {
        return LEVEL.matcher(word).replaceAll("");
    }

    /** 1 for a row with a column {@code word} among others. */
    static int fit(Sheet.Row row) {
        return row.cells().size() > 1 && row.cells().stream().anyMatch(WORD_HEADER.asMatchPredicate()) ? 1 : 0;
    }

    /** It is the first row of several cells, and has more under it. Anywhere else, "word" is only a word. */
    static Optional<Sheet.Row> header(List<Sheet.Row> rows) {
        return rows.stream()
                .limit(Math.min(ROWS_BEFORE_A_HEADER, Math.max(0, rows.size() - 1)))
                .filter(row -> row.filled().size() > 1)
                .findFirst()
                .filter(row -> fit(row) > 0);
    }

    /** Each row with nothing but its words. */
    static List<Sheet.Row> words(List<Sheet.Row> rows, Consumer<Phrase> note) {
        Optional<Sheet.Row> header = header(rows);
        if (header.isPresent()) {
            List<String> names = header.get().cells();
            int column = names.indexOf(names.stream()
                    .filter(WORD_HEADER.asMatchPredicate())
                    .findFirst()
                    .orElseThrow());
            return rows.stream()
                    .filter(row -> row.line() > header.get().line()
                            && !row.filled().equals(header.get().filled()))
                    .map(row -> new Sheet.Row(row.line(), List.of(row.cell(column))))
                    .toList();
        }
        requireNoTable(rows);
        boolean counted = mostly(rows, cell -> COUNT.matcher(cell).find());
        boolean ranked = mostly(rows, cell -> RANK.matcher(cell).find());
        boolean numbers = mostly(rows, NUMBER.asMatchPredicate());
        boolean onlyNumbers =
                rows.stream().flatMap(row -> row.filled().stream()).allMatch(NUMBER.asMatchPredicate());
        Predicate<Sheet.Row> remark = row -> ranked && row.cells().stream().noneMatch(RANK.asPredicate());
        if (rows.stream().anyMatch(remark)) {
            note.accept(NumberedList.leftOut(
                    rows.stream().filter(remark).map(Sheet.Row::line).toList()));
        }
        return rows.stream()
                .filter(remark.negate())
                .filter(row -> !COUNT_HEADER.matcher(row.cell(0)).matches())
                // Above words with their counts, a row without any is their header.
                .filter(row -> !(numbers
                        && row.line() == rows.get(0).line()
                        && row.filled().size() > 1
                        && row.cells().stream().noneMatch(NUMBER.asMatchPredicate())))
                .map(row -> new Sheet.Row(
                        row.line(),
                        row.filled().stream()
                                .filter(cell -> !numbers
                                        || onlyNumbers
                                        || !NUMBER.matcher(cell).matches())
                                .map(cell -> counted ? COUNT.matcher(cell).replaceFirst("") : cell)
                                .map(cell -> ranked ? RANK.matcher(cell).replaceFirst("") : cell)
                                .toList()))
                .toList();
    }

    /** A number and several texts on each line are a table, in which nothing says which text is the word. */
    private static void requireNoTable(List<Sheet.Row> rows) {
        long tabular = rows.stream()
                .filter(row -> {
                    long numbers = row.filled().stream()
                            .filter(NUMBER.asMatchPredicate())
                            .count();
                    long texts = row.filled().stream()
                                    .filter(MARK_ALONE.asMatchPredicate().negate())
                                    .count()
                            - numbers;
                    return numbers > 0 && texts > 1;
                })
                .count();
        if (rows.size() > 1 && 2 * tabular > rows.size()) {
            throw Refusal.Code.AMBIGUOUS.because(
                    "this is a table with several columns of text; put the header \"word\" above the one that holds the words",
                    "글이 든 열이 여러 개인 표입니다. 낱말이 든 열의 머리글을 \"word\" 또는 \"낱말\"로 적으세요");
        }
    }

    /** So that "Route 66" keeps its number in a list that has no counts. */
    private static boolean mostly(List<Sheet.Row> rows, Predicate<String> cell) {
        return 2
                        * rows.stream()
                                .filter(row -> row.cells().stream().anyMatch(cell))
                                .count()
                > rows.size();
    }
}
