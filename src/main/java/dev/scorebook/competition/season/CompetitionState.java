package dev.scorebook.competition.season;

import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Rules;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A competition's own events, folded. It is immutable: only a fresh copy is ever written to. */
public final class CompetitionState {
    public static final Phrase NOUN = Phrase.of("competition", "대회");

    /** @param label what its name, if it has one, is kept under */
    public record Entrant(int number, UUID label, List<UUID> players) {}

    private final UUID id;
    private final CompetitionEvent.CompetitionCreated created;
    private int version = 1;
    private boolean cancelled;
    private int lastEntrant;
    private SortedMap<Integer, Entrant> entrants = new TreeMap<>();
    private Map<UUID, Member> members = Map.of();
    private Terms drawnUnder = Terms.NONE;
    private List<List<CompetitionEvent.Pairing>> schedule = List.of();
    private List<CompetitionEvent.RulesChanged> changes = List.of();
    private Map<Integer, Long> daysMoved = Map.of();
    private List<List<Integer>> teams = List.of();

    /** By round and then by fixture, so that an event copies one round of a season and not all of it. */
    private Map<String, Map<String, FixtureEntries>> entries = Map.of();

    public CompetitionState(UUID id, CompetitionEvent.CompetitionCreated created) {
        this.id = id;
        this.created = created;
    }

    public CompetitionState after(CompetitionEvent event) {
        CompetitionState next = copy();
        next.version++;
        next.take(event);
        return next;
    }

    private void take(CompetitionEvent event) {
        if (event instanceof CompetitionEvent.GameLinked link) {
            change(link.fixture(), was -> was.with(link));
        } else if (event instanceof CompetitionEvent.CellsTyped typed) {
            note(typed.players());
            change(typed.fixture(), was -> was.with(typed.cells()));
        } else if (event instanceof CompetitionEvent.GameUnlinked unlinked) {
            change(unlinked.fixture(), was -> was.without(unlinked.game()));
        } else if (event instanceof CompetitionEvent.FixtureBegan began) {
            change(began.fixture(), was -> was.begunBy(began.sides()));
        } else if (event instanceof CompetitionEvent.FixtureForfeited forfeit) {
            change(forfeit.fixture(), was -> was.forfeitedBy(forfeit.entrant()));
        } else if (event instanceof CompetitionEvent.ConflictSettled settled) {
            change(settled.fixture(), was -> was.keptBy(settled.cleared().isEmpty() ? settled : null));
            settled.cleared().forEach(fixture -> change(fixture, was -> FixtureEntries.NONE));
        } else if (event instanceof CompetitionEvent.EntrantAdded added) {
            lastEntrant = added.entrant();
            enter(added.entrant(), added.label(), added.players());
        } else if (event instanceof CompetitionEvent.RosterReplaced replaced) {
            enter(replaced.entrant(), entrant(replaced.entrant()).label(), replaced.players());
        } else if (event instanceof CompetitionEvent.EntrantWithdrawn withdrawn) {
            entrants = new TreeMap<>(entrants);
            entrants.remove(withdrawn.entrant());
        } else if (event instanceof CompetitionEvent.FixturesDrawn drawn) {
            drawnUnder = drawn.rules();
            schedule = drawn.rounds();
            entries = Map.of();
        } else if (event instanceof CompetitionEvent.PositionRoundDrawn drawn) {
            schedule = new ArrayList<>(schedule);
            schedule.set(drawn.round() - 1, drawn.pairings());
        } else if (event instanceof CompetitionEvent.RoundMoved moved) {
            long days = ChronoUnit.DAYS.between(dateOf(moved.round()), LocalDate.parse(moved.date()));
            daysMoved = new HashMap<>(daysMoved);
            daysMoved.merge(moved.round(), days, Long::sum);
        } else if (event instanceof CompetitionEvent.RulesChanged changed) {
            changes = Stream.concat(changes.stream(), Stream.of(changed)).toList();
        } else if (event instanceof CompetitionEvent.TeamsDrawn drawn) {
            teams = drawn.teams();
        } else if (event instanceof CompetitionEvent.CompetitionCancelled) {
            cancelled = true;
        } else if (!(event instanceof CompetitionEvent.NameChanged)) {
            throw new IllegalArgumentException("a competition is created once");
        }
    }

