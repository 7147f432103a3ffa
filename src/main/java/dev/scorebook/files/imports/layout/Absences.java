package dev.scorebook.files.imports.layout;

import dev.scorebook.files.imports.sheet.Sheet;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Scores that nobody bowled, which leagues enter for a member who is away or a place that is vacant. */
record Absences(List<Absences.Flag> flags) {
    private static final String WORDS = "blind|absent|absentee|abs|vacant|vacancy|vac|dummy|dnb|dnp|불참|결석|결장|블라인드|공석";
    private static final Pattern WORD = Pattern.compile("(?:" + WORDS + ")(?: bowler| score)?(?: \\d+)?");
    private static final Pattern MARK =
            Pattern.compile("[abv]|(?:[abv]|" + WORDS + ") \\d{2,3}|\\d{2,3} (?:[abv]|" + WORDS + ")|" + WORDS);
    private static final Pattern FLAG_HEADER = Pattern.compile(
            "(?:(?:game|g) ?(\\d) )?(?:is ?)?(?:" + WORDS + ")(?: ?(?:flag|score|여부))?(?: (?:game |g )?(\\d))?");
    private static final Pattern REMARK_HEADER =
            Pattern.compile("status|type|scoretype|attendance|notes?|remarks?|comments?|상태|구분|비고|출석|출결|참석");
    private static final Pattern YES = Pattern.compile("(?i)1|true|t|yes|y|[abv]|[o○●✓✔*]|예|네");
    private static final Pattern YES_OR_CROSS = Pattern.compile(YES.pattern() + "|x");

    /**
     * @param game the one of a series that it is about, or 0 for the whole row
     * @param ticks what sets it, besides a word such as "absent"
     */
    record Flag(int column, int game, Pattern ticks) {}

    static Absences find(List<String> header, List<Sheet.Row> sample) {
        List<Flag> flags = new ArrayList<>();
        for (int column = 0; column < header.size(); column++) {
            int at = column;
            Matcher flag = FLAG_HEADER.matcher(Headers.words(header.get(at)));
            if (flag.matches()) {
                // X is a tick, except where O is: then it means no.
                boolean circles = sample.stream().anyMatch(row -> row.cell(at).matches("[oO○]"));
                String game = Objects.requireNonNullElse(flag.group(1), Objects.requireNonNullElse(flag.group(2), "0"));
                flags.add(new Flag(at, Integer.parseInt(game), circles ? YES : YES_OR_CROSS));
            } else if (Headers.says(REMARK_HEADER, header.get(at))) {
                flags.add(new Flag(at, 0, WORD));
            }
        }
        return new Absences(flags);
    }

    /** A cell in place of a score, such as {@code a144} or {@code 불참}. */
    static boolean isMark(String cell) {
        return cell.length() < 20
                && cell.chars().anyMatch(Character::isLetter)
                && MARK.matcher(Headers.words(cell)).matches();
    }

    /** A name such as "Vacant", which stands in for a bowler. */
    static boolean isNobody(String name) {
        return WORD.matcher(Headers.words(name)).matches();
    }

    /** @param game its number in the row */
    boolean flagged(Sheet.Row row, int game) {
        return flags.stream()
                .filter(flag -> flag.game() == 0 || flag.game() == game)
                .anyMatch(flag -> flag.ticks()
                                .matcher(Draft.value(row.cell(flag.column())))
                                .matches()
                        || isNobody(row.cell(flag.column())));
    }

    /** Those that are there for nothing else. */
    List<Integer> columns() {
        return flags.stream()
                .filter(flag -> !flag.ticks().equals(WORD))
                .map(Flag::column)
                .toList();
    }
}
