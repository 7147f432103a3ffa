package dev.scorebook.competition.season;

import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Rules;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Rounds of pairs, and a table that goes by their points. */
record League(List<Integer> positionRounds, @Nullable Integer firstLane, int everyDays) implements Format {
    private static final List<String> OWN_RULES =
            List.of("points", "rounds", "schedule", "positionRounds", "firstLane", "everyDays");

    private static final class Tally {
        final int entrant;
        int played;
        int won;
        int lost;
        int halves;
        int against;
        int scratch;
        int total;
        int matchesWon;
        int matchesLost;

        Tally(int entrant) {
            this.entrant = entrant;
        }

        void count(Fixture fixture, Side own, Side other) {
            played++;
            won += own.is(fixture.winner()) ? 1 : 0;
            lost += other.is(fixture.winner()) ? 1 : 0;
            halves += own.halvesWon();
            against += other.halvesWon();
            scratch += own.scratch();
            total += own.total();
            matchesWon += own.matchesWon();
            matchesLost += other.matchesWon();
        }
    }

    static League of(Terms terms) {
        return new League(
                Objects.requireNonNullElse(terms.positionRounds(), List.of()),
                terms.firstLane(),
                Objects.requireNonNullElse(terms.everyDays(), 7));
    }

    @Override
    public String id() {
        return "league";
    }

    @Override
    public Phrase title() {
        return Phrase.of("League", "리그");
    }

    @Override
    public List<String> rules(Rules kind) {
        Stream<String> scoring = kind.scoresAddUp()
                ? Stream.of("games", "teamSize", "handicap", "enteringGames", "absentPenalty", "vacancyScore")
                : Stream.of("card");
        return Stream.concat(scoring, OWN_RULES.stream()).toList();
    }

    @Override
    public boolean goesByRounds() {
        return true;
    }

    @Override
    public List<List<CompetitionEvent.Pairing>> draw(List<Integer> entrants, Terms terms) {
        return Schedule.draw(entrants, terms);
    }

    @Override
    public List<Section> sheet(SheetParts parts, int round) {
        return new LeagueSheet(parts, this, round).sections();
    }

    @Override
    public Programme play(Facts facts) {
        List<List<CompetitionEvent.Pairing>> schedule = facts.state().schedule();
        List<Drawn> all = new ArrayList<>();
        for (int round = 1; round <= schedule.size(); round++) {
            int number = 0;
            for (CompetitionEvent.Pairing pairing : schedule.get(round - 1)) {
                all.add(drawn(facts, new FixtureId.InRound(round, ++number), pairing));
            }
        }
        return Drawn.play(facts, all);
    }

    private Drawn drawn(Facts facts, FixtureId.InRound id, CompetitionEvent.Pairing pairing) {
        Scoring scoring = facts.state().scoring(id.round());
        FixtureEntries entries = facts.state().entriesOf(id);
        Function<@Nullable Integer, Side> side = entrant -> entrant == null || entrant.equals(entries.forfeit())
                ? Side.of(entrant)
                : scoring.side(facts, entries, entrant, scoring.slots());
        Integer lanes = firstLane == null ? null : Integer.valueOf(firstLane + 2 * pairing.lanes());
        return new Drawn(
                id, id.round(), entries, List.of(side.apply(pairing.first()), side.apply(pairing.second())), lanes);
    }

    /** Only finished fixtures count, and by wins no bye does. */
    @Override
    public List<StandingsRow.LeagueRow> table(Standings standings, int fromRound, int round) {
        Season season = standings.season();
        boolean byTotals = season.state().byTotals();
        Map<Integer, Tally> tallies = new TreeMap<>();
        season.state().numbers().forEach(entrant -> tallies.put(entrant, new Tally(entrant)));
        for (Fixture fixture : season.fixtures()) {
            if (fixture.isFinished()
                    && fixture.round() >= fromRound
                    && fixture.round() <= round
                    && (byTotals || fixture.entrants().size() == 2)) {
                for (int index = 0; index < fixture.entrants().size(); index++) {
                    Tally own = tallies.get(fixture.entrants().get(index));
                    if (own != null) {
                        own.count(
                                fixture,
                                fixture.sides().get(index),
                                fixture.sides().get(1 - index));
                    }
                }
            }
        }
        return Standings.ranked(
                tallies.values(),
                Comparator.<Tally>comparingInt(one -> -one.halves)
                        .thenComparingInt(one -> one.matchesLost - one.matchesWon - one.total),
                (rank, one) -> new StandingsRow.LeagueRow(
                        rank,
                        one.entrant,
                        standings.names().apply(one.entrant),
                        one.played,
                        one.won,
                        one.played - one.won - one.lost,
                        one.lost,
                        Side.points(one.halves),
                        Side.points(one.against),
                        Standings.onlyIf(byTotals, one.scratch),
                        Standings.onlyIf(byTotals, one.total),
                        Standings.onlyIf(!byTotals, one.matchesWon),
                        Standings.onlyIf(!byTotals, one.matchesLost)));
    }
}
