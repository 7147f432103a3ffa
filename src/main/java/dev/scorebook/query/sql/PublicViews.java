package dev.scorebook.query.sql;

import dev.scorebook.club.players.Merges;
import dev.scorebook.competition.FixturesProjection;
import dev.scorebook.cqrs.projection.ProjectionSchema;
import dev.scorebook.cqrs.projection.SwapListener;
import dev.scorebook.game.GameStreamType;
import dev.scorebook.query.results.ResultsProjection;
import dev.scorebook.rules.Move;
import dev.scorebook.store.AdvisoryLock;
import dev.scorebook.store.Digests;
import dev.scorebook.store.events.StreamType;
import dev.scorebook.store.events.StreamTypes;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Keeps the views in the schema {@code scorebook} as this build defines them, and on the live tables. Their names and
 * columns are public: add columns at the end, and change none.
 */
@Component
final class PublicViews implements SwapListener, SmartInitializingSingleton {
    private static final List<String> SCRIPTS = Stream.of("results", "fixtures", "log")
            .map(name -> ProjectionSchema.script("views/" + name + ".sql")
                    .replace("{results}", ResultsProjection.SCHEMA.live())
                    .replace("{fixtures}", FixturesProjection.SCHEMA.live())
                    .replace("{player}", Merges.joinPlayer("r.player"))
                    .replace(
                            "{confidential}",
                            eventsWhere((type, event) -> Move.Confidential.class.isAssignableFrom(event)))
                    .replace("{not of games}", eventsWhere((type, event) -> !type.equals(GameStreamType.GAME))))
            .toList();
    private static final String FINGERPRINT = Digests.hex(String.join("", SCRIPTS));

    private final JdbcClient pool;

    PublicViews(JdbcClient pool) {
        this.pool = pool;
    }

    /** A view follows its tables through a rename, so it has to be pointed at the new ones. */
    @Override
    public void swapped(ProjectionSchema schema, JdbcClient jdbc) {
        SCRIPTS.stream().filter(script -> script.contains(schema.live() + ".")).forEach(script -> define(jdbc, script));
    }

    /** The views can change in a release whose tables do not. Defining them waits for their readers, so only then. */
    @Override
    public void afterSingletonsInstantiated() {
        if (!pool.sql("select obj_description(to_regnamespace('scorebook'), 'pg_namespace') is not distinct from ?")
                .param(FINGERPRINT)
                .query(Boolean.class)
                .single()) {
            define(pool, String.join("", SCRIPTS) + "comment on schema scorebook is '" + FINGERPRINT + "'");
        }
    }

    /** The driver sends all of it as one transaction. */
    private static void define(JdbcClient jdbc, String script) {
        jdbc.sql("do $$ begin perform pg_advisory_xact_lock" + AdvisoryLock.VIEWS.key()
                        + "; end $$; create schema if not exists scorebook;\n" + script)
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
