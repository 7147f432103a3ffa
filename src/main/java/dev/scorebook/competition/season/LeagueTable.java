package dev.scorebook.competition.season;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A league's table over some of its rounds. Only finished fixtures count, and by wins no bye does. */
final class LeagueTable {
    private static final class Tally {
        final int entrant;
        /** The halves of points taken from each opponent. */
        final Map<Integer, Integer> takenFrom = new HashMap<>();

        int played;
        int won;
        int lost;
        int halves;
        int against;
        int scratch;
        int total;
        int matchesWon;
        int matchesLost;
        int legsWon;
        int legsLost;

        Tally(int entrant) {
            this.entrant = entrant;
        }
    }

    private final Standings standings;
    private final CompetitionState state;
    private final Map<Integer, Tally> tallies = new TreeMap<>();

    LeagueTable(Standings standings, int fromRound, int round) {
        this.standings = standings;
        this.state = standings.season().state();
        state.numbers().forEach(entrant -> tallies.put(entrant, new Tally(entrant)));
        for (Fixture fixture : standings.season().entered()) {
            if (fixture.isFinished()
                    && fixture.round() >= fromRound
                    && fixture.round() <= round
                    && (state.byTotals() || fixture.entrants().size() == 2)) {
                count(fixture, fixture.sides().get(0), fixture.sides().get(1));
                count(fixture, fixture.sides().get(1), fixture.sides().get(0));
            }
        }
    }

    private void count(Fixture fixture, Side own, Side other) {
        Tally tally = own.entrant() == null ? null : tallies.get(own.entrant());
        if (tally == null) {
            return;
        }
        boolean nobodyCame = fixture.forfeits().size() == 2
                || (other.entrant() == null
                        && fixture.isForfeitedBy(own)
                        && state.withdrawn().contains(tally.entrant));
        tally.played++;
        tally.won += own.is(fixture.winner()) ? 1 : 0;
        tally.lost += nobodyCame || other.is(fixture.winner()) ? 1 : 0;
        tally.halves += own.halvesWon();
        tally.against += other.halvesWon();
        tally.scratch += own.scratch();
        tally.total += own.total();
        tally.matchesWon += own.matchesWon();
        tally.matchesLost += nobodyCame ? fixture.slots() : other.matchesWon();
        tally.legsWon += own.legsWon();
        tally.legsLost += other.legsWon();
        tally.takenFrom.merge(
                Objects.requireNonNullElse(other.entrant(), Fixture.NOBODY), own.halvesWon(), Integer::sum);
    }

    /** One pool after the other. */
    List<StandingsRow.LeagueRow> rows() {
        return (state.pools().isEmpty() ? List.of(state.numbers()) : state.pools())
                .stream().flatMap(pool -> rows(pool).stream()).toList();
    }

    private List<StandingsRow.LeagueRow> rows(List<Integer> pool) {
        List<List<Tally>> places = split(
                pool.stream()
                        .flatMap(entrant -> Stream.ofNullable(tallies.get(entrant)))
                        .toList(),
                tally -> tally.halves);
        for (String id : Objects.requireNonNull(state.terms(1).tieBreaks())) {
            places = places.stream()
                    .flatMap(level -> split(level, tally -> figure(TieBreak.named(id), tally, level)).stream())
                    .toList();
        }
        List<StandingsRow.LeagueRow> rows = new ArrayList<>();
        for (List<Tally> level : places) {
            int rank = rows.size() + 1;
            level.forEach(tally -> rows.add(row(rank, tally)));
        }
        return rows;
    }

    /** Into those with the same figure, the highest first. */
    private static List<List<Tally>> split(List<Tally> level, Function<Tally, Integer> figure) {
        return List.copyOf(level.stream()
                .collect(Collectors.groupingBy(figure, TreeMap::new, Collectors.toList()))
                .descendingMap()
                .values());
    }

    private static int figure(TieBreak tieBreak, Tally tally, List<Tally> level) {
        return switch (tieBreak) {
            case TOTAL -> tally.total;
            case MATCH_DIFFERENCE -> tally.matchesWon - tally.matchesLost;
            case LEG_DIFFERENCE -> tally.legsWon - tally.legsLost;
            case LEGS_WON -> tally.legsWon;
            case WON -> tally.won;
            case HEAD_TO_HEAD ->
                level.stream()
                        .mapToInt(other -> tally.takenFrom.getOrDefault(other.entrant, 0))
                        .sum();
        };
    }

    private StandingsRow.LeagueRow row(int rank, Tally tally) {
        boolean byTotals = state.byTotals();
        return new StandingsRow.LeagueRow(
                rank,
                tally.entrant,
                standings.names().apply(tally.entrant),
                tally.played,
                tally.won,
                tally.played - tally.won - tally.lost,
                tally.lost,
                Side.points(tally.halves),
                Side.points(tally.against),
                Standings.onlyIf(byTotals, tally.scratch),
                Standings.onlyIf(byTotals, tally.total),
                Standings.onlyIf(!byTotals, tally.matchesWon),
                Standings.onlyIf(!byTotals, tally.matchesLost),
                Standings.onlyIf(!byTotals, tally.legsWon),
                Standings.onlyIf(!byTotals, tally.legsLost),
                state.withdrawn().contains(tally.entrant),
                state.poolOf(tally.entrant));
    }
}
