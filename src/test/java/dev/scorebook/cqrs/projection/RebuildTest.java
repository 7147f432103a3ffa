package dev.scorebook.cqrs.projection;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.Club;
import dev.scorebook.api.Problems;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.Database;
import dev.scorebook.store.Failures;
import dev.scorebook.store.MemoryBudget;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.platform.commons.support.ReflectionSupport;
import org.springframework.transaction.CannotCreateTransactionException;

class RebuildTest {
    @Test
    void tablesThatAReaderHeldAreDroppedOnceItHasGone() throws SQLException {
        try (Club club = Club.shared().neighbour()) {
            Projections projections = club.server.part(Projections.class);
            club.play("bowling", "total:90", "1997-01-01", "Joon");
            try (Connection reader = club.server.part(Database.class).connect();
                    Statement reading = reader.createStatement()) {
                reader.setAutoCommit(false);
                reading.execute("select * from scorebook_standings.results");

                club.post("/admin/rebuild?only=results", null).ok();
                projections.dropReplacedTables();
                assertThat(schemas(club)).hasSize(2);
                reader.rollback();
            }

            projections.dropReplacedTables();

            assertThat(schemas(club)).containsExactly("scorebook_standings");
            assertThat(club.board("bowling-high?period=1997")).containsExactly("1 Joon 90");
        }
    }

    @Test
    void aLargeGameIsRebuiltWholeWhileOtherRequestsHoldAllTheMemory() throws Exception {
        try (Club club = Club.shared().neighbour()) {
            String game = Club.path(club.play("typing", null, null, "Mina"));
            String keys = String.join(",", Collections.nCopies(300, "{'ms': 0, 'value': '" + "a".repeat(600) + "'}"));
            club.post(game + "/moves", "{'inputs': [" + keys + "]}").ok();
            club.post(game + "/abandon", null).ok();
            // What follows the end of a game is folded again from the log.
            club.post(game + "/void", "{'reason': 'junk'}").ok();
            List<String> live = club.projectedRows();

            Semaphore places = (Semaphore)
                    ReflectionSupport.tryToReadFieldValue(MemoryBudget.class.getDeclaredField("MEDIUM_PLACES"), null)
                            .get();
            int held = places.drainPermits();
            try {
                club.post("/admin/rebuild?only=results", null).ok();
            } finally {
                places.release(held);
            }

            assertThat(club.get("/health").ok().get("brokenGames")).isEmpty();
            Club.assertSameRows(live, club.projectedRows());
        }
    }

    @Test
    void onlyAFailureThatWouldComeAgainSetsAStreamAside() {
        assertThat(List.of(
                        Refusal.Code.TOO_MANY.because("busy", "busy"),
                        Problems.databaseAway(),
                        new CannotCreateTransactionException("no connection"),
                        new IllegalStateException(new SQLException("reset"))))
                .allMatch(Failures::isPassing);
        assertThat(List.of(Refusal.illegalMove("eleven pins", "eleven pins"), new IllegalStateException("a bug")))
                .noneMatch(Failures::isPassing);
    }

    private static List<String> schemas(Club club) {
        return club.jdbc()
                .sql("select nspname from pg_namespace where nspname like 'scorebook_standings%'")
                .query(String.class)
                .list();
    }
}
