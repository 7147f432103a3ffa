package dev.scorebook.club.groups;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.scorebook.api.Body;
import dev.scorebook.club.players.Name;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Text;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How a list of people was read, line by line, as they type it or paste it from a spreadsheet or a chat.
 *
 * @param header of a list of members that has one, and otherwise empty
 * @param columns those that make up a member's name, in the name's order
 * @param lines all but the blank ones
 */
public record PastedPeople(List<String> header, List<Integer> columns, List<Line> lines) {
    private static final int MOST_MEMBERS = 500;
    private static final int LONGEST_LIST = 200_000;
    private static final int LONGEST_TEAM = 100;

    /** What a list is for, which decides what several words on one line mean. */
    public enum Purpose {
        /** One name, with a comma in it. */
        ROSTER,
        /** A name and a tag. */
        MEET,
        /** Partners. */
        KNOCKOUT,
        /** A team and its players. */
        LEAGUE;

        @JsonValue
        String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** @param purpose none for a group's members */
    @Body
    record Paste(
            @Body.Required @Nullable String text,
            @Nullable Purpose purpose,
            @Nullable Boolean averaged) {}

    /** @param heading whether it is a title, a header or a team's name, and so is meant to have no people */
    @Schema(name = "PastedLine")
    public record Line(String text, List<String> cells, boolean heading, List<Person> people) {}

    /** @param number a member's place on the roster */
    @Schema(name = "PastedPerson")
    public record Person(
            String name,
            @Nullable Long number,
            @Nullable String team,
            @Nullable String tag,
            @Nullable Long average,
            @Nullable Long handicap,
            boolean guest) {}

    /**
     * A group's members. A school's spreadsheet has many other columns, so the names are found by column.
     *
     * @param chosen the columns that the user has ticked; null to work them out
     */
    public static PastedPeople members(String pasted, @Nullable List<Integer> chosen) {
        List<String> texts = linesOf(pasted, MOST_MEMBERS + RosterTable.ROWS_BEFORE_A_HEADER + 1);
        List<List<String>> cells = Cells.table(texts);
        RosterTable table = RosterTable.of(cells, chosen);
        int headerAt = cells.indexOf(table.header());
        List<Line> lines = IntStream.range(0, texts.size())
                .mapToObj(at -> {
                    List<String> row = cells.get(at);
                    boolean heading = at < headerAt || row.equals(table.header());
                    return new Line(texts.get(at), row, heading, heading ? List.of() : table.people(row));
                })
                .toList();
        return new PastedPeople(table.header(), table.columns(), lines);
    }

    /**
     * A competition's players. Each line has words, and then an average and a handicap.
     *
     * @param averaged whether a number after a name and a space is an average, and no part of the name
     */
    public static PastedPeople entrants(String pasted, Purpose purpose, boolean averaged) {
        if (pasted.length() > LONGEST_LIST) {
            throw Refusal.badRequest("paste at most {0} characters at once", "한 번에 {0}자까지 붙여 넣을 수 있습니다", LONGEST_LIST);
        }
        List<Line> lines = new ArrayList<>();
        String headed = null;
        String above = null;
        for (String text : linesOf(pasted, LONGEST_LIST)) {
            Cells cells = Cells.of(text, averaged);
            List<String> words = cells.words();
            boolean heading = cells.isHeader(averaged);
            List<Person> people = List.of();
            if (words.isEmpty() || heading) {
                lines.add(new Line(text, cells.all(), heading, people));
                continue;
            }
            if (purpose == Purpose.MEET) {
                people = List.of(cells.person(words.get(0), null, words.size() > 1 ? words.get(1) : null));
            } else if (purpose != Purpose.LEAGUE) {
                String name = String.join(purpose == Purpose.KNOCKOUT ? " & " : ", ", words);
                people = List.of(cells.person(name, null, null));
            } else if (words.size() > 1) {
                String team = team(words.get(0));
                people = words.stream()
                        .skip(1)
                        .map(name -> cells.person(name, team, null))
                        .toList();
                above = team;
            } else if (words.get(0).endsWith(":")) {
                headed = team(words.get(0).replaceFirst(":$", ""));
                heading = true;
            } else {
                // A spreadsheet names a team in its first row only.
                people =
                        List.of(cells.person(words.get(0), cells.isIndented() && above != null ? above : headed, null));
            }
            lines.add(new Line(text, cells.all(), heading, people));
        }
        return new PastedPeople(List.of(), List.of(), lines);
    }

    private static List<String> linesOf(String pasted, int most) {
        return pasted.lines()
                .filter(line -> !Text.trim(line).isEmpty())
                .limit(most)
                .toList();
    }

    private static @Nullable String team(String name) {
        return name.isEmpty() ? null : Text.line(Phrase.of("a team's name", "팀 이름"), name, LONGEST_TEAM);
    }

    public List<Line> rows() {
        return lines.stream().filter(line -> !line.heading()).toList();
    }

    public List<Person> people() {
        return lines.stream().flatMap(line -> line.people().stream()).toList();
    }

    public int width() {
        return lines.isEmpty() ? 0 : lines.get(0).cells().size();
    }

    /** Whether each line is simply a name, so that nothing had to be worked out. */
    public boolean needsNoCheck() {
        return header.isEmpty() && width() < 2;
    }

    /** The members' names, or a refusal that says why they cannot be stored. */
    public List<Name> names() {
        List<Name> names = people().stream().map(Person::name).map(Name::fresh).toList();
        Set<String> seen = new HashSet<>();
        names.stream().filter(name -> !seen.add(name.key())).findFirst().ifPresent(twice -> {
            throw Refusal.badRequest(
                    "{0} is on the list twice; give each of them a name of their own",
                    "{0}이(가) 두 번 있습니다. 서로 다른 이름을 붙여 주세요", Phrase.quote(twice.shown()));
        });
        if (columns.isEmpty() && !rows().isEmpty()) {
            throw Refusal.badRequest("tick the column that holds the names", "이름이 든 열을 표시해 주세요");
        }
        if (names.isEmpty() || rows().size() > MOST_MEMBERS) {
            throw Refusal.badRequest("paste 1 to {0} names, one a line", "이름을 한 줄에 하나씩 1~{0}개 붙여 넣으세요", MOST_MEMBERS);
        }
        return names;
    }

    /** The roster's number for each of the {@link #names}, or none. */
    List<Long> numbers() {
        return people().stream().map(Person::number).filter(Objects::nonNull).toList();
    }
}
