package dev.scorebook.competition.season;

import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Rules;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A competition's own events, folded. It is immutable: only a fresh copy is ever written to. */
public final class CompetitionState {
    public static final Phrase NOUN = Phrase.of("competition", "대회");

    /**
     * @param label what its name, if it has one, is kept under
     * @param pool the one that it was entered for
     * @param since the version that brought this roster
     * @param before as it was until then
     */
    public record Entrant(
            int number,
            UUID label,
            List<UUID> players,
            @Nullable String pool,
            int since,
            @Nullable Entrant before) {
        List<UUID> playersAt(int version) {
            Entrant then = this;
            while (then.before != null && then.since > version) {
                then = then.before;
            }
            return then.players;
        }
    }

    private record InForce(Terms terms, Scoring scoring) {}

    private final UUID id;
    private final CompetitionEvent.CompetitionCreated created;
    private int version = 1;
    private int arranged = 1;
    private boolean cancelled;
    private int lastEntrant;
    private SortedMap<Integer, Entrant> entrants = new TreeMap<>();
    private Set<Integer> withdrawn = Set.of();
    private Notes notes = Notes.NONE;
    private Format format;

    /** By the round from which they hold. */
    private NavigableMap<Integer, InForce> rules = new TreeMap<>();

    private List<List<CompetitionEvent.Pairing>> schedule = List.of();
    private List<CompetitionEvent.RulesChanged> changes = List.of();
    private Calendar calendar;
    private List<List<Integer>> teams = List.of();
    private List<List<Integer>> pools = List.of();

    /** By round and then by fixture, so that an event copies one round of a season and not all of it. */
    private Map<String, Map<FixtureId, FixtureEntries>> entries = Map.of();

    public CompetitionState(UUID id, CompetitionEvent.CompetitionCreated created) {
        this.id = id;
        this.created = created;
        format = Format.of(created.format(), Terms.NONE);
        rules.put(0, inForce(Terms.NONE));
        calendar = new Calendar(LocalDate.parse(created.startsOn()), format.everyDays(), Map.of(), Map.of());
    }

    private CompetitionState(CompetitionState before) {
        id = before.id;
        created = before.created;
        version = before.version;
        arranged = before.arranged;
        cancelled = before.cancelled;
        lastEntrant = before.lastEntrant;
        entrants = before.entrants;
        withdrawn = before.withdrawn;
        notes = before.notes;
        format = before.format;
        rules = before.rules;
        schedule = before.schedule;
        changes = before.changes;
        calendar = before.calendar;
        teams = before.teams;
        pools = before.pools;
        entries = before.entries;
    }

    public CompetitionState after(CompetitionEvent event) {
        CompetitionState next = new CompetitionState(this);
        next.version++;
        next.take(event);
        return next;
    }

    private void take(CompetitionEvent event) {
        if (event instanceof CompetitionEvent.GameLinked link) {
            change(link.fixture(), was -> was.with(link, version));
        } else if (event instanceof CompetitionEvent.CellsTyped typed) {
            notes = notes.replacing(version, typed.players());
            arranged = typed.players().isEmpty() ? arranged : version;
            change(typed.fixture(), was -> was.with(typed.cells(), version));
        } else if (event instanceof CompetitionEvent.GameUnlinked unlinked) {
            change(unlinked.fixture(), was -> was.without(unlinked.game()));
        } else if (event instanceof CompetitionEvent.LineupSet lineup) {
            change(lineup.fixture(), was -> was.with(lineup));
        } else if (event instanceof CompetitionEvent.FixtureBegan began) {
            change(began.fixture(), was -> was.begunBy(began, version));
        } else if (event instanceof CompetitionEvent.FixtureForfeited forfeit) {
            change(forfeit.fixture(), was -> was.forfeitedBy(forfeit.entrant(), forfeit.also()));
            change(forfeit.fixture(), was -> forfeit.entrant() == null ? was.sparing(withdrawn, true) : was);
        } else if (event instanceof CompetitionEvent.ConflictSettled settled) {
            change(settled.fixture(), was -> was.keptBy(settled.cleared().isEmpty() ? settled : null));
            settled.cleared().forEach(fixture -> change(fixture, was -> FixtureEntries.NONE));
        } else if (!(event instanceof CompetitionEvent.NameChanged || event instanceof CompetitionEvent.ReasonGiven)) {
            arranged = version;
            arrange(event);
        }
    }

