package dev.scorebook.standings;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.scorebook.rules.Rules;
import dev.scorebook.store.Json;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** A player's figures over their finished games of one kind. */
@Component
final class Stats {
    private final JdbcClient jdbc;

    Stats(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** One field for each of the kind's stats. */
    ObjectNode of(Rules rules, Where where) {
        where.kind(rules.kind()).and("r.status = 'finished'");
        String figures = rules.stats().stream().map(StatSql::of).collect(Collectors.joining(", "));
        return jdbc.sql("select " + figures + " from " + Layout.LIVE + ".results r where " + where.sql())
                .params(where.values())
                .query((row, number) -> {
                    ObjectNode stats = Json.mapper().createObjectNode();
                    for (int index = 0; index < rules.stats().size(); index++) {
                        stats.put(rules.stats().get(index).name(), row.getBigDecimal(index + 1));
                    }
                    return stats;
                })
                .single();
    }
}
