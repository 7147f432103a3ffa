package dev.scorebook.club.groups;

import dev.scorebook.club.groups.PastedPeople.Line;
import dev.scorebook.club.groups.PastedPeople.Person;
import dev.scorebook.club.groups.PastedPeople.Purpose;
import dev.scorebook.club.groups.Questions.Choice;
import dev.scorebook.club.players.Name;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads a list from the top: which lines are headings, and who is on each of the others. */
final class EntrantList {
    private static final int LONGEST_NAME = 100;
    private static final int MOST_PEOPLE = 2000;
    private static final Pattern LEAD = Pattern.compile("([^:,\t\"(]+?) ?: ?(?=[\\p{L}\"])(.*)");

    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{So}&&[^─-╿]]");

    private enum Several {
        ONE_NAME,
        PEOPLE,
        TAGGED,
        TEAM
    }

    private final Purpose purpose;
    private final boolean ofMembers;
    private final Questions questions;
    private final Doubts doubts;
    private final List<Cells.Typed> lines;
    private final Headings headings;
    private String separator = "";
    private @Nullable Columns columns;
    private @Nullable String headed;
    private @Nullable String above;
    private boolean guests;
    private int read;

    EntrantList(PastedPeople.Paste paste, List<String> texts, Questions questions, Predicate<Name> players) {
        this.questions = questions;
        purpose = Objects.requireNonNullElse(paste.purpose(), Purpose.ROSTER);
        ofMembers = paste.purpose() == null;
        lines = Cells.typed(texts);
        headings = new Headings(paste, lines, this::cells, questions);
        List<Mention> all = lines.stream()
                .flatMap(line -> cells(line.rest()).stream())
                .map(Mention::of)
                .toList();
        doubts = new Doubts(paste, all, questions, players);
    }

    static boolean readsAsItself(String name) {
        return Mention.of(name).name.equals(name)
                && Cells.of(name, "").size() == 1
                && !name.contains(" - ")
                && !Columns.isHeader(List.of(name))
                && !Headings.isTeam(name);
    }

    List<Line> read() {
        List<Line> all = new ArrayList<>();
        for (Cells.Typed line : lines) {
            try {
                boolean heading = takesAsHeading(all.size());
                List<Person> people = heading ? List.of() : people(line.rest());
                all.add(new Line(
                        line.text(),
                        cells(line.rest()),
                        heading,
                        people.size() == 1 ? List.of(people.get(0).numbered(line.number())) : people,
                        questions.ofTheLine()));
            } catch (Refusal refusal) {
                throw refusal.at(Phrase.of("line {0}", "{0}번째 줄", all.size() + 1));
            }
        }
        return all;
    }

    /** In a knockout, a slash joins partners. */
    private List<String> cells(String text) {
        return Cells.of(text, purpose == Purpose.KNOCKOUT ? ",;|、" : ",;|、/");
    }

    private boolean takesAsHeading(int at) {
        Cells.Typed line = lines.get(at);
        if (headings.isHeader(at, read == 0)) {
            columns = Columns.of(cells(line.rest())).orElse(null);
            separator = line.rest().replaceAll("[^,;|]", "");
            return true;
        }
        String title = headings.title(at).orElse(null);
        if (title != null) {
            guests = Headings.isOfGuests(title);
            headed = purpose == Purpose.LEAGUE && !guests ? team(title) : headed;
        }
        return title != null;
    }

    private List<Person> people(String text) {
        List<String> row = Cells.of(text, separator);
        if (columns != null && row.size() > 1) {
            String team = columns.team(row);
            above = team == null ? headed : team.isEmpty() ? above : team(team);
            Mention one = columns.person(row);
            return one.name.isEmpty() ? List.of() : settled(List.of(one), above);
        }
        // A class may go by its pupils' numbers, to keep their names out.
        if (ofMembers && text.matches("\\d[\\d-]*")) {
            return settled(List.of(Mention.of('"' + text + '"')), null);
        }
        Matcher lead = LEAD.matcher(text.strip());
        if (!lead.matches()) {
            // A spreadsheet names a team in its first row only.
            boolean indented = cells(text).get(0).isEmpty() && above != null;
            return people(text, indented ? above : headed);
        }
        Mention said = Mention.of(lead.group(1));
        if (said.name.isEmpty() && !said.isPlain() && said.figures.isEmpty()) {
            List<Mention> marked = mentions(lead.group(2));
            marked.forEach(one -> one.add(said));
            return several(marked, false, headed);
        }
        return people(lead.group(2), purpose == Purpose.LEAGUE ? team(lead.group(1)) : null);
    }

    private List<Person> people(String text, @Nullable String team) {
        List<Mention> named = mentions(text);
        boolean tabbed = text.contains("\t");
        if (purpose != Purpose.LEAGUE || team != null || named.size() < 2) {
            return several(named, tabbed, team);
        }
        String first = cells(text).stream()
                .filter(cell -> !Mention.of(cell).name.isEmpty())
                .findFirst()
                .orElseThrow();
        Several reading = tabbed || beginsSeveralLines(first) ? Several.TEAM : teamOrPerson(first, named);
        if (reading != Several.TEAM) {
            return settled(reading == Several.ONE_NAME ? List.of(joined(named, ", ")) : named, null);
        }
        above = team(named.get(0).quoted ? named.get(0).name : first);
        return several(named.subList(1, named.size()), tabbed, above);
    }

    private boolean beginsSeveralLines(String cell) {
        return lines.stream()
                        .filter(line -> line.rest().startsWith(cell + ","))
                        .limit(2)
                        .count()
                > 1;
    }

    private Several teamOrPerson(String first, List<Mention> named) {
        Choice<Several> team = new Choice<>(Several.TEAM, Phrase.of("A team", "팀 이름"));
        Phrase question = Phrase.of("What is {0}?", "{0}은(는) 무엇인가요?", first);
        if (!Headings.isTeam(first) && (Cells.isKoreanName(named.get(0).name) || doubts.isPlayer(first))) {
            return questions.ask(
                    first, question, List.of(new Choice<>(Several.PEOPLE, Phrase.of("A player", "선수 이름")), team));
        }
        if (!maybeSurnameFirst(named) || Headings.isTeam(first)) {
            return Several.TEAM;
        }
        return doubts.isPlayer(names(named, ", "))
                ? Several.ONE_NAME
                : questions.ask(
                        names(named, ", "),
                        question,
                        List.of(new Choice<>(Several.ONE_NAME, Phrase.of("A surname", "성")), team));
    }

    /** A cell that has no name is about the person before it, or at the start about the one after. */
    private List<Mention> mentions(String text) {
        List<Mention> named = new ArrayList<>();
        Mention early = Mention.of("");
        boolean gap = false;
        for (String cell : cells(text)) {
            Mention said = Cells.isContact(cell) ? Mention.of("") : Mention.of(cell);
            Mention last = named.isEmpty() ? early : named.get(named.size() - 1);
            if (last != early
                    && !said.quoted
                    && (purpose == Purpose.MEET || said.name.matches("[남여]"))
                    && Mention.isTag(said.name)) {
                said.tag = said.name;
                said.name = "";
            }
            if (said.quoted || NAME.matcher(said.name).find()) {
                said.guest |= guests || (last == early && early.guest);
                said.captain |= last == early && early.captain;
                named.add(said);
            } else {
                // The average's cell was left empty.
                if (gap
                        && last.figures.isEmpty()
                        && !last.hasFigures()
                        && said.figures.size() == 1
                        && said.figures.get(0) < Doubts.LOW_AVERAGE) {
                    said.handicap = said.figures.remove(0);
                }
                last.add(said);
            }
            gap = cell.isEmpty();
        }
        return named;
    }

    private List<Person> several(List<Mention> named, boolean tabbed, @Nullable String team) {
        String separator = tabbed ? " " : ", ";
        Several reading = reading(named, separator);
        if (reading == Several.TAGGED) {
            Mention one = named.get(0);
            one.add(named.get(1));
            one.tag = named.get(1).name;
            return settled(List.of(one), team);
        }
        if (reading == Several.ONE_NAME || (purpose == Purpose.KNOCKOUT && named.size() > 1)) {
            return settled(List.of(joined(named, reading == Several.ONE_NAME ? separator : " & ")), team);
        }
        return settled(named, team);
    }

    private Several reading(List<Mention> named, String separator) {
        if (named.size() != 2
                || !named.get(0).isPlain()
                || names(named, separator).length() > LONGEST_NAME) {
            return Several.PEOPLE;
        }
        List<Choice<Several>> choices = new ArrayList<>();
        String whole = names(named, separator);
        if (doubts.isPlayer(whole)) {
            return Several.ONE_NAME;
        }
        // Two names after a team's are two players, unless one average follows both.
        if (maybeSurnameFirst(named)
                && (purpose != Purpose.LEAGUE || headed != null || named.get(1).hasFigures())) {
            choices.add(new Choice<>(Several.ONE_NAME, Phrase.of("One person: {0}", "한 사람: {0}", whole)));
        }
        if (named.stream().allMatch(one -> doubts.isPlayer(one.name))) {
            return Several.PEOPLE;
        }
        choices.add(new Choice<>(Several.PEOPLE, Phrase.of("Two people", "두 사람")));
        if (purpose == Purpose.MEET && !named.stream().allMatch(one -> Cells.isKoreanName(one.name))) {
            choices.add(new Choice<>(Several.TAGGED, Phrase.of("A name and a tag", "이름과 구분")));
        }
        return questions.ask(whole, Phrase.of("How many people is this?", "몇 사람인가요?"), choices);
    }

    private static boolean maybeSurnameFirst(List<Mention> named) {
        return named.size() == 2
                && named.get(0).isPlain()
                && named.stream().noneMatch(one -> Cells.isHangul(one.name.replace(" ", "")))
                && !named.stream().allMatch(one -> one.name.contains(" "));
    }

    private static String names(List<Mention> named, String separator) {
        return named.stream().map(one -> one.name).collect(Collectors.joining(separator));
    }

    private static Mention joined(List<Mention> named, String separator) {
        Mention all = Mention.of("");
        named.forEach(all::add);
        all.name = named.stream()
                .map(one -> Objects.requireNonNullElse(separator.equals(" & ") ? one.numberedName : null, one.name))
                .collect(Collectors.joining(separator));
        return all;
    }

    private List<Person> settled(List<Mention> named, @Nullable String team) {
        read += named.size();
        if (read > MOST_PEOPLE) {
            throw Refusal.badRequest("paste at most {0} people at once", "한 번에 {0}명까지 붙여 넣을 수 있습니다", MOST_PEOPLE);
        }
        return named.stream().flatMap(one -> doubts.person(one, team).stream()).toList();
    }

    private static @Nullable String team(String name) {
        return name.isEmpty() ? null : Text.line(Phrase.of("a team's name", "팀 이름"), name, LONGEST_NAME);
    }
}
