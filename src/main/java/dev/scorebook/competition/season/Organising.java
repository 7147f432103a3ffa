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
public final class Organising {
    public static final String KEEP = "keep";
    public static final String REPLAY = "replay";

    private Organising() {}

    public static Decision rename() {
        return Decision.of(new CompetitionEvent.NameChanged(null));
    }

    public static Decision cancel(String reason) {
        return Decision.of(new CompetitionEvent.CompetitionCancelled(reason));
    }

    public static Decision moveRound(Season season, int round, LocalDate date) {
        requireRound(season, round);
        return Decision.of(new CompetitionEvent.RoundMoved(round, date.toString()));
    }

    public static Decision changeRules(Season season, Terms rules, boolean noHandicap, int fromRound, String reason) {
        CompetitionState state = season.state();
        return Decision.of(new CompetitionEvent.RulesChanged(
                season.requireRound("fromRound", fromRound),
                state.defaults().change(rules, noHandicap, Entering.rosterSizes(state)),
                noHandicap,
                reason));
    }

    public static Decision drawPositionRound(Season season, int round) {
        requireRound(season, round);
        if (!Objects.requireNonNullElse(season.state().terms(1).positionRounds(), List.<Integer>of())
                .contains(round)) {
            throw Refusal.badRequest("round {0} is not a position round", "{0}라운드는 포지션 라운드가 아닙니다", round);
        }
        if (!season.round(round).isEmpty()) {
            throw Refusal.Code.CONFLICT.because(
                    "round {0} has been drawn, and that draw stands", "{0}라운드는 이미 대진이 정해졌습니다", round);
        }
        for (int earlier = 1; earlier < round; earlier++) {
            List<Fixture> fixtures = season.round(earlier);
            if (!fixtures.stream().allMatch(Fixture::isFinished)
                    || (fixtures.isEmpty()
                            && Objects.requireNonNull(season.state().terms(1).positionRounds())
                                    .contains(earlier))) {
                throw Refusal.Code.CONFLICT.because(
                        "round {0} is not finished, so the table is not yet known",
                        "{0}라운드가 끝나지 않아 아직 순위를 알 수 없습니다", earlier);
            }
        }
        List<Integer> table = new Standings(season, entrant -> "")
                .league(1, round - 1).stream()
                        .map(StandingsRow.LeagueRow::entrant)
                        .toList();
        return Decision.of(new CompetitionEvent.PositionRoundDrawn(round, Schedule.byPosition(table)));
    }

    public static Decision drawTeams(Season season, int teams, Random lot) {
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

    public static Decision setTeams(Season season, List<List<Integer>> teams) {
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
    public static Decision forfeit(Season season, String id, Caller by, @Nullable Integer entrant, String reason) {
        Fixture fixture = season.fixture(id);
        if (season.state().format() == CompetitionFormat.MEET) {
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

    public static Decision settle(Season season, String id, Caller by, String decision, String reason) {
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
                fixture.id(), decision, Terms.or0(fixture.through()), fixture.winner(), cleared, reason));
        return Decision.of(events);
    }

    private static void requireRound(Season season, int round) {
        if (round < 1 || round > season.rounds()) {
            throw Refusal.Code.NOT_FOUND.because("there is no round {0}", "{0}라운드는 없습니다", round);
        }
    }

    private static List<Integer> entrantsOfAMeet(Season season) {
        if (season.state().format() != CompetitionFormat.MEET) {
            throw Refusal.badRequest("only a meet has teams drawn", "팀 나누기는 정기전에서만 합니다");
        }
        return season.state().entrants().stream()
                .map(CompetitionState.Entrant::number)
                .toList();
    }
}
