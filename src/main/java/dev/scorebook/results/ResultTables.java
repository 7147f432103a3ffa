package dev.scorebook.results;

import dev.scorebook.players.Merges;
import dev.scorebook.projection.Freshness;
import dev.scorebook.projection.Projections;
import java.time.Clock;
import java.time.ZoneId;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** What each query on this read model begins with: the wait that its filter asks for, and then its conditions. */
@Component
record ResultTables(JdbcClient jdbc, Projections projections, Clock clock) {
    static final String GAMES = ResultsProjection.SCHEMA.live() + ".games";
    static final String SEATS = ResultsProjection.SCHEMA.live() + ".results";

    Where where(GameFilter filter) {
        await(filter.freshness());
        UUID player = filter.player();
        return Where.of(
                filter,
                player == null
                        ? null
                        : List.of((UUID[]) jdbc.sql("select " + Merges.idsOf("?"))
                                .param(player)
                                .query((row, number) -> row.getArray(1).getArray())
                                .single()),
                zone());
    }

    void await(Freshness freshness) {
        projections.await(ResultsProjection.SCHEMA, freshness);
    }

    ZoneId zone() {
        return clock.getZone();
    }
}
