package dev.scorebook.standings;

import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.game.DisputeView;
import dev.scorebook.game.Ruling;
import dev.scorebook.game.Standing;
import dev.scorebook.players.Player;
import dev.scorebook.players.Players;
import dev.scorebook.rules.Options;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The disputes of all games, oldest first, as a referee takes them. */
@Component
public final class Docket {
    private static final List<String> STATUSES = List.of(Standing.Dispute.OPEN, Ruling.UPHELD, Ruling.REJECTED);

    private final JdbcClient jdbc;
    private final Players players;

    Docket(JdbcClient jdbc, Players players) {
        this.jdbc = jdbc;
        this.players = players;
    }

    /** @param status empty for all */
    public Page<DisputeView> list(String status, Paging paging) {
        Where where = new Where();
        if (!status.isEmpty()) {
            where.and("r.status = ?", Options.oneOf("status", status, STATUSES));
        }
        paging.after(key -> List.of(
                        Instant.parse(key.substring(0, key.indexOf(' '))).toString(),
                        UUID.fromString(key.substring(key.indexOf(' ') + 1))))
                .ifPresent(key -> where.and("(r.at, r.id) > (?::timestamptz, ?)", key.toArray()));
        List<DisputeView> found = jdbc.sql("select * from " + Layout.LIVE + ".disputes r where " + where.sql()
                        + " order by at, id limit ?")
                .params(where.values(paging.size() + 1))
                .query((row, number) -> new DisputeView(
                        row.getObject("id", UUID.class),
                        row.getObject("game", UUID.class),
                        row.getString("status"),
                        row.getString("reason"),
                        row.getObject("move", Integer.class),
                        new Player.Tag(row.getObject("by", UUID.class), ""),
                        row.getObject("at", OffsetDateTime.class).toInstant()))
                .list();
        Function<UUID, Player.Tag> tags =
                players.tags(found.stream().map(dispute -> dispute.by().id()).toList());
        return paging.page(found, dispute -> dispute.at() + " " + dispute.id())
                .map(one -> new DisputeView(
                        one.id(),
                        one.game(),
                        one.status(),
                        one.reason(),
                        one.move(),
                        tags.apply(one.by().id()),
                        one.at()));
    }
}
