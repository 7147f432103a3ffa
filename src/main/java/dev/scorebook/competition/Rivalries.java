package dev.scorebook.competition;

import dev.scorebook.club.players.Merges;
import dev.scorebook.club.players.Player;
import dev.scorebook.club.players.Rivals;
import dev.scorebook.competition.season.CompetitionEvent;
import dev.scorebook.competition.season.CompetitionState;
import dev.scorebook.competition.season.Fixture;
import dev.scorebook.competition.season.Season;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Keeps a merge from leaving a player facing herself. Two spellings on one roster may be merged, and so may those of
 * someone who changed teams, or who stood in for another side on another night.
 */
@Component
final class Rivalries implements Rivals {
    private static final String NAMES = "exists (select from events e, unnest(" + Merges.idsOf("?")
            + ") id where e.game = c.game and strpos(e.data::text, id::text) > 0)";

    private final JdbcClient jdbc;
    private final Seasons seasons;
    private final Directory directory;

    Rivalries(JdbcClient jdbc, Seasons seasons, Directory directory) {
        this.jdbc = jdbc;
        this.seasons = seasons;
        this.directory = directory;
    }

    @Override
    public void requireMayBeOne(Player one, Player other) {
        List<UUID> withBoth = jdbc.sql(
                        "select game from events c where type = 'CompetitionCreated' and " + NAMES + " and " + NAMES)
                .params(one.id(), other.id())
                .query(UUID.class)
                .list();
        for (UUID id : withBoth) {
            seasons.unlessBroken(id)
                    .filter(season -> !season.state().cancelled())
                    .ifPresent(season -> {
                        requireNeverMet(season, one, other);
                        requireNotTwoEntrants(season, one, other);
                    });
        }
    }

    /** A meet's one fixture has everyone, and its entrants keep their players. */
    private void requireNeverMet(Season season, Player one, Player other) {
        for (Fixture fixture : season.entered()) {
            if (fixture.hasBegun() && season.format().pairsSides() && areApart(sidesIn(season, fixture), one, other)) {
                throw Refusal.Code.CONFLICT
                        .because(
                                "{0} and {1} were on opposite sides in {2} ({3}), so they are not one person. If that is a slip, correct that fixture first",
                                "{0} 선수와 {1} 선수는 {2} 대회({3})에서 서로 상대 팀이어서 합칠 수 없습니다. 잘못 적은 것이라면 먼저 그 경기를 고치세요",
                                Phrase.quote(one.name()),
                                Phrase.quote(other.name()),
                                Phrase.quote(directory.nameOf(season.state().id())),
                                season.titleOf(fixture))
                        .about("into");
            }
        }
    }

    private void requireNotTwoEntrants(Season season, Player one, Player other) {
        Map<UUID, Integer> entrants = new HashMap<>();
        for (CompetitionState.Entrant entrant : season.state().entrants()) {
            season.facts().roster(entrant.number()).forEach(player -> entrants.put(player, entrant.number()));
        }
        if (areApart(entrants, one, other)) {
            throw Refusal.Code.CONFLICT
                    .because(
                            "{0} and {1} are entered against each other in {2}. If they are one person, first take one of them off that roster, or out of the competition, under Manage",
                            "{0} 선수와 {1} 선수는 {2} 대회에 서로 다른 참가자로 올라 있습니다. 같은 사람이라면 먼저 대회 관리에서 한 명을 명단이나 대회에서 빼세요",
                            Phrase.quote(one.name()),
                            Phrase.quote(other.name()),
                            Phrase.quote(directory.nameOf(season.state().id())))
                    .about("into");
        }
    }

    /** The entrant that each player had a cell or a seat for. */
    private static Map<UUID, Integer> sidesIn(Season season, Fixture fixture) {
        Map<UUID, Integer> sides = new HashMap<>();
        fixture.cells()
                .filter(cell -> cell.player() != null)
                .forEach(cell -> sides.put(cell.player(), cell.at().entrant()));
        for (CompetitionEvent.GameLinked link : fixture.games()) {
            List<UUID> seated = season.facts().outcomeOf(link.game()).players();
            for (int seat = 0; seat < seated.size(); seat++) {
                sides.put(
                        season.facts().heirOf(seated.get(seat)),
                        link.seats().get(seat).entrant());
            }
        }
        return sides;
    }

    private static boolean areApart(Map<UUID, Integer> entrants, Player one, Player other) {
        Integer first = entrants.get(one.id());
        Integer second = entrants.get(other.id());
        return first != null && second != null && !first.equals(second);
    }
}
