package dev.scorebook.competition.season;

import static dev.scorebook.competition.season.Tabletop.line;
import static dev.scorebook.competition.season.Tabletop.only;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.scorebook.rules.Refusal;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class WhatWasPlayedStandsTest {
    private static final String RULES = "{'games': 2, 'rounds': 6, 'teamSize': 2, 'enteringGames': 2,"
            + " 'handicap': {'base': 210, 'percent': 90}, 'points': {'playerGame': 1}}";
    private static final int STEPS = 80;

    @Property(seed = "29", tries = 60)
    void noChangeThatIsAcceptedWithoutAReasonMovesAFinishedFixture(@ForAll long seed) {
        Random lot = new Random(seed);
        Tabletop league = new Tabletop("league", "bowling", RULES, 3 + lot.nextInt(2), 2);
        for (int reserve = 0; reserve < 4; reserve++) {
            league.newPlayer();
        }
        int checked = 0;
        for (int step = 0; step < STEPS; step++) {
            Season before = league.season;
            Change change = anyChange(league, lot);
            boolean explained = lot.nextInt(5) == 0;
            try {
                league.ask(change, explained ? "so" : null);
            } catch (Refusal | Surprise refused) {
                continue;
            }
            assertThat(league.season.fixtures())
                    .as("what is taken over from the season before is what a fresh one has")
                    .isEqualTo(new Season(league.season.facts()).fixtures());
            for (Fixture was : explained ? List.<Fixture>of() : before.entered()) {
                if (was.hasResult()
                        && !(change instanceof Change.TypeLines typed
                                && typed.fixture().equals(was.id()))) {
                    assertStands(was, league.season.fixture(was.id()), change);
                    checked++;
                }
            }
        }
        assertThat(checked).isPositive();
    }

    /** A late score or another date may move later averages, for as long as no result follows. A roster moves nothing. */
    private static void assertStands(Fixture was, Fixture is, Change change) {
        assertThat(is.winner()).isEqualTo(was.winner());
        assertThat(is.sides())
                .map(Side::halves)
                .isEqualTo(was.sides().stream().map(Side::halves).toList());
        if (change instanceof Change.ChangeEntrant) {
            assertThat(is.cells()).containsExactlyElementsOf(was.cells().toList());
        }
    }

    private static Change anyChange(Tabletop league, Random lot) {
        Season season = league.season;
        int entrant = one(season.state().numbers(), lot);
        int round = 1 + lot.nextInt(season.rounds());
        Fixture fixture = one(season.round(round), lot);
        LocalDate date = season.state().dateOf(round).plusDays(lot.nextInt(40) - 15L);
        return switch (lot.nextInt(12)) {
            case 0, 1, 2 ->
                new Change.ChangeEntrant(
                        entrant,
                        false,
                        Stream.generate(() -> anyMember(league, lot))
                                .limit(1L + lot.nextInt(3))
                                .toList(),
                        lot.nextInt(4) == 0 ? round : null);
            case 3 -> new Change.MoveFixture(fixture.id(), date);
            case 4 -> new Change.MoveRound(round, date);
            case 5 -> new Change.ChangeRules(Terms.NONE, true, round);
            case 6 -> lot.nextInt(4) == 0 ? new Change.Withdraw(entrant) : new Change.Return(entrant);
            case 7 ->
                new Change.TypeLines(
                        fixture.id(),
                        List.of(new Lines.Line(
                                fixture.entrants().get(0),
                                1,
                                anyMember(league, lot),
                                List.of(one(List.of("empty", Tabletop.total(150)), lot)))),
                        null);
            default ->
                new Change.TypeLines(
                        fixture.id(),
                        fixture.cells()
                                .filter(Cell::isEmpty)
                                .map(cell -> only(cell.at(), lot.nextInt(6) == 0 ? "absent" : 100 + lot.nextInt(100)))
                                .toList(),
                        null);
        };
    }

    private static Member anyMember(Tabletop league, Random lot) {
        return new Member(
                one(league.players, lot),
                lot.nextBoolean() ? 100 + lot.nextInt(100) : null,
                lot.nextInt(4) == 0 ? lot.nextInt(50) : null,
                null,
                null,
                null,
                lot.nextInt(6) == 0 ? List.of("average", "handicap") : null);
    }

    private static <T> T one(List<T> all, Random lot) {
        return all.get(lot.nextInt(all.size()));
    }

    @Test
    void aFixtureWhoseEntriesWereAllTakenBackGoesByTheNewRoster() {
        Tabletop league = new Tabletop("league", "bowling", "{'games': 1}", 2, 1);
        UUID newcomer = league.newPlayer();
        league.type("1.1", null, line(1, 1, 150));
        league.type("1.1", "wrong week", line(1, 1, "empty"));
        league.ask(new Change.ChangeEntrant(1, false, List.of(Member.plain(newcomer)), null), null);
        league.type("1.1", null, line(2, 1, 160));
        assertThat(league.season.fixture("1.1").sides().get(0).cells())
                .map(Cell::player)
                .containsExactly(newcomer);
    }

    @Test
    void aSubstituteWhoJoinedAfterTheFixtureBeganBringsTheirAverage() {
        Tabletop league = new Tabletop("league", "bowling", "{'games': 1}", 2, 1);
        Member reserve = new Member(league.newPlayer(), 123, null, null, null, null, null);
        league.type("1.1", null, line(2, 1, 160));
        league.ask(
                new Change.ChangeEntrant(1, false, List.of(Member.plain(league.players.get(0)), reserve), null), null);
        league.type("1.1", null, new Lines.Line(1, 1, Member.plain(reserve.player()), List.of(Tabletop.total(200))));
        assertThat(league.season.fixture("1.1").sides().get(0).cells())
                .map(Cell::average)
                .containsExactly(123);
    }

    @Test
    void aPastRoundHasTheTeamsAsTheyThenWere() {
        Tabletop league = new Tabletop("league", "bowling", "{'games': 1, 'rounds': 3}", 2, 1);
        UUID newcomer = league.newPlayer();
        league.type("1.1", null, line(1, 1, 150), line(2, 1, 160));
        league.ask(new Change.ChangeEntrant(1, false, List.of(Member.plain(newcomer)), null), null);
        assertThat(league.season.rosterIn(1, 1)).containsExactly(league.players.get(0));
        assertThat(league.season.rosterIn(1, 2)).containsExactly(newcomer);
    }

    @Test
    void aWithdrawalCanBeTakenBackWithAReason() {
        Tabletop league = new Tabletop("league", "x01", "{'rounds': 2}", 2, 1);
        league.ask(new Change.Withdraw(1));
        assertThat(league.season.status()).isEqualTo("finished");
        assertThatExceptionOfType(Surprise.class)
                .isThrownBy(() -> league.ask(new Change.Return(1), null))
                .matches(surprise -> surprise.effects().size() == 2);
        league.ask(new Change.Return(1));
        assertThat(league.season.fixtures()).noneMatch(Fixture::isFinished);
    }

    @Test
    void aScheduleEndsByTheLastLegalDate() {
        Tabletop league = new Tabletop("league", "bowling", "{'rounds': 3}", 2, 1);
        assertThatExceptionOfType(Refusal.class)
                .isThrownBy(() -> league.ask(new Change.MoveRound(2, LocalDate.of(2999, 12, 30))))
                .withMessageStartingWith("round 3 would fall in 3000");
    }
}
