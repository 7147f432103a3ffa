package dev.scorebook.competition.season;

import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;

/**
 * A fixture is a card of matches, and the side that wins more of them wins it.
 *
 * @param card empty in a knockout, which has no points either
 */
record ByWins(List<Match> card, int forAMatch, int forAWin, int forADraw) implements Scoring {
    static ByWins of(Terms terms) {
        Terms.Points points = terms.points();
        if (terms.card() == null || points == null) {
            return new ByWins(List.of(), 0, 0, 0);
        }
        return new ByWins(
                terms.card().stream().map(Terms.CardMatch::whole).toList(),
                Objects.requireNonNull(points.match()),
                Objects.requireNonNull(points.win()),
                Objects.requireNonNull(points.draw()));
    }

    @Override
    public int slots() {
        return card.size();
    }

    @Override
    public Match match(CompetitionState state, int slot) {
        return card.isEmpty() ? Match.usualIn(state) : card.get(slot - 1);
    }

    @Override
    public Table table(Match match, int seats) {
        return match.table();
    }

    @Override
    public Side side(Facts facts, FixtureEntries entries, int entrant, int slots) {
        return facts.side(entries, entrant);
    }

    @Override
    public Fixture score(Drawn drawn, Facts facts, Averages averages) {
        List<Integer> forfeits = drawn.forfeits(facts);
        boolean bye = drawn.sides().get(1).entrant() == null;
        boolean played = !bye && forfeits.isEmpty();
        List<CompetitionEvent.GameLinked> over = facts.games(drawn.entries()).stream()
                .filter(link -> played && facts.outcomeOf(link.game()).finished())
                .toList();
        List<Set<Integer>> winners = over.stream().map(facts::winnersOf).toList();
        int level = (int) winners.stream().filter(won -> won.size() > 1).count();
        int[] won = drawn.sides().stream()
                .mapToInt(side -> played
                        ? Collections.frequency(winners, Collections.singleton(side.entrant()))
                        : bye || forfeits.contains(side.number()) ? 0 : slots())
                .toArray();
        boolean finished = !played || over.size() == slots();
        List<Side> sides = new ArrayList<>();
        for (int own = 0; own < 2; own++) {
            Side side = drawn.sides().get(own);
            int bonus = won[own] > won[1 - own] ? forAWin : played && won[own] == won[1 - own] ? forADraw : 0;
            sides.add(side.scoring(
                    Standings.onlyIf(finished, forAMatch * (2 * won[own] + level) + 2 * bonus),
                    won[own],
                    over.stream()
                            .mapToInt(
                                    link -> facts.outcomeOf(link.game()).legs().get(seatOf(side, link)))
                            .sum()));
        }
        return drawn.scored(facts, finished, sides, finished ? Fixture.ahead(sides, Side::matchesWon) : null, slots());
    }

    @Override
    public Set<Integer> winners(Drawn drawn, Facts facts, int slot) {
        return facts.games(drawn.entries()).stream()
                .filter(link -> link.slot() == slot)
                .findFirst()
                .map(facts::winnersOf)
                .orElse(Set.of());
    }

    @Override
    public int figure(Facts facts, Fixture fixture, Side side, CompetitionEvent.GameLinked game) {
        return facts.outcomeOf(game.game()).matchScore().get(seatOf(side, game));
    }

    private static int seatOf(Side side, CompetitionEvent.GameLinked game) {
        return side.is(game.seats().get(0).entrant()) ? 0 : 1;
    }

    @Override
    public boolean hasRoom(Slot slot) {
        return slot.fixture().gameOf(slot.number()).isEmpty();
    }

    @Override
    public List<UUID> usualPlayers(Slot slot) {
        int each = slot.match().players();
        // A knockout's line-up is of one match, which a tie has played again.
        List<List<UUID>> rosters = slot.fixture().sides().stream()
                .map(side -> side.lineup().stream()
                        .skip(card.isEmpty() ? 0 : slot.number() - 1)
                        .findFirst()
                        .filter(named -> !named.isEmpty())
                        .orElse(side.roster()))
                .toList();
        if (rosters.stream().anyMatch(roster -> roster.size() < each)) {
            throw Refusal.badRequest(
                    "this match takes {0} players a side, and a roster has fewer",
                    "이 매치는 팀마다 {0}명이 필요한데 선수가 모자랍니다", each);
        }
        return IntStream.range(0, 2 * each)
                .mapToObj(seat -> rosters.get(seat % 2).get(seat / 2))
                .toList();
    }

    @Override
    public List<CompetitionEvent.Seating> seats(Slot slot, List<UUID> players, boolean eitherWay) {
        int all = 2 * slot.match().players();
        if (players.size() != all) {
            throw Refusal.badRequest(
                            "this match takes {0} players, not {1}",
                            "이 매치는 {0}명이 합니다. 받은 인원: {1}명", all, players.size())
                    .about("players");
        }
        List<List<UUID>> rosters =
                slot.fixture().sides().stream().map(Side::roster).toList();
        int first = eitherWay && rosters.get(1).contains(players.get(0)) ? 1 : 0;
        List<CompetitionEvent.Seating> seats = new ArrayList<>();
        for (int seat = 0; seat < all; seat++) {
            int side = (first + seat) % 2;
            int entrant = slot.fixture().entrants().get(side);
            if (!rosters.get(side).contains(players.get(seat))) {
                throw Refusal.badRequest(
                                "{0} is not on the roster of entrant {1}, whose seat that is. The sides take turns, the first side first",
                                "{0} 선수는 그 자리의 팀({1}번) 명단에 없습니다. 첫 번째 팀부터 번갈아 적습니다",
                                Phrase.quote(slot.names().apply(players.get(seat))),
                                entrant)
                        .about("players")
                        .aboutSeat(seat);
            }
            seats.add(new CompetitionEvent.Seating(entrant, seat / 2 + 1, null));
        }
        return seats;
    }
}
