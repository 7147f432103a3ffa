package dev.scorebook.query.results;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.scorebook.club.players.Merges;
import dev.scorebook.rules.Rules;
import dev.scorebook.store.Json;
import dev.scorebook.store.Sql;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** Everyone's figures over some games that the caller names, such as a competition's. */
@Component
public final class StatsByPlayer {
    private final ResultTables tables;
    private final Stats stats;

    StatsByPlayer(ResultTables tables, Stats stats) {
        this.tables = tables;
        this.stats = stats;
    }

    /** In one query. Only those who finished one of the games are in it, each under the id that they count for today. */
    public Map<UUID, ObjectNode> over(Collection<UUID> games, Rules rules, GameFilter filter) {
        Map<UUID, ObjectNode> all = new HashMap<>();
        if (!games.isEmpty()) {
            tables.query(
                            "select ?, heir from (select *, " + Merges.heirOf("r.player")
                                    + " as heir from ?) r group by heir",
                            Stats.figures(rules.stats()),
                            tables.seats(filter.finished(rules)).and("r.game = any(?)", Sql.ids(games)))
                    .query(row -> {
                        all.put(
                                row.getObject("heir", UUID.class),
                                Stats.read(rules.stats(), row, Json.mapper().createObjectNode()));
                    });
        }
        return all;
    }

    public ObjectNode ofNoGames(Rules rules) {
        return stats.ofNoGames(rules);
    }
}
