package dev.scorebook.club.groups;

import dev.scorebook.club.groups.Questions.Choice;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Text;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Which lines of a list name no person: a title, a header, a team, or the word before the guests. */
final class Headings {
    private static final Pattern MARKED = Pattern.compile("(.*):|[\\[<【(](.*)[\\]>】)]");
    private static final Pattern TEAM = Pattern.compile("(?i)\\w{1,2} ?[팀조]|(team|팀) ?\\w{1,2}|\\p{IsHangul}+팀");

    private enum Alone {
        HEADING,
        PERSON
    }

    private final boolean league;
    private final List<Cells.Typed> lines;
    private final Function<String, List<String>> cells;
    private final Questions questions;
    private final boolean mostlyNumbered;
    private final int header;

    /** The lines that begin a paragraph. */
    private final Set<Integer> openers = new HashSet<>(Set.of(0));

    Headings(
            PastedPeople.Paste paste,
            List<Cells.Typed> lines,
            Function<String, List<String>> cells,
            Questions questions) {
        this.lines = lines;
        this.cells = cells;
        this.questions = questions;
        league = paste.purpose() == PastedPeople.Purpose.LEAGUE;
        mostlyNumbered =
                2 * lines.stream().filter(line -> line.number() != null).count() > lines.size();
        header = IntStream.range(0, Math.min(lines.size(), RosterTable.ROWS_BEFORE_A_HEADER))
                .filter(at -> isHeader(at, false))
                .findFirst()
                .orElse(-1);
        int written = 0;
        for (String line : Objects.requireNonNullElse(paste.text(), "").lines().toList()) {
            if (!Text.trim(line).isEmpty()) {
                written++;
            } else if (written < lines.size()) {
                openers.add(written);
            }
        }
    }

    static boolean isTeam(String text) {
        return TEAM.matcher(text).matches();
    }

    static boolean isOfGuests(String title) {
        Mention said = Mention.of(title);
        return said.guest && said.name.isEmpty();
    }

    /** @param first whether nobody has been read yet. Later on, only a header that places the names is one */
    boolean isHeader(int at, boolean first) {
        List<String> row = cells.apply(lines.get(at).rest());
        // A CSV file's header has all of its cells in quotes, or none.
        boolean quotedName =
                row.get(0).startsWith("\"") && (row.size() == 1 || !row.get(1).startsWith("\""));
        return lines.get(at).number() == null
                && !quotedName
                && Columns.isHeader(row)
                && (first || Columns.of(row).isPresent());
    }

    /** What a heading says, which is nothing for a title above a header. */
    Optional<String> title(int at) {
        String text = lines.get(at).rest().strip();
        Matcher marked = MARKED.matcher(text);
        if (marked.matches()) {
            return Optional.of(
                    Objects.requireNonNullElse(marked.group(1), marked.group(2)).strip());
        }
        if (isOfGuests(text) || isTeam(text) || (at > header && standsOut(at) && isMeantAsOne(text))) {
            return Optional.of(text);
        }
        return at < header ? Optional.of("") : Optional.empty();
    }

    /** A chat has its title and its teams between the numbered lines, and a typed league a team above each paragraph. */
    private boolean standsOut(int at) {
        List<String> row = cells.apply(lines.get(at).rest());
        Mention first = Mention.of(row.get(0));
        boolean opens = league && openers.size() > 1 && openers.contains(at) && row.size() == 1;
        return lines.get(at).number() == null
                && first.isPlain()
                && first.name.codePoints().anyMatch(Character::isLetter)
                && (mostlyNumbered || (opens && !openers.contains(at + 1) && at + 1 < lines.size()));
    }

    private boolean isMeantAsOne(String text) {
        return Alone.HEADING
                == questions.ask(
                        text,
                        Phrase.of("What is this line?", "이 줄은 무엇인가요?"),
                        List.of(
                                new Choice<>(
                                        Alone.HEADING,
                                        league ? Phrase.of("A team", "팀 이름") : Phrase.of("A title", "제목")),
                                new Choice<>(Alone.PERSON, Phrase.of("A person", "사람 이름"))));
    }
}
