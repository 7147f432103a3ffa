package dev.scorebook.projection;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.Club;
import dev.scorebook.store.Database;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.junit.jupiter.api.Test;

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

    private static List<String> schemas(Club club) {
        return club.jdbc()
                .sql("select nspname from pg_namespace where nspname like 'scorebook_standings%'")
                .query(String.class)
                .list();
    }
}
