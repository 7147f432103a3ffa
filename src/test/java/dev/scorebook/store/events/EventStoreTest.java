package dev.scorebook.store.events;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.scorebook.Club;
import dev.scorebook.game.GameEvent;
import dev.scorebook.game.GameView;
import dev.scorebook.kinds.Plays;
import dev.scorebook.store.Database;
import dev.scorebook.store.Json;
import dev.scorebook.store.StoredEvent;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.axonframework.modelling.command.ConcurrencyException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.ArgumentPreparedStatementSetter;

class EventStoreTest {
    private final Club club = Club.shared();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "update events set type = 'x'",
                "delete from events",
                "truncate events",
                "set local session_replication_role = replica; delete from events"
            })
    void theDatabaseItselfRefusesToChangeEvents(String sql) {
        club.play("darts", "1S", null, Club.unique("Mina"));
        assertThatThrownBy(() -> club.jdbc().sql(sql).update()).rootCause().hasMessageContaining("append-only");
    }

    @Test
    void eventsCanBeReadInSql() {
        GameView game = club.play("bowling", "S8", null, Club.unique("Mina"));
        assertThat(club.jdbc()
                        .sql("select type || ' ' || (data ->> 'pins') from events where game = ? and seq = 2")
                        .param(game.id())
                        .query(String.class)
                        .single())
                .isEqualTo("BallRolled 8");
    }

    @Test
    void anEventThatCommitsLateIsNotSkipped() throws SQLException {
        String name = Club.unique("Slow");
        GameView first = club.play("darts", null, null, name);
        StoredEvent late = started(first.seats().get(0).player().id());
        CompletableFuture<List<GameView>> later;
        try (Connection held = club.server.part(Database.class).connect();
                PreparedStatement insert = held.prepareStatement(
                        "insert into events (game, seq, by, type, at, data, prev, hash) values (?, 1, ?, 'GameStarted', ?, ?::json, '', decode(?, 'hex'))")) {
            held.setAutoCommit(false);
            new ArgumentPreparedStatementSetter(
                            new Object[] {late.game(), late.by(), late.at(), late.data(), late.hash()})
                    .setValues(insert);
            insert.execute();
            later = CompletableFuture.supplyAsync(
                    () -> Club.atOnce(12, index -> club.play("darts", "1S1S1S", null, name)));
            await().until(() -> club.jdbc()
                            .sql("select count(*) from pg_locks where locktype = 'advisory' and not granted")
                            .query(Long.class)
                            .single()
                    > 0);
            assertThat(club.items(Club.player(first) + "/games?fresh=true"))
                    .as("nothing overtakes the open transaction")
                    .hasSize(1);
            held.commit();
        }
        assertThat(later.join()).hasSize(12);
        assertThat(club.items(Club.player(first) + "/games?fresh=true"))
                .hasSize(14)
                .anyMatch(row -> row.get("game").asText().equals(late.game().toString()));
    }

    @Test
    void waitingAppendsShareACommitAndOneConflictFailsOnlyItself() throws SQLException {
        UUID player = club.play("darts", null, null, Club.unique("Mina"))
                .seats()
                .get(0)
                .player()
                .id();
        GroupCommit writer = club.server.part(GroupCommit.class);
        List<StoredEvent> events =
                Stream.generate(() -> started(player)).limit(16).toList();
        writer.append(List.of(events.get(9)));
        List<Thread> threads = new ArrayList<>();
        Set<Integer> conflicts = ConcurrentHashMap.newKeySet();
        try (Connection held = club.server.part(Database.class).connect();
                Statement statement = held.createStatement()) {
            statement.execute("select pg_advisory_lock(hashtext('scorebook'), 1)");
            events.forEach(event -> threads.add(new Thread(() -> {
                try {
                    writer.append(List.of(event));
                } catch (ConcurrencyException e) {
                    conflicts.add(events.indexOf(event));
                }
            })));
            threads.forEach(Thread::start);
            await().until(() -> threads.stream().allMatch(thread -> thread.getState() == Thread.State.TIMED_WAITING));
        }
        await().until(() -> threads.stream().noneMatch(Thread::isAlive));
        assertThat(conflicts).containsExactly(9);
        List<String> commits = club.jdbc()
                .sql("select xmin::text from events where game = any(?)")
                .param(events.stream().map(StoredEvent::game).toArray(UUID[]::new))
                .query(String.class)
                .list();
        assertThat(commits).hasSize(16);
        assertThat(Set.copyOf(commits)).hasSizeLessThan(10);
    }

    @Test
    void twoNodesTakeTurnsOnOneGame() {
        try (Club other = club.secondNode(false)) {
            GameView game = club.play("bowling", "9", null, Club.unique("Mina"));
            other.move(game, "1");
            assertThat(club.move(game, "X").scores())
                    .as("X is illegal on the copy that this node has cached")
                    .containsExactly(30);
            Club.atOnce(16, index -> (index % 2 == 0 ? club : other).move(game, "1"));
            assertThat(Club.view(other.get(Club.path(game))).scores()).containsExactly(48);
            other.post("/admin/rebuild", null).ok();
            assertThat(club.items(Club.player(game) + "/games?fresh=true")
                            .get(0)
                            .get("score")
                            .asInt())
                    .isEqualTo(48);
        }
    }

    @Test
    void theEmbeddedServerIsDurableAndClosedToStrangers() {
        assertThat(Stream.of(
                                "fsync",
                                "synchronous_commit",
                                "listen_addresses",
                                "unix_socket_directories",
                                "server_encoding")
                        .map(name -> club.jdbc()
                                .sql("show " + name)
                                .query(String.class)
                                .single()))
                .containsExactly("on", "on", "127.0.0.1", "", "UTF8");
        assertThatThrownBy(() -> DriverManager.getConnection(club.databaseUrl("postgres") + "x"))
                .hasMessageContaining("password authentication failed");
    }

    private static StoredEvent started(UUID player) {
        return StoredEvent.linked(
                UUID.randomUUID(),
                1,
                "GameStarted",
                StoredEvent.stamp(Plays.START),
                player,
                StreamTypes.FORMAT.write(new GameEvent.GameStarted(
                        "darts", 1, Json.mapper().createObjectNode(), List.of(player), Plays.START, null, null, null)),
                "");
    }
}
