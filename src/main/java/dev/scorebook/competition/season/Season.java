package dev.scorebook.competition.season;

import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Table;
import java.time.LocalDate;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A competition as it stands: a pure function of its own events and its games' results. */
public final class Season {
    private final Facts facts;
    private final Programme programme;
    private final List<Fixture> entered;

    public Season(Facts facts) {
        this(facts, null, null);
    }

    private Season(Facts facts, @Nullable Programme earlier, @Nullable Set<UUID> changed) {
        this.facts = facts;
        programme = facts.state().format().play(facts, earlier, changed);
        entered = programme.entered();
    }

    /** @param later with the same events as this one's, and perhaps more. What they leave as it was is not worked out again */
    public Season after(Facts later) {
        return new Season(later, programme, null);
    }

    /** As it would stand after more events, and with some games as given. */
    public Season after(List<CompetitionEvent> events, Collection<Outcome> games) {
        CompetitionState state = facts.state();
        Set<UUID> changed = games.stream().map(Outcome::game).collect(Collectors.toCollection(HashSet::new));
        for (CompetitionEvent event : events) {
            state = state.after(event);
            if (event instanceof CompetitionEvent.GameLinked link) {
                changed.remove(link.game());
            }
        }
        Map<UUID, Outcome> outcomes = new HashMap<>(facts.outcomes());
        games.forEach(game -> outcomes.put(game.game(), game));
        return new Season(new Facts(state, outcomes, facts.heirs()), programme, changed);
    }

    public Facts facts() {
        return facts;
    }

    public CompetitionState state() {
        return facts.state();
    }

    public Format format() {
        return state().format();
    }

    /** As of the first round. Later rules change only what a score is worth. */
    Scoring scoring() {
        return state().scoring(1);
    }

    public boolean hasVacancies() {
        return scoring() instanceof ByTotals totals && totals.absence() != null;
    }

    public Match match(int slot) {
        return scoring().match(state(), slot);
    }

    /** What a game of that slot is played on, by this many. */
    public Table table(int slot, int seats) {
        return scoring().table(match(slot), seats);
    }

    /** Whose turn it is in a slot, in order of seat: by the line-ups, or by the empty cells. */
    public List<UUID> usualPlayers(Fixture fixture, int slot) {
        return scoring().usualPlayers(new Scoring.Slot(this, fixture, slot, UUID::toString));
    }

    public Averages averages() {
        return programme.averages();
    }

    /** Whoever is on a roster, or has a cell or a match. */
    public Set<UUID> people() {
        Set<UUID> people = new HashSet<>();
        for (CompetitionState.Entrant entrant : state().entrants()) {
            for (CompetitionState.Entrant then = entrant; then != null; then = then.before()) {
                then.players().forEach(player -> people.add(facts.heirOf(player)));
            }
        }
        state().notes().byPlayer().keySet().forEach(player -> people.add(facts.heirOf(player)));
        entered.stream()
                .flatMap(Fixture::cells)
                .map(Cell::player)
                .filter(Objects::nonNull)
                .forEach(people::add);
        if (!state().byTotals()) {
            facts.outcomes()
                    .values()
                    .forEach(game -> game.players().forEach(player -> people.add(facts.heirOf(player))));
        }
        return people;
    }

    public Bracket bracket() {
        return programme.bracket();
    }

    /** In order of play. A league's that are still to be played are made for each call, so {@link #entered} costs less. */
    public List<Fixture> fixtures() {
        return IntStream.rangeClosed(1, rounds())
                .mapToObj(this::round)
                .flatMap(List::stream)
                .toList();
    }

    /** The same, but for those of a league in which nothing has happened. */
    public List<Fixture> entered() {
        return entered;
    }

    public List<Fixture> round(int round) {
        return programme.round(round);
    }

    public Fixture fixture(String id) {
        return FixtureId.named(id)
                .flatMap(programme::find)
                .orElseThrow(() -> Refusal.Code.NOT_FOUND.because(
                        "there is no fixture {0}", "경기 {0}을(를) 찾을 수 없습니다", Phrase.quote(id)));
    }

    Optional<Fixture> find(FixtureId id) {
        return programme.find(id);
    }