    private void arrange(CompetitionEvent event) {
        if (event instanceof CompetitionEvent.EntrantAdded added) {
            lastEntrant = added.entrant();
            enterForTheSeason(added.entrant(), added.label(), added.pool(), added.players());
        } else if (event instanceof CompetitionEvent.RosterReplaced replaced) {
            enterForTheSeason(replaced.entrant(), entrant(replaced.entrant()).label(), null, replaced.players());
        } else if (event instanceof CompetitionEvent.RosterChanged changed) {
            Entrant was = entrant(changed.entrant());
            enter(new Entrant(was.number(), was.label(), changed.players(), was.pool(), version, was));
        } else if (event instanceof CompetitionEvent.PlayerNoted noted) {
            notes = notes.with(version, noted);
        } else if (event instanceof CompetitionEvent.EntrantWithdrawn removed) {
            entrants = new TreeMap<>(entrants);
            entrants.remove(removed.entrant());
        } else if (event instanceof CompetitionEvent.EntrantRetired retired) {
            withdrawn = new HashSet<>(withdrawn);
            withdrawn.add(retired.entrant());
            retired.begun().forEach(fixture -> change(fixture, was -> was.sparing(List.of(retired.entrant()), true)));
        } else if (event instanceof CompetitionEvent.EntrantReturned returned) {
            withdrawn = new HashSet<>(withdrawn);
            withdrawn.remove(returned.entrant());
            entered()
                    .filter(fixture -> entriesOf(fixture).spared().contains(returned.entrant()))
                    .toList()
                    .forEach(fixture -> change(fixture.text(), was -> was.sparing(List.of(returned.entrant()), false)));
        } else if (event instanceof CompetitionEvent.FixturesDrawn drawn) {
            format = Format.of(created.format(), drawn.rules());
            rules = new TreeMap<>(Map.of(0, inForce(drawn.rules().upcast())));
            changes.forEach(this::amend);
            calendar = calendar.drawn(format.everyDays());
            schedule = drawn.rounds();
            pools = Objects.requireNonNullElse(drawn.pools(), List.of());
            entries = Map.of();
        } else if (event instanceof CompetitionEvent.PositionRoundDrawn drawn) {
            schedule = new ArrayList<>(schedule);
            schedule.set(drawn.round() - 1, drawn.pairings());
        } else if (event instanceof CompetitionEvent.RoundMoved moved) {
            calendar = calendar.with(moved);
        } else if (event instanceof CompetitionEvent.FixtureMoved moved) {
            calendar = calendar.with(moved);
        } else if (event instanceof CompetitionEvent.RulesChanged changed) {
            changes = Stream.concat(changes.stream(), Stream.of(changed)).toList();
            amend(changed);
        } else if (event instanceof CompetitionEvent.TeamsDrawn drawn) {
            teams = drawn.teams();
        } else if (event instanceof CompetitionEvent.CompetitionCancelled) {
            cancelled = true;
        } else {
            throw new IllegalArgumentException("a competition is created once");
        }
    }

    private void amend(CompetitionEvent.RulesChanged change) {
        rules = new TreeMap<>(rules);
        rules.put(change.fromRound(), inForce(change.fromRound()));
        rules.tailMap(change.fromRound())
                .replaceAll((round, was) -> inForce(was.terms().changedBy(change.rules(), change.noHandicap())));
    }

    private InForce inForce(Terms terms) {
        return new InForce(terms, Scoring.of(kind(), terms));
    }

    private InForce inForce(int round) {
        return rules.floorEntry(round).getValue();
    }

    private void enterForTheSeason(int number, UUID label, @Nullable String pool, List<Member> players) {
        enter(new Entrant(number, label, players.stream().map(Member::player).toList(), pool, version, null));
        notes = notes.replacing(version, players);
    }

    private void enter(Entrant entrant) {
        entrants = new TreeMap<>(entrants);
        entrants.put(entrant.number(), entrant);
    }

    private void change(String stored, UnaryOperator<FixtureEntries> change) {
        FixtureId fixture = FixtureId.of(stored);
        Map<FixtureId, FixtureEntries> round = new HashMap<>(entries.getOrDefault(fixture.stage(), Map.of()));
        round.put(fixture, change.apply(entriesOf(fixture)));
        entries = new HashMap<>(entries);
        entries.put(fixture.stage(), round);
    }

    public UUID id() {
        return id;
    }

    public int version() {
        return version;
    }

    /** The version of the last event that can bear on every fixture, and not just on one. */
    public int arranged() {
        return arranged;
    }

    /** Of a league. */
    public int fixturesDrawn() {
        return schedule.stream().mapToInt(List::size).sum();
    }

    /** The entrants of each, from A on. Empty where there are none. */
    public List<List<Integer>> pools() {
        return pools;
    }

    public @Nullable String poolOf(int entrant) {
        return IntStream.range(0, pools.size())
                .filter(index -> pools.get(index).contains(entrant))
                .mapToObj(Pools::letter)
                .findFirst()
                .orElse(null);
    }

    /** The entrants who left midway. */
    public Set<Integer> withdrawn() {
        return withdrawn;
    }

    public CompetitionEvent.CompetitionCreated created() {
        return created;
    }

    public Format format() {
        return format;
    }

    public Rules kind() {
        return Kinds.named(created.kind());
    }

    public boolean byTotals() {
        return kind().scoresAddUp();
    }

    public boolean takesRuleChanges() {
        return !defaults().changeable().isEmpty();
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

    /** Those in force in a round, as they are stored and shown. */
    public Terms terms(int round) {
        return inForce(round).terms();
    }

    Scoring scoring(int round) {
        return inForce(round).scoring();
    }

    public List<CompetitionEvent.RulesChanged> changes() {
        return changes;
    }

    public LocalDate dateOf(int round) {
        return calendar.dateOf(round);
    }

    /** Also those whose games were voided since. */
    public Stream<CompetitionEvent.GameLinked> links() {
        return entries.values().stream()
                .flatMap(round -> round.values().stream())
                .flatMap(fixture -> fixture.links().stream());
    }

    Defaults defaults() {
        return new Defaults(format, kind(), created.options());
    }

    List<Integer> numbers() {
        return List.copyOf(entrants.keySet());
    }

    List<Integer> rosterSizes() {
        return entrants().stream().map(entrant -> entrant.players().size()).toList();
    }

    int lastEntrant() {
        return lastEntrant;
    }

    Notes notes() {
        return notes;
    }

    Calendar calendar() {
        return calendar;
    }

    /** The fixtures that anything has been entered for, a date of their own too. */
    Stream<FixtureId> entered() {
        return Stream.concat(
                entries.values().stream().flatMap(round -> round.keySet().stream()),
                calendar.ownDates().keySet().stream());
    }

    List<List<CompetitionEvent.Pairing>> schedule() {
        return schedule;
    }

    List<List<Integer>> teams() {
        return teams;
    }

    FixtureEntries entriesOf(FixtureId fixture) {
        return entries.getOrDefault(fixture.stage(), Map.of()).getOrDefault(fixture, FixtureEntries.NONE);
    }
}
