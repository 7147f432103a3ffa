package dev.scorebook.competition.season;

import static dev.scorebook.competition.season.Tabletop.line;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.scorebook.rules.Refusal;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class TournamentTest {

    /** The lower number wins every match. */
    private static Tabletop playedOut(int entrants, int pools) {
        Tabletop league = new Tabletop("league", "x01", "{'pools': " + pools + "}", entrants, 1);
        for (Fixture fixture : league.season.fixtures()) {
            if (!fixture.isFinished()) {
                league.win(fixture.id(), Collections.min(fixture.entrants()));
            }
        }
        return league;
    }

    @Property(seed = "33", tries = 25)
    void eachPairOfAPoolMeetsOnceAndItsFirstTwoGoOnToDifferentHalves(
            @ForAll @IntRange(min = 2, max = 9) int pools, @ForAll @IntRange(max = 12) int more) {
        Tabletop league = playedOut(3 * pools + more, pools);
        CompetitionState state = league.season.state();
        assertThat(league.standings().league(1, league.season.rounds()))
                .allMatch(row -> row.played()
                        == state.pools().get(row.pool().charAt(0) - 'A').size() - 1);

        Format knockout = Format.of("knockout", Terms.NONE);
        List<Integer> seeds = Sequel.of(league.standings().of(), knockout, 2, null)
                .follows()
                .stage()
                .entrants();
        List<Integer> bracket = knockout.seedsFromTheTop(seeds.size());
        assertThat(seeds.subList(0, pools))
                .containsExactlyInAnyOrderElementsOf(
                        state.pools().stream().map(pool -> pool.get(0)).toList());
        assertThat(bracket.subList(0, bracket.size() / 2).stream()
                        .filter(seed -> seed <= seeds.size())
                        .map(seed -> state.poolOf(seeds.get(seed - 1))))
                .hasSize(pools)
                .doesNotHaveDuplicates();
    }

    @Test
    void aTieAcrossTheCutIsSplitByAnOrderAndACorrectionOutdatesTheStage() {
        Tabletop meet = new Tabletop("meet", "bowling", "{'games': 1}", 3, 1);
        meet.type("1.1", null, line(1, 1, 180), line(2, 1, 200), line(3, 1, 180));
        Format ladder = Format.of("knockout", Terms.NONE);
        assertThatExceptionOfType(Refusal.class)
                .isThrownBy(() -> Sequel.of(meet.standings().of(), ladder, 2, null))
                .withMessageStartingWith("1, 3 are level for place 2");

        Sequel chosen = Sequel.of(meet.standings().of(), ladder, 2, List.of(2, 3));
        assertThat(chosen.entrants())
                .map(team -> team.players().get(0).average())
                .containsExactly(200, 180);
        assertThat(new Cut(meet.standings().of())
                        .since(chosen.follows().stage())
                        .isEmpty())
                .isTrue();
        meet.type("1.1", "misread", line(1, 1, 181));
        assertThat(new Cut(meet.standings().of()).since(chosen.follows().stage()))
                .isEqualTo(new Cut.Difference(List.of(1), List.of(3)));
    }

    @Test
    void thoseWhoWereCalledToAStationAreNotSentToAnother() {
        Tabletop cup = new Tabletop("knockout", "x01", "{'stations': ['Window', 'Bar']}", 8, 1);
        Supplier<List<String>> calls = () -> cup.season.entered().stream()
                .filter(fixture -> !fixture.isFinished() && cup.season.stationOf(fixture) != null)
                .map(fixture -> fixture.id() + " " + cup.season.stationOf(fixture))
                .toList();
        assertThat(calls.get()).containsExactly("W1.1 Window", "W1.2 Bar");
        cup.win("W1.1", 1);
        assertThat(calls.get()).containsExactly("W1.2 Bar", "W1.3 Window");
    }

    @Test
    void thirdPlaceIsOpenUntilItIsPlayed() {
        Tabletop cup = new Tabletop("knockout", "x01", "{'thirdPlace': true}", 4, 1);
        cup.win("W1.1", 1);
        cup.win("W1.2", 3);
        cup.win("W2.1", 3);
        Supplier<List<String>> places = () -> cup.standings().knockout(2).stream()
                .map(row -> row.rank() + " " + row.entrant())
                .toList();
        assertThat(places.get()).containsExactly("1 3", "2 1", "null 2", "null 4");
        cup.win("P1.1", 4);
        assertThat(places.get()).containsExactly("1 3", "2 1", "3 4", "4 2");
        assertThat(cup.standings().of().champion()).contains("3");
    }

    @Test
    void aStepladdersClimberKeepsTheHandicapOfTheirEnteringAverage() {
        Tabletop ladder = new Tabletop(
                "knockout",
                "bowling",
                "{'elimination': 'stepladder', 'handicap': {'base': 200, 'percent': 100}}",
                3,
                1);
        ladder.ask(new Change.ChangeEntrant(
                3, false, List.of(new Member(ladder.players.get(2), 100, null, null, null, null, null)), null));
        ladder.type("S1.1", null, line(2, 1, 240), line(3, 1, 150));
        ladder.type("S2.1", null, line(1, 1, 240), line(3, 1, 150));
        assertThat(ladder.standings().knockout(2))
                .map(StandingsRow.KnockoutRow::entrant)
                .containsExactly(3, 1, 2);
    }
}