    private void enter(int number, UUID label, List<Member> players) {
        entrants = new TreeMap<>(entrants);
        entrants.put(
                number,
                new Entrant(number, label, players.stream().map(Member::player).toList()));
        note(players);
    }

    private void note(List<Member> players) {
        if (players.stream().anyMatch(member -> !member.saysNothing())) {
            members = new HashMap<>(members);
            players.stream()
                    .filter(member -> !member.saysNothing())
                    .forEach(member -> members.put(member.player(), member));
        }
    }

    private void change(String fixture, UnaryOperator<FixtureEntries> change) {
        Map<String, FixtureEntries> round = new HashMap<>(entries.getOrDefault(roundOf(fixture), Map.of()));
        round.put(fixture, change.apply(entriesOf(fixture)));
        entries = new HashMap<>(entries);
        entries.put(roundOf(fixture), round);
    }

    private static String roundOf(String fixture) {
        return fixture.substring(0, fixture.indexOf('.'));
    }

    private CompetitionState copy() {
        CompetitionState copy = new CompetitionState(id, created);
        copy.version = version;
        copy.cancelled = cancelled;
        copy.lastEntrant = lastEntrant;
        copy.entrants = entrants;
        copy.members = members;
        copy.drawnUnder = drawnUnder;
        copy.schedule = schedule;
        copy.changes = changes;
        copy.daysMoved = daysMoved;
        copy.teams = teams;
        copy.entries = entries;
        return copy;
    }

    public UUID id() {
        return id;
    }

    public int version() {
        return version;
    }

    public CompetitionEvent.CompetitionCreated created() {
        return created;
    }

    public CompetitionFormat format() {
        return CompetitionFormat.of(created.format());
    }

    public Rules kind() {
        return Kinds.named(created.kind());
    }

    public boolean byTotals() {
        return kind().scoresAddUp();
    }

    public boolean cancelled() {
        return cancelled;
    }

    /** In order of number. */
    public Collection<Entrant> entrants() {
        return Collections.unmodifiableCollection(entrants.values());
    }

    public Entrant entrant(int number) {
        return Optional.ofNullable(entrants.get(number))
                .orElseThrow(() -> Refusal.Code.NOT_FOUND.because("there is no entrant {0}", "{0}번 참가자는 없습니다", number));
    }

    /** Those in force in a round. */
    public Terms terms(int round) {
        Terms terms = drawnUnder;
        for (CompetitionEvent.RulesChanged change : changes) {
            terms = change.fromRound() <= round ? terms.changedBy(change.rules(), change.noHandicap()) : terms;
        }
        return terms;
    }

    public List<CompetitionEvent.RulesChanged> changes() {
        return changes;
    }

    public LocalDate dateOf(int round) {
        return LocalDate.parse(created.startsOn())
                .plusDays((round - 1L) * Terms.or0(drawnUnder.everyDays()))
                .plusDays(daysMoved.entrySet().stream()
                        .filter(moved -> moved.getKey() <= round)
                        .mapToLong(Map.Entry::getValue)
                        .sum());
    }

    /** Also those whose games were voided since. */
    public Stream<CompetitionEvent.GameLinked> links() {
        return entries.values().stream()
                .flatMap(round -> round.values().stream())
                .flatMap(fixture -> fixture.links().stream());
    }

    Defaults defaults() {
        return new Defaults(format(), kind(), created.options());
    }

    int lastEntrant() {
        return lastEntrant;
    }

    Collection<Member> members() {
        return members.values();
    }

    List<List<CompetitionEvent.Pairing>> schedule() {
        return schedule;
    }

    List<List<Integer>> teams() {
        return teams;
    }

    FixtureEntries entriesOf(String fixture) {
        return entries.getOrDefault(roundOf(fixture), Map.of()).getOrDefault(fixture, FixtureEntries.NONE);
    }
}