    /** The cells of a round that someone has filled. */
    Stream<Cell> enteredIn(int round) {
        return entered.stream()
                .filter(fixture -> fixture.round() == round)
                .flatMap(Fixture::cells)
                .filter(Cell::entered);
    }

    public Phrase titleOf(Fixture fixture) {
        return format().titleOf(fixture, bracket());
    }

    /** The board or lanes that a knockout's fixture is called to, or was played at. */
    public @Nullable String stationOf(Fixture fixture) {
        return programme.stations().get(fixture.key());
    }

    public @Nullable String poolOf(Fixture fixture) {
        return fixture.entrants().isEmpty()
                ? null
                : state().poolOf(fixture.entrants().get(0));
    }

    public LocalDate dateOf(Fixture fixture) {
        return state().calendar().dateOf(fixture.key(), fixture.round());
    }

    /** The team as it then was. */
    public List<UUID> rosterIn(int entrant, int round) {
        return facts.rosterAt(entrant, versionIn(round, entrant));
    }

    /** The version at which an entrant's fixture of a round began. Without one, that at which the round did, if it is past. */
    int versionIn(int round, int entrant) {
        int first = Occasion.NOT_BEGUN;
        for (Fixture fixture : entered) {
            if (fixture.round() == round) {
                int begunAt = facts.begunAt(state().entriesOf(fixture.key()));
                if (begunAt != Occasion.NOT_BEGUN && fixture.entrants().contains(entrant)) {
                    return begunAt;
                }
                first = Math.min(first, begunAt);
            }
        }
        return round < lastRoundPlayed() ? first : Occasion.NOT_BEGUN;
    }

    public int rounds() {
        return programme.rounds();
    }

    public int requireRound(String field, int round) {
        return Defaults.within(field, round, 1, rounds());
    }

    /** The last in which anything has been entered, or 0. */
    public int lastRoundBegun() {
        return lastRound(Fixture::hasBegun);
    }

    /** {@code playing}, {@code finished} or {@code cancelled}. */
    public String status() {
        if (state().cancelled()) {
            return "cancelled";
        }
        // From the end, where a season that is under way has the first fixture that is not over.
        for (int round = rounds(); round > 0; round--) {
            List<Fixture> fixtures = round(round);
            if ((fixtures.isEmpty() && format().positionRounds().contains(round))
                    || fixtures.stream()
                            .anyMatch(fixture ->
                                    fixture.conflict() || !(fixture.isFinished() || fixture.through() != null))) {
                return "playing";
            }
        }
        return "finished";
    }

    /** The fixtures that a knockout's fixture feeds, directly or not, in order of play. */
    public List<Fixture> downstreamOf(Fixture fixture) {
        Set<FixtureId> reached = new HashSet<>();
        bracket().fedBy(fixture.key()).forEach(fed -> reached.add(fed.id()));
        for (Bracket.Tie tie : bracket().ties()) {
            if (reached.contains(tie.id())) {
                bracket().fedBy(tie.id()).forEach(fed -> reached.add(fed.id()));
            }
        }
        return entered.stream().filter(later -> reached.contains(later.key())).toList();
    }

    /** A forfeit or an absence that is known ahead does not make its round the current one. */
    public int lastRoundPlayed() {
        int last = lastRound(fixture -> !fixture.games().isEmpty());
        return last > 0 ? last : lastRoundBegun();
    }

    private int lastRound(Predicate<Fixture> test) {
        for (int last = entered.size() - 1; last >= 0; last--) {
            if (test.test(entered.get(last))) {
                return entered.get(last).round();
            }
        }
        return 0;
    }

    /** What each side of a knockout's fixture has in its last game, as a bracket shows it. Empty before it begins. */
    public List<String> figures(Fixture fixture) {
        List<CompetitionEvent.GameLinked> games = fixture.games();
        return fixture.sides().stream()
                .map(side -> {
                    if (fixture.isFinished() && fixture.isUnopposed()) {
                        return side.is(fixture.winner()) ? "W" : fixture.isForfeitedBy(side) ? "×" : "";
                    }
                    return games.isEmpty()
                            ? ""
                            : String.valueOf(scoring().figure(facts, fixture, side, games.get(games.size() - 1)));
                })
                .toList();
    }
}
