package dev.scorebook.club.groups;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.scorebook.api.BadJson;
import dev.scorebook.api.Body;
import dev.scorebook.club.players.Name;
import dev.scorebook.rules.Language;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Text;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * How a list of people was read, line by line, as they type it or paste it from a spreadsheet or a chat.
 *
 * @param header of a list of members that has one, and otherwise empty
 * @param columns those that make up a member's name, in the name's order
 * @param lines all but the blank ones
 * @param width how many columns a spreadsheet of members has, and otherwise 1
 */
public record PastedPeople(List<String> header, List<Integer> columns, List<Line> lines, int width) {
    private static final int MOST_MEMBERS = 500;
    private static final int LONGEST_LIST = 200_000;
    private static final int MOST_LINES = 3000;

    /** What a list is for, which decides what several words on one line mean. */
    public enum Purpose {
        /** One entrant's players. */
        ROSTER,
        /** People, or a name and a tag. */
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

    /**
     * @param purpose none for a group's members
     * @param averaged whether the list can have averages and handicaps
     * @param listed the names that the list is added to
     * @param before the roster that it replaces
     * @param answers by the id of a question
     */
    @Body
    record Paste(
            @Body.Required @Nullable String text,
            @Nullable Purpose purpose,
            @Nullable Boolean averaged,
            @Nullable List<String> listed,
            @Nullable List<Before> before,
            @Nullable Map<String, Integer> answers) {

        Set<String> listedKeys() {
            return Set.copyOf(BadJson.each(
                    "listed",
                    Objects.requireNonNullElse(listed, List.<String>of()),
                    name -> Name.of(name).key()));
        }

        List<Before> roster() {
            return BadJson.each("before", Objects.requireNonNullElse(before, List.<Before>of()), one -> one);
        }
    }

    @Body
    @Schema(name = "PastedBefore")
    record Before(
            @Body.Required @Nullable String name,
            @Nullable Long average,
            @Nullable Long handicap,
            @Nullable Boolean guest,
            @Nullable Boolean captain) {
        String key() {
            return Name.of(BadJson.required("name", name)).key();
        }
    }

    /** @param heading whether it is a title, a header or a team's name, and so is meant to have no people */
    @Schema(name = "PastedLine")
    public record Line(
            String text,
            List<String> cells,
            boolean heading,
            List<Person> people,
            List<Questions.Question> questions) {}

    /**
     * @param number a member's place on the roster
     * @param known whether a player has this name already
     */
    @Schema(name = "PastedPerson")
    public record Person(
            String name,
            @Nullable Long number,
            @Nullable String team,
            @Nullable String tag,
            @Nullable Long average,
            @Nullable Long handicap,
            boolean guest,
            boolean captain,
            boolean known) {
        Person numbered(@Nullable Long place) {
            return new Person(name, place, team, tag, average, handicap, guest, captain, known);
        }
    }

    /**
     * A group's members. A school's spreadsheet has many other columns, so the names are found by column.
     *
     * @param chosen the columns that the user has ticked; null to work them out
     */
    public static PastedPeople members(
            String pasted, @Nullable List<Integer> chosen, Questions questions, Predicate<Name> players) {
        List<String> texts = linesOf(pasted);
        Paste paste = new Paste(pasted, null, false, null, null, null);
        if (texts.stream().noneMatch(text -> Text.trim(text).contains("\t"))) {
            List<String> typed = texts.stream().map(Text::trim).toList();
            return new PastedPeople(List.of(), List.of(0), new EntrantList(paste, typed, questions, players).read(), 1);
        }
        List<List<String>> cells = Cells.table(texts);
        RosterTable table = RosterTable.of(cells, chosen);
        Doubts doubts = new Doubts(paste, List.of(), questions, players);
        int headerAt = cells.indexOf(table.header());
        List<Line> lines = new ArrayList<>();
        for (List<String> row : cells) {
            boolean heading = lines.size() < headerAt || row.equals(table.header());
            Mention one = Mention.inAColumn(heading ? "" : table.name(row));
            List<Person> people = one.name.isEmpty()
                    ? List.of()
                    : doubts.person(one, null).map(person -> person.numbered(table.numberOf(row))).stream()
                            .toList();
            lines.add(new Line(texts.get(lines.size()), row, heading, people, questions.ofTheLine()));
        }
        return new PastedPeople(
                table.header(), table.columns(), lines, cells.get(0).size());
    }

    /** @param players whether a player has a name */
    static PastedPeople of(Paste paste, Language language, Predicate<Name> players) {
        String text = BadJson.required("text", paste.text());
        Questions questions = new Questions(Objects.requireNonNullElse(paste.answers(), Map.of()), language);
        return paste.purpose() == null
                ? members(text, null, questions, players)
                : new PastedPeople(
                        List.of(), List.of(), new EntrantList(paste, linesOf(text), questions, players).read(), 1);
    }

    /** A name as a list has to have it, to be read back as it is. */
    public static String written(String name) {
        return name.matches("[\\p{L}\\p{M}][\\p{L}\\p{M} .'’-]*") && EntrantList.readsAsItself(name)
                ? name
                : '"' + name.replace("\"", "\"\"") + '"';
    }

    private static List<String> linesOf(String pasted) {
        List<String> lines =
                pasted.lines().filter(line -> !Text.trim(line).isEmpty()).toList();
        if (pasted.length() > LONGEST_LIST || lines.size() > MOST_LINES) {
            throw Refusal.badRequest(
                    "paste at most {0} lines and {1} characters at once",
                    "한 번에 {0}줄, {1}자까지 붙여 넣을 수 있습니다", MOST_LINES, LONGEST_LIST);
        }
        return lines;
    }

    public List<Line> rows() {
        return lines.stream().filter(line -> !line.heading()).toList();
    }

    public List<Person> people() {
        return lines.stream().flatMap(line -> line.people().stream()).toList();
    }

    /** Whether each line is simply a name, so that nothing had to be worked out. */
    public boolean needsNoCheck() {
        return width < 2
                && lines.stream()
                        .allMatch(line -> line.people().size() == 1
                                && line.people().get(0).name().equals(Text.trim(line.text())));
    }

    /** The members' names, or a refusal that says why they cannot be stored. */
    public List<Name> names() {
        List<Name> names = people().stream().map(Person::name).map(Name::fresh).toList();
        for (Line line : lines) {
            if (line.questions().stream().anyMatch(question -> question.answer() == null)) {
                throw Refusal.badRequest(
                        "answer the question about {0}", "{0} 줄의 질문에 답해 주세요", Phrase.quote(Text.trim(line.text())));
            }
        }
        if (columns.isEmpty() && !rows().isEmpty()) {
            throw Refusal.badRequest("tick the column that holds the names", "이름이 든 열을 표시해 주세요");
        }
        if (names.isEmpty() || names.size() > MOST_MEMBERS) {
            throw Refusal.badRequest("paste 1 to {0} names, one a line", "이름을 한 줄에 하나씩 1~{0}개 붙여 넣으세요", MOST_MEMBERS);
        }
        return names;
    }

    /** The roster's number for each of the {@link #names}, or none. */
    List<Long> numbers() {
        List<Long> numbers = people().stream()
                .map(Person::number)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        return numbers.size() == people().size() ? numbers : List.of();
    }
}
