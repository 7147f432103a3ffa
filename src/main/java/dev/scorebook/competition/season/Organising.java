package dev.scorebook.competition.season;

import dev.scorebook.api.Dates;
import dev.scorebook.rules.Options;
import dev.scorebook.rules.Refusal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Decides what a referee does to a competition's calendar, rules, teams and bracket. */
final class Organising {
    private static final String KEEP = "keep";
    private static final String REPLAY = "replay";

    private Organising() {}

    static Decision moveRound(Season season, int round, LocalDate date) {
        requireRound(season, round);
        Decision moved = Decision.of(new CompetitionEvent.RoundMoved(round, date.toString()));
        Refusal.reading("date", () -> requireRealDates(moved.appliedTo(season), round));
        return moved;
    }

    /** A game typed into a later round could not be dated. */
    static Season requireRealDates(Season season, int fromRound) {
        for (int round = fromRound; round <= season.rounds(); round++) {
            int year = season.state().dateOf(round).getYear();
            if (year < Dates.FIRST_YEAR || year > Dates.LAST_YEAR) {
                throw Refusal.badRequest(
                        "round {0} would fall in {1}, and dates are in the years {2} to {3}",
                        "{0}라운드가 {1}년이 됩니다. 날짜는 {2}년부터 {3}년 사이여야 합니다",
                        round,
                        String.valueOf(year),
                        String.valueOf(Dates.FIRST_YEAR),
                        String.valueOf(Dates.LAST_YEAR));
            }
        }
        return season;
    }

    /** Moved back to the date of its round, it is part of that round again. */
    static Decision moveFixture(Season season, Fixture fixture, LocalDate date) {
        if (!season.format().goesByRounds()) {
            throw Refusal.badRequest(
                    "only a league's fixtures move on their own; move the round", "경기 하나만 옮기는 것은 리그에서만 됩니다. 라운드를 옮기세요");
        }
        boolean inItsRound = date.equals(season.state().dateOf(fixture.round()));
        return date.equals(season.dateOf(fixture))
                ? Decision.of(List.of())
                : Decision.of(new CompetitionEvent.FixtureMoved(fixture.id(), inItsRound ? null : date.toString()));
    }

    static Decision changeRules(Season season, Change.ChangeRules change, String reason) {
        return Decision.of(new CompetitionEvent.RulesChanged(
                season.requireRound("fromRound", change.fromRound()),
                season.state().defaults().change(change.rules(), change.noHandicap()),
                change.noHandicap(),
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
                .map(StandingsRow.OfEntrant::entrant)
                .collect(Collectors.toCollection(ArrayList::new));
        // By totals a bye is bowled for points. By wins it is a week off, and goes round.
        if (table.size() % 2 == 1 && !season.state().byTotals()) {
            List<Integer> byes = season.state().schedule().subList(0, round - 1).stream()
                    .flatMap(List::stream)
                    .filter(pairing -> pairing.second() == null)
                    .map(CompetitionEvent.Pairing::first)
                    .toList();
            Integer resting = Collections.min(
                    table,
                    Comparator.<Integer>comparingInt(entrant -> Collections.frequency(byes, entrant))
                            .thenComparingInt(entrant -> -table.indexOf(entrant)));
            table.remove(resting);
            table.add(resting);
        }
        return Decision.of(new CompetitionEvent.PositionRoundDrawn(
                round, Schedule.byPosition(table, season.state().schedule(), round)));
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

    static Decision settle(Rights rights, Fixture fixture, String decision, String reason) {
        Season season = rights.season();
        boolean replay =
                Options.oneOf("decision", decision, List.of(KEEP, REPLAY)).equals(REPLAY);
        if (!fixture.conflict()) {
            throw Refusal.Code.CONFLICT.because(
                    "{0} has no conflict to settle", "{0}에는 정리할 충돌이 없습니다", season.titleOf(fixture));
        }
        if (!rights.maySettle(fixture)) {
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
