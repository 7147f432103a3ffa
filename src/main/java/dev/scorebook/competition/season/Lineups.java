package dev.scorebook.competition.season;

import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;

/** Decides on who plays each match of a card. */
final class Lineups {
    private Lineups() {}

    /** @param names of the players, for refusals */
    static Decision set(Rights rights, Fixture fixture, Change.SetLineup lineup, Function<UUID, String> names) {
        Season season = rights.season();
        Side side = FixtureGames.requireSide(fixture, lineup.entrant());
        if (!rights.maySetLineup(side)) {
            throw Refusal.Code.FORBIDDEN.because(
                    "a line-up is set by someone on that roster, or by a referee", "출전 명단은 그 팀 선수나 심판만 정할 수 있습니다");
        }
        if (season.state().byTotals()) {
            throw Refusal.badRequest(
                    "this competition goes by totals; name each position's player under /lines",
                    "이 대회는 총점으로 겨룹니다. 자리마다 선수를 /lines에 적으세요");
        }
        List<CompetitionEvent> events = FixtureGames.beginning(season, fixture);
        int matches = Math.max(1, season.scoring().slots());
        if (lineup.slots().size() != matches) {
            throw Refusal.badRequest(
                            "the card has {0} matches, and the line-up {1}",
                            "매치는 {0}개인데 출전 명단에는 {1}개가 있습니다",
                            matches,
                            lineup.slots().size())
                    .about("slots");
        }
        for (int slot = 1; slot <= matches; slot++) {
            try {
                requireFit(lineup.slots().get(slot - 1), season.match(slot), side, names);
            } catch (Refusal refusal) {
                throw refusal.at(Phrase.of("match {0}", "{0}번째 매치", slot)).about("slots[" + (slot - 1) + "]");
            }
        }
        if (lineup.slots().equals(side.lineup())) {
            return Decision.of(List.of());
        }
        if (fixture.isFinished()) {
            throw Refusal.Code.CONFLICT.because("{0} is over", "{0}은(는) 이미 끝났습니다", season.titleOf(fixture));
        }
        events.add(new CompetitionEvent.LineupSet(fixture.id(), lineup.entrant(), lineup.slots()));
        return Decision.of(events);
    }

    /** A match may be left open. */
    private static void requireFit(List<UUID> players, Match match, Side side, Function<UUID, String> names) {
        if (!players.isEmpty() && players.size() != match.players()) {
            throw Refusal.badRequest(
                    "it takes {0} a side, not {1}", "팀마다 {0}명이 합니다. 받은 인원: {1}명", match.players(), players.size());
        }
        for (UUID player : players) {
            if (!side.roster().contains(player)) {
                throw Refusal.badRequest(
                        "{0} is not on this side's roster", "{0} 선수는 이 팀 명단에 없습니다", Phrase.quote(names.apply(player)));
            }
        }
        FixtureGames.requireOneSeatEach(players, names);
    }
}
