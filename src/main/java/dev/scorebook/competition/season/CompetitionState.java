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
import java.util.NavigableMap;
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

    private record InForce(Terms terms, Scoring scoring) {}

    private final UUID id;
    private final CompetitionEvent.CompetitionCreated created;
    private int version = 1;
    private boolean cancelled;
    private int lastEntrant;
    private SortedMap<Integer, Entrant> entrants = new TreeMap<>();
    private Map<UUID, Member> members = Map.of();
    private Format format;

    /** By the round from which they hold. */
    private NavigableMap<Integer, InForce> rules = new TreeMap<>();

    private List<List<CompetitionEvent.Pairing>> schedule = List.of();
    private List<CompetitionEvent.RulesChanged> changes = List.of();
    private Map<Integer, Long> daysMoved = Map.of();
    private List<List<Integer>> teams = List.of();

    /** By round and then by fixture, so that an event copies one round of a season and not all of it. */
    private Map<String, Map<FixtureId, FixtureEntries>> entries = Map.of();

    public CompetitionState(UUID id, CompetitionEvent.CompetitionCreated created) {
        this.id = id;
        this.created = created;
        format = Format.of(created.format(), Terms.NONE);
        rules.put(0, inForce(Terms.NONE));
    }

    private CompetitionState(CompetitionState before) {
        id = before.id;
        created = before.created;
        version = before.version;
        cancelled = before.cancelled;
        lastEntrant = before.lastEntrant;
        entrants = before.entrants;
        members = before.members;
        format = before.format;
        rules = before.rules;
        schedule = before.schedule;
        changes = before.changes;
        daysMoved = before.daysMoved;
        teams = before.teams;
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
            format = Format.of(created.format(), drawn.rules());
            rules = new TreeMap<>(Map.of(0, inForce(drawn.rules())));
            changes.forEach(this::amend);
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
            amend(changed);
        } else if (event instanceof CompetitionEvent.TeamsDrawn drawn) {
            teams = drawn.teams();
        } else if (event instanceof CompetitionEvent.CompetitionCancelled) {
            cancelled = true;
        } else if (!(event instanceof CompetitionEvent.NameChanged)) {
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
        return LocalDate.parse(created.startsOn())
                .plusDays((round - 1L) * format.everyDays())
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

    Collection<Member> members() {
        return members.values();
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
