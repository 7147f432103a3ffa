package dev.scorebook.competition.season;

import static dev.scorebook.competition.season.Tabletop.only;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class LeaguePropertiesTest {
    private static final String RULES =
            "{'games': 2, 'rounds': 4, 'positionRounds': [3], 'handicap': {'base': 210, 'percent': 90},"
                    + " 'points': {'game': 2, 'playerGame': 1, 'playerSeries': 1}}";

    /** @param turn orders the corrections */
    record Score(Object truth, Object slip, boolean byRuling, int turn) {}

    /** @param forfeit the side that gave it up, and likewise {@code mistaken} the one that was first thought to; 2 or more for neither */
    record Night(List<Score> scores, int forfeit, int mistaken) {}

    @Provide
    Arbitrary<List<Night>> nights() {
        Arbitrary<Object> pins = Arbitraries.of("absent", 100, 120, 140, 160, 180, 200);
        Arbitrary<Score> score = Combinators.combine(pins, pins, Arbitraries.of(true, false), Arbitraries.integers())
                .as(Score::new);
        Arbitrary<Integer> side = Arbitraries.of(0, 1, 2, 3, 4);
        return Combinators.combine(score.list().ofSize(8), side, side)
                .as(Night::new)
                .list()
                .ofSize(8);
    }

    @Property(seed = "18", tries = 100)
    void theTableAfterAnyCorrectionsIsThatOfTheTrueScoresAndForfeitsAlone(
            @ForAll @IntRange(min = 3, max = 4) int teams, @ForAll("nights") List<Night> nights) {
        Tabletop ruled = new Tabletop("league", "bowling", RULES, teams, 2);
        Tabletop right = new Tabletop("league", "bowling", RULES, teams, 2);

        play(ruled, right, nights.subList(0, 4));
        ruled.ask(new Change.DrawRound(3));
        right.ask(new Change.DrawRound(3));
        play(ruled, right, nights.subList(4, 8));

        assertThat(ruled.season.round(3).stream().flatMap(fixture -> fixture.entrants().stream()))
                .as("first meets second, and third fourth or the bye")
                .containsExactlyElementsOf(right.standings().league(1, 2).stream()
                        .map(StandingsRow.LeagueRow::entrant)
                        .toList());
        assertThat(ruled.standings().league(1, 4))
                .isEqualTo(right.standings().league(1, 4))
                .allMatch(row -> row.played() == 4);
        assertThat(ruled.season.status()).isEqualTo("finished");
    }

    /** The next unfinished fixtures, one for each night: with slips that are then mended, and without. */
    private static void play(Tabletop ruled, Tabletop right, List<Night> nights) {
        List<Fixture> due = ruled.season.fixtures().stream()
                .filter(fixture -> !fixture.isFinished())
                .toList();
        List<Map.Entry<Integer, Runnable>> corrections = new ArrayList<>();
        List<Change> forfeits = new ArrayList<>();
        for (int index = 0; index < nights.size(); index++) {
            Fixture fixture = due.get(index);
            Night night = nights.get(index);
            Change.Forfeit forfeit = forfeit(fixture, night.forfeit());
            right.ask(forfeit);
            forfeits.addAll(List.of(forfeit(fixture, night.mistaken()), forfeit(fixture, 2), forfeit));
            Iterator<Score> scores = night.scores().iterator();
            for (Cell cell : fixture.cells().toList()) {
                Score score = scores.next();
                if (!Objects.equals(forfeit.entrant(), cell.at().entrant())) {
                    right.type(fixture.id(), null, only(cell.at(), score.truth()));
                }
                Decision slip = ruled.type(fixture.id(), null, only(cell.at(), score.slip()));
                Runnable correction = score.byRuling() && !slip.games().isEmpty() && score.truth() instanceof Integer
                        ? () -> ruled.rule(slip.games().get(0).outcome().game(), Tabletop.total(score.truth()))
                        : () -> ruled.type(fixture.id(), "wrong", only(cell.at(), score.truth()));
                corrections.add(Map.entry(score.turn(), correction));
            }
        }
        corrections.stream()
                .sorted(Map.Entry.comparingByKey())
                .forEach(one -> one.getValue().run());
        forfeits.forEach(ruled::ask);
    }

    private static Change.Forfeit forfeit(Fixture fixture, int side) {
        List<Integer> entrants = fixture.entrants();
        return new Change.Forfeit(fixture.id(), entrants.size() == 2 && side < 2 ? entrants.get(side) : null);
    }
}
