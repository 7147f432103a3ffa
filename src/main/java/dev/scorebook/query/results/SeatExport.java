package dev.scorebook.query.results;

import dev.scorebook.api.Paging;
import dev.scorebook.club.players.Merges;
import dev.scorebook.club.players.Players;
import dev.scorebook.game.GameLinks;
import dev.scorebook.store.Sql;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The seats of games, oldest first. They are fetched a page at a time, so that a slow reader holds no connection. */
@Component
public final class SeatExport {
    private static final String PAGE = """
            select r.*, p.id as heir, coalesce(p.name, ?) as name, coalesce((select name from groups where id = r.group_id), '') as group_name
            from {schema}.results r %s where ? order by r.played_at, r.started, r.seat limit ?""".formatted(Merges.joinPlayer("r.player"));

    /** @param group its name, or empty */
    public record Seat(
            UUID game,
            Instant playedAt,
            long started,
            int seat,
            UUID playerId,
            String player,
            String kind,
            String notation,
            int score,
            int result,
            String group,
            @Nullable UUID competition) {
        private Seat partOf(GameLinks.@Nullable Link link) {
            return link == null
                    ? this
                    : new Seat(
                            game, playedAt, started, seat, playerId, player, kind, notation, score, result, group,
                            link.id());
        }
    }

    private final ResultTables tables;
    private final GameLinks links;

    SeatExport(ResultTables tables, GameLinks links) {
        this.links = links;
        this.tables = tables;
    }

    public Iterable<Seat> seats(GameFilter filter) {
        return oldestFirst(tables.where(filter));
    }

    /** One seat of each game. */
    public Iterable<Seat> games(GameFilter filter) {
        Sql where = tables.where(filter);
        return oldestFirst(filter.player() == null ? where.and("r.seat = 0") : where);
    }

    private Iterable<Seat> oldestFirst(Sql where) {
        UnaryOperator<List<Seat>> next = page -> {
            Seat last = page.get(page.size() - 1);
            return page(where.and(
                    "(r.played_at, r.started, r.seat) > (?::timestamptz, ?, ?)",
                    last.playedAt().toString(),
                    last.started(),
                    last.seat()));
        };
        return () -> Stream.iterate(page(where), page -> !page.isEmpty(), next)
                .flatMap(this::linked)
                .iterator();
    }

    private List<Seat> page(Sql where) {
        return tables.query(PAGE, Players.ERASED, where, Paging.MOST)
                .query((row, number) -> new Seat(
                        row.getObject("game", UUID.class),
                        ResultTables.playedAt(row),
                        row.getLong("started"),
                        row.getInt("seat"),
                        row.getObject("heir", UUID.class),
                        row.getString("name"),
                        row.getString("kind"),
                        row.getString("notation"),
                        row.getInt("score"),
                        row.getInt("result"),
                        row.getString("group_name"),
                        null))
                .list();
    }

    private Stream<Seat> linked(List<Seat> page) {
        Map<UUID, GameLinks.Link> found =
                links.of(page.stream().map(Seat::game).distinct().toList());
        return page.stream().map(seat -> seat.partOf(found.get(seat.game())));
    }
}
