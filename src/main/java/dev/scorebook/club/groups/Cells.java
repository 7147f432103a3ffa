package dev.scorebook.club.groups;

import dev.scorebook.rules.Text;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Cuts pasted lines into cells. */
final class Cells {
    private static final int MOST_COLUMNS = 60;
    static final String KOREAN_NAME =
            "[김이박최정강조윤장임한오서신권황안송류유전홍고문양손배백허남심노하곽성차주우구민나진지엄채원천방공현함변염여추도소석선설마길연위표명기반왕금옥육인맹제모탁국어은편용예경봉]\\p{IsHangul}{2}";
    private static final Pattern WIDE = Pattern.compile("[！-＠［-｀｛-～]");
    private static final Pattern NUMBERED =
            Pattern.compile("(?:\\(?(\\d{1,5})(?:[)번]\\.?|\\.(?!\\d))|([①-⑳]))[ ,]*(?!\\d)(.*)");
    private static final Pattern COUNTED = Pattern.compile("(\\d{1,5})[ ,]+(\\p{L}.*)");
    private static final Pattern BULLET = Pattern.compile("^[-*•·∙▪■□●○◦▶►✓✔@]+ ?(?=[\\p{L}\"(])");
    private static final Pattern BEFORE_A_KOREAN_NAME = Pattern.compile(" (?=" + KOREAN_NAME + "(?!\\p{L}))");
    private static final Pattern CONTACT = Pattern.compile("[^ @]+@[^ @]+|\\+?[\\d -]{9,}");

    /** @param rest the line without its number or bullet */
    record Typed(String text, @Nullable Long number, String rest) {}

    private Cells() {}

    /** A spreadsheet's rows, all of one width. */
    static List<List<String>> table(List<String> lines) {
        List<List<String>> rows =
                lines.stream().map(line -> tabbed(plain(line))).toList();
        int width =
                Math.min(MOST_COLUMNS, rows.stream().mapToInt(List::size).max().orElse(0));
        return rows.stream()
                .map(row -> IntStream.range(0, width)
                        .mapToObj(column -> column < row.size() ? row.get(column) : "")
                        .toList())
                .toList();
    }

    /** A number with only a space after it counts the lines if most have one. Otherwise it may begin a name. */
    static List<Typed> typed(List<String> lines) {
        List<String> plain = lines.stream().map(Cells::plain).toList();
        long numbered = plain.stream()
                .map(String::strip)
                .filter(NUMBERED.asMatchPredicate().or(COUNTED.asMatchPredicate()))
                .count();
        return IntStream.range(0, lines.size())
                .mapToObj(at -> typed(lines.get(at), plain.get(at), 2 * numbered > lines.size()))
                .toList();
    }

    private static Typed typed(String text, String plain, boolean counted) {
        if (plain.contains("\t")) {
            return new Typed(text, null, plain);
        }
        Matcher found = NUMBERED.matcher(plain.strip());
        if (found.matches() || (counted && found.usePattern(COUNTED).matches())) {
            long number = found.group(1) == null ? found.group(2).charAt(0) - '①' + 1L : Long.parseLong(found.group(1));
            return new Typed(text, number, found.group(found.groupCount()));
        }
        return new Typed(text, null, BULLET.matcher(plain.strip()).replaceFirst(""));
    }

    /**
     * Tabs part a line's cells, or else the separators outside brackets and quotes, or else the spaces between Korean
     * names.
     */
    static List<String> of(String line, String separators) {
        if (line.contains("\t")) {
            return tabbed(line);
        }
        List<String> cells = new ArrayList<>();
        int depth = 0;
        int start = 0;
        boolean quoted = false;
        for (int at = 0; at < line.length(); at++) {
            char one = line.charAt(at);
            quoted ^= one == '"';
            depth += quoted ? 0 : one == '(' ? 1 : one == ')' && depth > 0 ? -1 : 0;
            if (!quoted && depth == 0 && separators.indexOf(one) >= 0) {
                cells.add(line.substring(start, at).strip());
                start = at + 1;
            }
        }
        cells.add(line.substring(start).strip());
        return cells.size() > 1 || line.contains("\"") || line.contains("&") || line.contains("/")
                ? cells
                : List.of(BEFORE_A_KOREAN_NAME.split(cells.get(0), -1));
    }

    static boolean isHangul(String text) {
        return text.matches("\\p{IsHangul}+");
    }

    /** As nearly all are: a common surname, and two syllables. */
    static boolean isKoreanName(String text) {
        return text.length() == 3 && text.matches(KOREAN_NAME);
    }

    /** An e-mail address or a telephone number. */
    static boolean isContact(String cell) {
        return CONTACT.matcher(cell).matches();
    }

    private static List<String> tabbed(String line) {
        return Stream.of(line.split("\t", -1)).map(String::strip).toList();
    }

    /** With the digits, signs and spaces that a keyboard gives. Letters stay as they are. */
    private static String plain(String line) {
        return WIDE.matcher(Text.normal(line, Normalizer.Form.NFC))
                .replaceAll(wide -> Matcher.quoteReplacement(Normalizer.normalize(wide.group(), Normalizer.Form.NFKC)))
                .replaceAll("[\\u200B\\u200E\\u200F\\uFEFF]", "")
                .replaceAll("[\\h&&[^\\t]]+", " ")
                .replaceAll("[−–—](?=[\\d ])", "-");
    }
}
