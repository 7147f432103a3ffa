package dev.scorebook.competition.season;

import static dev.scorebook.competition.season.Tabletop.line;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.LocalDate;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LeagueTest {
    private final Tabletop league = new Tabletop(
            "league",
            "bowling",
            "{'games': 2, 'rounds': 2, 'handicap': {'base': 200, 'percent': 100}, 'points': {'playerGame': 1}}",
            2,
            1);

    @Test
    void typingALineStartsAGameForEachScoreAndLinksIt() {
        Decision decided = league.type("1.1", null, line(1, 1, 150, "X ".repeat(12)));

        assertThat(decided.events())
                .hasOnlyElementsOfType(CompetitionEvent.GameLinked.class)
                .hasSize(2);
        assertThat(decided.games())
                .extracting(game -> game.outcome().results().get(0) + " " + ((Decision.Start) game).day())
                .containsExactly("150 2026-01-06", "300 2026-01-06");
    }

    @Test
    void sendingWhatACellHoldsDecidesNothing() {
        league.type("1.1", null, line(1, 1, "X ".repeat(12), "absent"));
        assertThat(league.type("1.1", null, line(1, 1, 300, "Absent")).events()).isEmpty();
    }

    @Test
    void aFilledCellChangesOnlyWithAReasonWhichItsGameThenShows() {
        league.type("1.1", null, line(1, 1, 150, 160));
        assertThatThrownBy(() -> league.type("1.1", null, line(1, 1, 151)))
                .hasMessage("P1, game 1: it already holds 150, and changing that needs a reason");

        assertThat(league.type("1.1", "misread", line(1, 1, 151, "absent")).games())
                .extracting(game -> game.getClass().getSimpleName())
                .containsExactly("Correct", "MakeVoid");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            total:301 | P2, game 2:
            X X X     | P2, game 2: "X X X" is not a whole game
            ''        | P2, game 2:
            """)
    void aBadScoreNamesTheBowlerAndTheGame(String score, String refusal) {
        assertThatThrownBy(() -> league.type("1.1", null, line(2, 1, 150, score)))
                .hasMessageStartingWith(refusal);
    }

    @Test
    void aTieHalvesAPointAndAnAbsenteeWinsNone() {
        league.type("1.1", null, line(1, 1, 150, "absent"), line(2, 1, 160, 100));
        // With handicap, 200 and 190 against 230 and 170. The absentee's higher game goes to nobody.
        assertThat(league.season.fixture("1.1").sides())
                .extracting(side -> side.totals() + " " + side.points())
                .containsExactly("[200, 190] 0", "[230, 170] 3");

        league.type("2.1", null, line(1, 1, 150, 150), line(2, 1, 130, 131));
        assertThat(league.standings().league(2, 2))
                .extracting(row -> row.entrant() + " " + row.points())
                .containsExactly("2 4", "1 1");
    }

    @Test
    void aLongerRosterLeavesFinishedFixturesAsTheyAre() {
        Tabletop pairs = new Tabletop("league", "bowling", "{'games': 1, 'teamSize': 2, 'rounds': 2}", 2, 1);
        pairs.type("1.1", null, line(1, 1, 150), line(2, 1, 140));
        pairs.ask(new Change.ChangeEntrant(
                1, false, List.of(Member.plain(pairs.newPlayer()), Member.plain(pairs.newPlayer())), null));

        assertThat(pairs.season.fixture("1.1").sides().get(0).cells().map(cell -> cell.status() + " " + cell.score()))
                .containsExactly("PLAYED 150", "VACANT 120");
        assertThat(pairs.season
                        .fixture("2.1")
                        .cells()
                        .filter(cell -> cell.at().entrant() == 1)
                        .map(Cell::status))
                .containsOnly(CellStatus.EMPTY);
    }

    @Test
    void aHolidayMovesLaterRoundsAndARuleHoldsFromItsRound() {
        league.when(Organising.moveRound(league.season, 1, LocalDate.of(2026, 1, 13)));
        league.ask(new Change.ChangeRules(Terms.NONE, true, 2));
        assertThat(IntStream.of(1, 2)
                        .mapToObj(round -> league.season.state().dateOf(round) + " "
                                + league.season.state().terms(round).handicap()))
                .containsExactly("2026-01-13 Handicap[base=200, percent=100]", "2026-01-20 null");
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 6, 10, 11, 32})
    void everyoneMeetsOnceACycleAndSeldomKeepsTheirLanes(int teams) {
        int cycle = teams - 1 + teams % 2;
        Season season = new Tabletop("league", "bowling", "{'firstLane': 1}", teams, 1).season;
        assertThat(season.fixtures().stream().map(fixture -> Set.copyOf(fixture.entrants())))
                .doesNotHaveDuplicates()
                .hasSize(cycle * ((teams + 1) / 2));
        for (int team = 1; team <= teams; team++) {
            int own = team;
            assertThat(season.fixtures().stream()
                            .filter(fixture -> fixture.entrants().contains(own))
                            .map(Fixture::lanes)
                            .distinct()
                            .count())
                    .isGreaterThanOrEqualTo(Math.max(2, teams / 3));
        }
    }

    @Property(seed = "18", tries = 30)
    void noSwapMakesDrawnTeamsMoreEven(@ForAll long seed) {
        Random random = new Random(seed);
        List<Member> members = Stream.generate(() -> new Member(
                        UUID.randomUUID(),
                        100 + random.nextInt(130),
                        null,
                        null,
                        random.nextBoolean() ? "a" : null,
                        null,
                        null))
                .limit(6 + random.nextInt(20))
                .toList();
        List<List<Integer>> teams = TeamDraw.deal(
                members,
                2 + random.nextInt(4),
                IntStream.range(0, members.size()).boxed().toList());
        ToDoubleBiFunction<Integer, Integer> gap = (one, other) -> {
            DoubleSummaryStatistics means = teams.stream()
                    .mapToDouble(team -> team.stream()
                            .mapToInt(
                                    index -> members.get(index.equals(one) ? other : index.equals(other) ? one : index)
                                            .average())
                            .average()
                            .orElseThrow())
                    .summaryStatistics();
            return means.getMax() - means.getMin();
        };
        for (int one = 0; one < members.size(); one++) {
            for (int other = 0; other < one; other++) {
                assertThat(!Objects.equals(
                                        members.get(one).tag(),
                                        members.get(other).tag())
                                || gap.applyAsDouble(one, other) > gap.applyAsDouble(0, 0) - 1e-6)
                        .isTrue();
            }
        }
    }
}
