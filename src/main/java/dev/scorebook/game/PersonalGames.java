package dev.scorebook.game;

import dev.scorebook.club.players.Caller;
import dev.scorebook.club.players.Role;
import dev.scorebook.rules.Move;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.events.StreamTypes;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Finds the games that only their player and referees may see, as an assignment's. It reads their first two events, so
 * that it is never behind a write, and folds nothing for a page that polls.
 */
@Component
public final class PersonalGames {
    private static final String OPENINGS = """
            select deal.game, deal.type, deal.data::text,
              (select (data -> 'players' ->> 0)::uuid from events where game = deal.game and seq = 1),
              exists (select from events where game = deal.game and type = 'DisputeRuled')
            from events deal where deal.game = any(?) and deal.seq = 2 and deal.type = any(?)""";

    private record Opening(UUID game, Move.Dealt deal, UUID player, boolean ruledOn) {}

    private final String[] deals = GameStreamType.GAME.events().entrySet().stream()
            .filter(event -> Move.Dealt.class.isAssignableFrom(event.getValue()))
            .map(event -> event.getKey())
            .toArray(String[]::new);
    private final JdbcClient jdbc;
    private final Games games;

    PersonalGames(JdbcClient jdbc, Games games) {
        this.jdbc = jdbc;
        this.games = games;
    }

    /** @param streams those that are no game are never hidden */
    public Set<UUID> hiddenAmong(Collection<UUID> streams, @Nullable Caller reader) {
        Set<UUID> hidden = new HashSet<>();
        if (streams.isEmpty() || (reader != null && reader.role().atLeast(Role.REFEREE))) {
            return hidden;
        }
        for (Opening opening : openingsOf(streams)) {
            if (opening.deal().personal() && (reader == null || !isOwn(opening, reader))) {
                hidden.add(opening.game());
            }
        }
        return hidden;
    }

    /** Only a ruling can give a game to another player. */
    private boolean isOwn(Opening opening, Caller reader) {
        try {
            return reader.sitsAmong(
                    opening.ruledOn() ? games.read(opening.game()).players() : List.of(opening.player()));
        } catch (Refusal unreadable) {
            return false;
        }
    }

    private List<Opening> openingsOf(Collection<UUID> streams) {
        return jdbc.sql(OPENINGS)
                .params(streams.stream().distinct().toArray(UUID[]::new), deals)
                .query((row, number) -> new Opening(
                        row.getObject(1, UUID.class),
                        (Move.Dealt) StreamTypes.FORMAT.read(row.getString(2), row.getString(3)),
                        row.getObject(4, UUID.class),
                        row.getBoolean(5)))
                .list();
    }
}
