package dev.scorebook.competition.season;

import dev.scorebook.club.players.Caller;
import dev.scorebook.rules.Options;
import dev.scorebook.rules.Refusal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Decides what a referee does to a competition's calendar, rules, teams and bracket. */
final class Organising {
    private static final String KEEP = "keep";
    private static final String REPLAY = "replay";

    private Organising() {}

    static Decision moveRound(Season season, int round, LocalDate date) {
        requireRound(season, round);
        return Decision.of(new CompetitionEvent.RoundMoved(round, date.toString()));
    }

    static Decision changeRules(Season season, Terms rules, boolean noHandicap, int fromRound, String reason) {
        CompetitionState state = season.state();
        return Decision.of(new CompetitionEvent.RulesChanged(
                season.requireRound("fromRound", fromRound),
                state.defaults().change(rules, noHandicap, state.rosterSizes()),
                noHandicap,
                reason));
    }

    static Decision drawPositionRound(Season season, int round) {
        requireRound(season, round);
        List<Integer> positionRounds = season.format().positionRounds();
        if (!positionRounds.contains(round)) {
            throw Refusal.badRequest("round {0} is not a position round", "{0}라운드는 포지션 라운드가 아닙니다", round);
        }
        if (!season.round(round).isEmpty()) {
            throw Refusal.Code.CONFLICT.because(
                    "round {0} has been drawn, and that draw stands", "{0}라운드는 이미 대진이 정해졌습니다", round);
        }
        for (int earlier = 1; earlier < round; earlier++) {
            List<Fixture> fixtures = season.round(earlier);
            if (!fixtures.stream().allMatch(Fixture::isFinished)
                    || (fixtures.isEmpty() && positionRounds.contains(earlier))) {
                throw Refusal.Code.CONFLICT.because(
                        "round {0} is not finished, so the table is not yet known",
                        "{0}라운드가 끝나지 않아 아직 순위를 알 수 없습니다", earlier);
            }
        }
        List<Integer> table = season.format().table(new Standings(season, entrant -> ""), 1, round - 1).stream()
                .map(row -> ((StandingsRow.LeagueRow) row).entrant())
                .toList();
        return Decision.of(new CompetitionEvent.PositionRoundDrawn(round, Schedule.byPosition(table)));
    }

    static Decision drawTeams(Season season, int teams, Random lot) {
        List<Integer> entrants = entrantsOfAMeet(season);
        Defaults.within("teams", teams, 1, entrants.size());
        List<Integer> order =
                new ArrayList<>(IntStream.range(0, entrants.size()).boxed().toList());
        Collections.shuffle(order, lot);
        List<Member> members = entrants.stream()
                .map(entrant ->
                        season.averages().member(season.facts().roster(entrant).get(0)))
                .toList();
        return Decision.of(new CompetitionEvent.TeamsDrawn(
                TeamDraw.deal(members, teams, order).stream()
                        .map(team -> team.stream().map(entrants::get).toList())
                        .toList(),
                false));
    }

    static Decision setTeams(Season season, List<List<Integer>> teams) {
        Set<Integer> free = new HashSet<>(entrantsOfAMeet(season));
        Defaults.sized("teams", teams.size(), 0, free.size());
        teams.stream()
                .flatMap(List::stream)
                .filter(entrant -> !free.remove(entrant))
                .findFirst()
                .ifPresent(wrong -> {
                    throw Refusal.badRequest(
                                    "entrant {0} is in two teams, or not in this meet",
                                    "{0}번 참가자가 두 팀에 있거나 이 정기전에 없습니다", wrong)
                            .about("teams");
                });
        return Decision.of(new CompetitionEvent.TeamsDrawn(teams, true));
    }

    /** @param entrant null to take it back */
    static Decision forfeit(Season season, String id, Caller by, @Nullable Integer entrant, String reason) {
        Fixture fixture = season.fixture(id);
        if (!season.format().pairsSides()) {
            throw Refusal.badRequest("a meet has no forfeits; mark the player absent", "정기전에는 기권이 없습니다. 불참으로 표시하세요");
        }
        List<CompetitionEvent> events = FixtureGames.beginning(season, fixture);
        if (entrant != null) {
            FixtureGames.requireSide(fixture, entrant);
            if (!new Rights(season, by).mayForfeit(fixture, entrant)) {
                throw Rights.ownResult();
            }
        }
        events.add(new CompetitionEvent.FixtureForfeited(fixture.id(), entrant, reason));
        return Decision.of(Objects.equals(entrant, fixture.forfeit()) ? List.of() : events);
    }

    static Decision settle(Season season, String id, Caller by, String decision, String reason) {
        Fixture fixture = season.fixture(id);
        boolean replay =
                Options.oneOf("decision", decision, List.of(KEEP, REPLAY)).equals(REPLAY);
        if (!fixture.conflict()) {
            throw Refusal.Code.CONFLICT.because(
                    "fixture {0} has no conflict to settle", "경기 {0}에는 정리할 충돌이 없습니다", fixture.id());
        }
        if (!new Rights(season, by).maySettle(fixture)) {
            throw Rights.ownResult();
        }
        List<String> cleared =
                replay ? season.downstreamOf(fixture).stream().map(Fixture::id).toList() : List.of();
        List<CompetitionEvent> events = new ArrayList<>(
                FixtureGames.unlinking(season.state().links().filter(link -> cleared.contains(link.fixture()))));
        events.add(new CompetitionEvent.ConflictSettled(
                fixture.id(), decision, Objects.requireNonNull(fixture.through()), fixture.winner(), cleared, reason));
        return Decision.of(events);
    }

    private static void requireRound(Season season, int round) {
        if (round < 1 || round > season.rounds()) {
            throw Refusal.Code.NOT_FOUND.because("there is no round {0}", "{0}라운드는 없습니다", round);
        }
    }

    private static List<Integer> entrantsOfAMeet(Season season) {
        season.format().asMeet();
        return season.state().numbers();
    }
}
