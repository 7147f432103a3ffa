package dev.scorebook.sql;

import dev.scorebook.game.GameStreamType;
import dev.scorebook.players.Merges;
import dev.scorebook.projection.ProjectionSchema;
import dev.scorebook.projection.SwapListener;
import dev.scorebook.results.ResultsProjection;
import dev.scorebook.rules.Move;
import dev.scorebook.store.AdvisoryLock;
import dev.scorebook.store.Digests;
import dev.scorebook.store.events.StreamType;
import dev.scorebook.store.events.StreamTypes;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Keeps the views in the schema {@code scorebook} as this build defines them, and on the live tables. */
@Component
final class PublicViews implements SwapListener, SmartInitializingSingleton {
    private static final String SCRIPT = ProjectionSchema.script("views.sql")
            .replace("{results}", ResultsProjection.SCHEMA.live())
            .replace("{player}", Merges.joinPlayer("r.player"))
            .replace("{confidential}", eventsWhere((type, event) -> Move.Confidential.class.isAssignableFrom(event)))
            .replace("{not of games}", eventsWhere((type, event) -> !type.equals(GameStreamType.GAME)));

    private static final String FINGERPRINT = Digests.hex(SCRIPT);

    private final JdbcClient pool;

    PublicViews(JdbcClient pool) {
        this.pool = pool;
    }

    /** A view follows its tables through a rename, so it has to be pointed at the new ones. */
    @Override
    public void swapped(ProjectionSchema schema, JdbcClient jdbc) {
        if (SCRIPT.contains(schema.live() + ".")) {
            define(jdbc);
        }
    }

    /** The views can change in a release whose tables do not. Defining them waits for their readers, so only then. */
    @Override
    public void afterSingletonsInstantiated() {
        if (!pool.sql("select obj_description(to_regnamespace('scorebook'), 'pg_namespace') is not distinct from ?")
                .param(FINGERPRINT)
                .query(Boolean.class)
                .single()) {
            define(pool);
        }
    }

    /** The driver sends all of it as one transaction. */
    private static void define(JdbcClient jdbc) {
        jdbc.sql("do $$ begin perform pg_advisory_xact_lock" + AdvisoryLock.VIEWS.key() + "; end $$;\n" + SCRIPT
                        + "comment on schema scorebook is '" + FINGERPRINT + "'")
                .update();
    }

    private static String eventsWhere(BiPredicate<StreamType<?>, Class<?>> wanted) {
        return StreamTypes.all().stream()
                .flatMap(type -> type.events().entrySet().stream().filter(event -> wanted.test(type, event.getValue())))
                .map(Map.Entry::getKey)
                .sorted()
                .collect(Collectors.joining(","));
    }
}
