package dev.scorebook.files.imports;

import dev.scorebook.rules.Phrase;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A list in which most lines are numbered. Its numbers are no text, and neither are its headings and remarks. */
final class NumberedList {
    /** Not the start of "3.5 million". */
    private static final Pattern MARKED = Pattern.compile(
            "\\h*+(?:\\(?\\p{Nd}{1,6}+(?:[.)](?!\\p{Nd})|[,;](?!\\p{Nd})|\\t|: | - )|\\[\\d{1,6}]|[①-⑳])\\h*+(?=\\H)");

    private static final Pattern BARE = Pattern.compile("\\h*+(\\d{1,6})\\h++(?=\\H)");
    private static final Pattern QUOTED = Pattern.compile("\"((?:[^\"]|\"\")*+)\"");
    private static final int LINES_NAMED = 20;

    private NumberedList() {}

    /**
     * The items of a numbered list, and any other list as it is.
     *
     * @param lines none of them blank
     */
    static List<TextList.Item> items(List<TextList.Item> lines, Consumer<Phrase> note) {
        Pattern number = countsUp(lines) ? BARE : MARKED;
        Map<Boolean, List<TextList.Item>> numbered = lines.stream()
                .collect(Collectors.partitioningBy(
                        line -> number.matcher(line.text()).lookingAt()));
        List<TextList.Item> items = numbered.getOrDefault(true, List.of());
        List<TextList.Item> others = numbered.getOrDefault(false, List.of());
        if (items.size() <= others.size()) {
            return lines;
        }
        note.accept(
                others.isEmpty()
                        ? Phrase.of("the list’s numbers are left out", "목록의 번호는 뺐습니다")
                        : leftOut(others.stream().map(TextList.Item::line).toList()));
        return items.stream()
                .map(item -> new TextList.Item(item.line(), after(number, item.text()), null))
                .toList();
    }

    static Phrase leftOut(List<Integer> lines) {
        return Phrase.of(
                "the list’s numbers are left out, and so are the lines without one: {0}{1}",
                "목록의 번호와, 번호가 없는 줄은 뺐습니다: {0}{1}",
                lines.stream().limit(LINES_NAMED).map(String::valueOf).collect(Collectors.joining(", ")),
                lines.size() > LINES_NAMED ? ", …" : "");
    }

    /** After a number and a comma, a spreadsheet puts a text with commas in quotation marks. */
    private static String after(Pattern number, String line) {
        String text = number.matcher(line).replaceFirst("");
        Matcher quoted = QUOTED.matcher(text);
        return line.matches("\\d+[,;]\".*") && quoted.matches()
                ? quoted.group(1).replace("\"\"", "\"")
                : text;
    }

    /** A sentence can begin with a number, so those without a mark have to count up. */
    private static boolean countsUp(List<TextList.Item> lines) {
        List<Integer> numbers = lines.stream()
                .filter(line -> !MARKED.matcher(line.text()).lookingAt())
                .map(line -> BARE.matcher(line.text()))
                .filter(Matcher::lookingAt)
                .map(number -> Integer.valueOf(number.group(1)))
                .toList();
        return 2
                        * IntStream.range(1, numbers.size())
                                .filter(at -> numbers.get(at) == numbers.get(at - 1) + 1)
                                .count()
                >= Math.max(2, lines.size() - 1);
    }
}
