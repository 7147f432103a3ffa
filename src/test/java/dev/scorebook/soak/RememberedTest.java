package dev.scorebook.soak;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.scorebook.store.DataFolder;
import dev.scorebook.store.Database;
import dev.scorebook.store.Remembered;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("fault")
class RememberedTest {
    @Test
    void aCacheOutlivesItsConnectionsButNothingThatWasReadBeforeAFailoverIsUsedAfterIt(@TempDir Path scratch) {
        try (Replicas replicas = new Replicas(new DataFolder(scratch));
                Database database = new Database(replicas.url(), null)) {
            Remembered<List<String>> remembered = new Remembered<>(database, ArrayList::new);
            List<String> early = remembered.get();
            early.add("lost");
            reconnect(database);
            assertThat(remembered.get()).containsExactly("lost");

            List<String> answer = remembered.read(cache -> {
                if (cache.contains("lost")) {
                    replicas.failOver();
                    reconnect(database);
                }
                cache.add("read");
                return cache;
            });
            early.add("late");

            assertThat(answer).containsExactly("read");
            assertThat(remembered.get()).containsExactly("read");
        }
    }

    private static void reconnect(Database database) {
        await().ignoreExceptionsInstanceOf(SQLException.class)
                .untilAsserted(() -> database.connect().close());
    }
}
