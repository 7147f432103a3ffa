package dev.scorebook.competition.season;

import dev.scorebook.rules.Rules;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;

/** By wins: each player's finished matches up to a round. They count at once, while their fixture may still be in play. */
public final class MatchRecords {
    /**
     * A drawn match is neither won nor lost, and partners both have all of their side's legs.
     *
     * @param entrant whose roster they are on in that round, or else the last that they played for
     */
    public record Row(UUID player, int entrant, int played, int won, int lost, int legsWon, int legsLost) {
        static Row none(UUID player, int entrant) {
            return new Row(player, entrant, 0, 0, 0, 0, 0);
        }

        private Row plus(Row later) {
            return new Row(
                    player,
                    later.entrant,
                    played + later.played,
                    won + later.won,
                    lost + later.lost,
                    legsWon + later.legsWon,
                    legsLost + later.legsLost);
        }
    }

    private final Season season;
    private final int round;
    private final List<CompetitionEvent.GameLinked> matches;

    public MatchRecords(Season season, int round) {
        this.season = season;
        this.round = round;
        this.matches = season.entered().stream()
                .filter(fixture -> fixture.round() <= round)
                .flatMap(fixture -> fixture.games().stream())
                .filter(link -> outcomeOf(link).finished())
                .toList();
    }

    /** Those on a roster in its order, and then whoever else has played. */
    public List<Row> rows() {
        Map<UUID, Row> played = new LinkedHashMap<>();
        for (CompetitionEvent.GameLinked match : matches) {
            for (int seat = 0; seat < match.seats().size(); seat++) {
                Row one = rowOf(match, seat);
                played.merge(one.player(), one, Row::plus);
            }
        }
        Map<UUID, Row> rows = new LinkedHashMap<>();
        for (int entrant : season.state().numbers()) {
            for (UUID player : season.rosterIn(entrant, Math.max(1, round))) {
                Row none = Row.none(player, entrant);
                rows.putIfAbsent(player, played.getOrDefault(player, none).plus(none));
            }
        }
        played.forEach(rows::putIfAbsent);
        return List.copyOf(rows.values());
    }

    /** In the order of the card. */
    public List<Rules> kinds() {
        return IntStream.rangeClosed(1, Math.max(1, season.scoring().slots()))
                .mapToObj(slot -> season.match(slot).rules())
                .distinct()
                .toList();
    }

    public List<UUID> games(Rules kind) {
        return matches.stream()
                .filter(link -> outcomeOf(link).kind().equals(kind.kind()))
                .map(CompetitionEvent.GameLinked::game)
                .toList();
    }

    /** The sides take turns, so the next seat is an opponent's. */
    private Row rowOf(CompetitionEvent.GameLinked match, int seat) {
        Outcome game = outcomeOf(match);
        int opponent = (seat + 1) % match.seats().size();
        boolean ours = game.winners().contains(seat);
        boolean theirs = game.winners().contains(opponent);
        return new Row(
                season.facts().heirOf(game.players().get(seat)),
                match.seats().get(seat).entrant(),
                1,
                ours && !theirs ? 1 : 0,
                theirs && !ours ? 1 : 0,
                game.legs().get(seat),
                game.legs().get(opponent));
    }

    private Outcome outcomeOf(CompetitionEvent.GameLinked link) {
        return season.facts().outcomeOf(link.game());
    }
}
