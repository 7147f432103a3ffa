package dev.scorebook.competition.season;

import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;

/** A competition as it stands: a pure function of its own events and its games' results. */
public final class Season {
    private final Facts facts;
    private final Format.Programme programme;
    private final List<Fixture> fixtures;
    private final Set<UUID> people = new HashSet<>();

    public Season(Facts facts) {
        this.facts = facts;
        CompetitionState state = facts.state();
        programme = state.format().play(facts);
        fixtures = programme.fixtures();
        state.entrants().forEach(entrant -> people.addAll(facts.roster(entrant.number())));
        fixtures.stream()
                .flatMap(Fixture::cells)
                .map(Cell::player)
                .filter(Objects::nonNull)
                .forEach(people::add);
        if (!state.byTotals()) {
            facts.outcomes()
                    .values()
                    .forEach(game -> game.players().forEach(player -> people.add(facts.heirOf(player))));
        }
    }

    /** As it would stand after more events, and with some games as given. */
    public Season after(List<CompetitionEvent> events, Collection<Outcome> games) {
        CompetitionState state = facts.state();
        for (CompetitionEvent event : events) {
            state = state.after(event);
        }
        Map<UUID, Outcome> outcomes = new HashMap<>(facts.outcomes());
        games.forEach(game -> outcomes.put(game.game(), game));
        return new Season(new Facts(state, outcomes, facts.heirs()));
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

    public Averages averages() {
        return programme.averages();
    }

    /** Whoever is on a roster, or has a cell or a match. */
    public Set<UUID> people() {
        return people;
    }

    public Bracket bracket() {
        return programme.bracket();
    }

    /** In order of play. */
    public List<Fixture> fixtures() {
        return fixtures;
    }

    public List<Fixture> round(int round) {
        return fixtures.stream().filter(fixture -> fixture.round() == round).toList();
    }

    public Fixture fixture(String id) {
        return fixtures.stream()
                .filter(fixture -> fixture.id().equalsIgnoreCase(id))
                .findFirst()
                .orElseThrow(() -> Refusal.Code.NOT_FOUND.because(
                        "there is no fixture {0}", "경기 {0}을(를) 찾을 수 없습니다", Phrase.quote(id)));
    }

    public int rounds() {
        return Math.max(
                state().schedule().size(),
                fixtures.isEmpty() ? 1 : fixtures.get(fixtures.size() - 1).round());
    }

    public int requireRound(String field, int round) {
        return Defaults.within(field, round, 1, rounds());
    }

    /** The last in which anything has been entered, or 0. */
    public int lastRoundBegun() {
        for (int last = fixtures.size() - 1; last >= 0; last--) {
            if (fixtures.get(last).hasBegun()) {
                return fixtures.get(last).round();
            }
        }
        return 0;
    }

    /** {@code playing}, {@code finished} or {@code cancelled}. */
    public String status() {
        if (state().cancelled()) {
            return "cancelled";
        }
        boolean drawn = format().positionRounds().stream()
                .noneMatch(round -> round(round).isEmpty());
        return drawn
                        && fixtures.stream()
                                .allMatch(fixture ->
                                        !fixture.conflict() && (fixture.isFinished() || fixture.through() != null))
                ? "finished"
                : "playing";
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
        return fixtures.stream().filter(later -> reached.contains(later.key())).toList();
    }

    /** A forfeit or an absence that is known ahead does not make its round the current one. */
    public int lastRoundPlayed() {
        return fixtures().stream()
                .filter(fixture -> !fixture.games().isEmpty())
                .mapToInt(Fixture::round)
                .max()
                .orElseGet(this::lastRoundBegun);
    }

    /** What each side of a knockout's fixture has in its last game, as a bracket shows it. Empty before it begins. */
    public List<String> figures(Fixture fixture) {
        List<CompetitionEvent.GameLinked> games = fixture.games();
        return fixture.sides().stream()
                .map(side -> {
                    if (fixture.forfeit() != null) {
                        return side.is(fixture.winner()) ? "W" : "×";
                    }
                    return games.isEmpty()
                            ? ""
                            : String.valueOf(scoring().figure(facts, fixture, side, games.get(games.size() - 1)));
                })
                .toList();
    }
}
