package dev.scorebook.query.results;

import dev.scorebook.club.players.Merges;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.game.Status;
import dev.scorebook.rules.Rules;
import dev.scorebook.store.Sql;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** What players have averaged lately, to enter a competition with. */
@Component
public final class RecentAverages {
    private static final int GAMES = 20;

    private static final String LATEST = """
            select who, trunc(avg(score)) from unnest(?) who, lateral (select score from unnest(%s) id,
                lateral (select * from {schema}.results where player = id and kind || status = ? order by played_at desc, started desc limit ?) own
                order by played_at desc, started desc limit ?) latest group by who""".formatted(Merges.idsOf("who"));

    private final ResultTables tables;

    RecentAverages(ResultTables tables) {
        this.tables = tables;
    }

    /** Over each one's last 20 finished games of the kind, in any group, without the fraction. Whoever has none is left out. */
    public Map<UUID, Integer> of(List<UUID> players, Rules rules, Freshness freshness) {
        tables.await(freshness);
        Map<UUID, Integer> averages = new HashMap<>();
        tables.query(LATEST, Sql.ids(players), rules.kind() + Status.FINISHED.id(), GAMES, GAMES)
                .query(row -> {
                    averages.put(row.getObject(1, UUID.class), row.getInt(2));
                });
        return averages;
    }
}
