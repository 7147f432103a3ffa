package dev.scorebook.competition.season;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class KnockoutTest {
    private static Tabletop cup(String elimination, int entrants) {
        return new Tabletop("knockout", "x01", "{'elimination': '" + elimination + "'}", entrants, 1);
    }

    @Test
    void inADoubleEliminationOfAnySizeEveryoneButTheChampionLosesTwice() {
        Random random = new Random(19);
        Set<Integer> extraMatches = new HashSet<>();
        for (int size = 3; size <= 128; size++) {
            Tabletop cup = cup("double", size);
            for (List<Fixture> due = ready(cup); !due.isEmpty(); due = ready(cup)) {
                // A round at a time, since each step works the whole bracket out again.
                List<Decision> round = due.stream()
                        .map(fixture -> Forfeits.forfeit(
                                new Rights(cup.season, Tabletop.ADMIN),
                                fixture,
                                fixture.entrants().get(random.nextInt(2)),
                                "-"))
                        .toList();
                cup.when(Decision.of(
                        round.stream().flatMap(one -> one.events().stream()).toList()));
            }
            List<StandingsRow.KnockoutRow> table = cup.standings().knockout(Integer.MAX_VALUE);
            assertThat(cup.season.status()).as("%d entrants", size).isEqualTo("finished");
            assertThat(table.subList(1, size)).allMatch(row -> row.lost() == 2 && row.rank() > 1);
            assertThat(cup.season.fixtures())
                    .hasSize(2 * size - 2 + table.get(0).lost());
            extraMatches.add(table.get(0).lost());
        }
        assertThat(extraMatches).containsExactlyInAnyOrder(0, 1);
    }

    @Test
    void aByeDoesNotStallTheLosersBracket() {
        Tabletop cup = cup("double", 5);
        cup.win("W1.2", 4);
        cup.win("W2.2", 2);
        assertThat(ready(cup))
                .extracting(fixture -> fixture.id() + fixture.entrants())
                .containsExactly("W2.1[1, 4]", "L2.1[3, 5]");
    }

    @ParameterizedTest
    @CsvSource({"1, finished, 4", "2, playing, 5"})
    void theFinalIsPlayedAgainOnlyIfTheLosersChampionWinsIt(int winner, String status, int fixtures) {
        Tabletop cup = cup("double", 3);
        cup.win("W1.2", 2);
        cup.win("W2.1", 1);
        cup.win("L2.1", 2);
        cup.win("G1.1", winner);
        assertThat(cup.season.status() + cup.season.fixtures().size()).isEqualTo(status + fixtures);
    }

    @Test
    void aCorrectedScoreWithTheSameWinnerLeavesLaterRoundsAlone() {
        Tabletop cup = cup("single", 4);
        UUID semi = cup.win("W1.1", 1);
        cup.win("W1.2", 2);
        cup.win("W2.1", 1);
        List<Fixture> before = cup.season.fixtures();
        cup.rule(semi, "60 45 WIN:0");
        assertThat(cup.season.fixtures()).isEqualTo(before);
    }

    @Test
    void aCorrectedWinnerWhoHasPlayedOnIsAConflictUntilItIsSettled() {
        Tabletop cup = cup("double", 4);
        UUID semi = cup.win("W1.1", 1);
        cup.win("W1.2", 2);
        cup.win("W2.1", 1);
        cup.rule(semi, "WIN:1");
        assertThat(cup.season.fixtures())
                .filteredOn(Fixture::conflict)
                .extracting(Fixture::id)
                .containsExactly("W1.1");
        assertThat(cup.season.fixture("L1.1").entrants())
                .as("the loser stays where the bracket put them")
                .containsExactly(4, 3);

        assertThat(cup.ask(new Change.Settle("W1.1", "replay")).events())
                .hasAtLeastOneElementOfType(CompetitionEvent.GameUnlinked.class);
        assertThat(ready(cup))
                .extracting(fixture -> fixture.id() + fixture.entrants())
                .containsExactlyInAnyOrder("W2.1[4, 2]", "L1.1[1, 3]");
    }

    @ParameterizedTest
    @ValueSource(ints = {64, 128})
    void ifTheFavouritesWinEachRoundPairsTheBestLeftWithTheWorstLeft(int size) {
        Tabletop cup = cup("single", size);
        for (int left = size; left > 1; left /= 2) {
            int sum = left + 1;
            assertThat(ready(cup))
                    .hasSize(left / 2)
                    .allMatch(fixture ->
                            fixture.entrants().get(0) + fixture.entrants().get(1) == sum);
            cup.when(Decision.of(ready(cup).stream()
                    .flatMap(fixture -> Forfeits.forfeit(
                            new Rights(cup.season, Tabletop.ADMIN),
                            fixture,
                            fixture.entrants().get(1),
                            "-")
                            .events()
                            .stream())
                    .toList()));
        }
    }

    private static List<Fixture> ready(Tabletop cup) {
        return cup.season.fixtures().stream()
                .filter(fixture -> fixture.status() == Fixture.Progress.READY)
                .toList();
    }
}
