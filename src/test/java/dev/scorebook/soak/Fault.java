package dev.scorebook.soak;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.scorebook.Club;
import dev.scorebook.Node;
import dev.scorebook.Wire;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** What is done to a cluster under load, and what it must do meanwhile. Each leaves the cluster whole again. */
enum Fault {
    KILL_A_NODE {
        @Override
        void strike(Cluster cluster) {
            Node victim = cluster.projecting();
            victim.kill();
            requireWorking(cluster, cluster.otherThan(victim));
            victim.launch().awaitReady();
        }
    },
    KILL_POSTGRES {
        @Override
        void strike(Cluster cluster) {
            cluster.postgres.primary().kill();
            for (Node node : cluster.nodes) {
                assertThat(cluster.ask(node, 8, wire -> wire.post("/games", NEW_GAME))
                                .status())
                        .isEqualTo(503);
                assertThat(cluster.ask(node, 8, wire -> wire.get("/health/live"))
                                .status())
                        .isEqualTo(200);
            }
            cluster.postgres.primary().revive();
        }
    },
    FAIL_OVER {
        @Override
        void strike(Cluster cluster) {
            cluster.postgres.failOver();
            requireAllWorking(cluster);
            cluster.postgres.copyToStandby();
        }
    },

    /** Both its append and its projector's transaction are made to wait, so that the pause falls inside them. */
    PAUSE_A_NODE_IN_MID_APPEND {
        @Override
        void strike(Cluster cluster) throws SQLException {
            Node victim = cluster.projecting();
            try (Connection held = holding(cluster, "lock table scorebook_standings.results in share mode");
                    Statement statement = held.createStatement()) {
                awaitWaiters(cluster, "relation", 1);
                statement.execute("select pg_advisory_xact_lock(hashtext('scorebook'), 1)");
                // A node has two writers, so of three that wait at least one is the victim's.
                Club.atOnce(
                        4,
                        probe -> cluster.ask(cluster.nodes.get(probe % 2), 1, wire -> wire.post("/games", NEW_GAME)));
                awaitWaiters(cluster, "advisory", 3);
                victim.signal("STOP");
            }
            try {
                requireWorking(cluster, cluster.otherThan(victim));
            } finally {
                victim.signal("CONT");
            }
        }
    },
    CUT_CONNECTIONS {
        @Override
        void strike(Cluster cluster) {
            for (int cut = 0; cut < 5; cut++) {
                cluster.jdbc
                        .sql(
                                "select pg_terminate_backend(pid) from pg_stat_activity where application_name = 'scorebook'")
                        .query()
                        .listOfRows();
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(300));
            }
        }
    },
    REBUILD {
        @Override
        void strike(Cluster cluster) {
            cluster.ask(cluster.otherThan(cluster.projecting()), 120, wire -> wire.post("/admin/rebuild", ""))
                    .require();
        }
    },
    /** It is held back from its swap, and killed with its new tables beside the live ones. */
    KILL_A_REBUILD {
        @Override
        void strike(Cluster cluster) throws SQLException {
            Node victim = cluster.nodes.get(0);
            Connection held = holding(cluster, "lock table scorebook_standings.tokens in row share mode");
            try (held) {
                CompletableFuture<Wire.Answer> rebuild = CompletableFuture.supplyAsync(
                        () -> cluster.ask(victim, 120, wire -> wire.post("/admin/rebuild", "")));
                await().atMost(Duration.ofMinutes(1))
                        .pollInterval(Duration.ofMillis(10))
                        .until(() -> !schemasBeingBuilt(cluster).isEmpty());
                victim.kill();
                assertThat(rebuild.join().status()).isZero();
            }
            victim.launch().awaitReady();
        }
    };

    private static final String NEW_GAME = "{\"kind\":\"bowling\",\"players\":[\"Probe\"]}";

    abstract void strike(Cluster cluster) throws SQLException;

    static void requireAllWorking(Cluster cluster) {
        cluster.nodes.forEach(
                node -> await().atMost(Duration.ofSeconds(30)).untilAsserted(() -> requireWorking(cluster, node)));
    }

    /** It stores a write within seconds, and its projections take that in. */
    static void requireWorking(Cluster cluster, Node node) {
        cluster.ask(node, 8, wire -> wire.post("/games", NEW_GAME)).require();
        await().atMost(Duration.ofSeconds(25))
                .until(() -> cluster.ask(node, 15, wire -> wire.get("/disputes?fresh=true"))
                                .status()
                        == 200);
    }

    static List<String> schemasBeingBuilt(Cluster cluster) {
        return cluster.jdbc
                .sql("select nspname::text from pg_namespace where nspname ~ '^scorebook_standings_[0-9a-f]+$'")
                .query(String.class)
                .list();
    }

    static Connection holding(Cluster cluster, String lock) throws SQLException {
        Connection connection = cluster.database.getConnection();
        connection.setAutoCommit(false);
        try (Statement statement = connection.createStatement()) {
            statement.execute(lock);
        }
        return connection;
    }

    private static void awaitWaiters(Cluster cluster, String lockType, int count) {
        await().atMost(Duration.ofSeconds(20))
                .until(() -> cluster.jdbc
                                .sql("select count(*) from pg_locks where locktype = ? and not granted")
                                .param(lockType)
                                .query(Long.class)
                                .single()
                        >= count);
    }
}
