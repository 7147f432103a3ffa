package dev.scorebook.query.ratings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.Club;
import dev.scorebook.RandomPlay;
import dev.scorebook.game.GameView;
import dev.scorebook.store.Database;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class RatingsTest {
    private static Club club;

    @BeforeAll
    static void open() {
        club = Club.shared().neighbour();
    }

    @AfterAll
    static void close() {
        club.close();
    }

    @Test
    void rebuiltEqualsLiveAfterAnyMixOfRulingsVoidsMergesAndOldGames() {
        RandomPlay play = new RandomPlay(club, 5);
        for (int round = 0; round < 3; round++) {
            GameView slip = club.play("bowling", "total:250 total:90", "2020-01-02", "Typo" + round, "Bo");
            for (int step = 0; step < 30; step++) {
                play.step();
                // Each change is rated by itself, and the board in memory follows it.
                club.board("bowling-rating?");
            }
            club.post(Club.player(slip) + "/merge", "{'into': '" + play.idOf("Ann") + "'}")
                    .ok();
            List<Object> live = List.of(
                    club.board("bowling-rating?"),
                    club.board("bowling-rating?group=" + play.group),
                    club.projectedRows());
            club.post("/admin/rebuild?only=ratings", null).ok();
            assertThat(List.of(
                            club.board("bowling-rating?"),
                            club.board("bowling-rating?group=" + play.group),
                            club.projectedRows()))
                    .isEqualTo(live);
            assertThat(club.board("bowling-rating?")).hasSize(5);
        }
        assertThat(play.accepted).contains("date", "group", "score", "seat", "undo", "void");
    }

    @Test
    void ratingsThatAreHeldUpHoldUpNoWriteAndNoOtherBoard() throws SQLException {
        try (Connection other = club.server.part(Database.class).connect();
                Statement lock = other.createStatement()) {
            other.setAutoCommit(false);
            lock.execute("lock table scorebook_ratings.ratings in exclusive mode");
            club.play("darts", "9S 1S ".repeat(3), null, "Quick", "Slow");
            club.post("/imports?kind=darts", "player,date,notation\nImported,2020-01-01,2S2S2S")
                    .ok();
            assertThat(club.board("darts-high?")).containsExactly("1 Quick 27", "2 Imported 6", "3 Slow 3");
            assertThat(club.items("/leaderboards/darts-rating")).isEmpty();
        }
        assertThat(club.board("darts-rating?")).containsExactly("1 Quick 1138", "2 Slow 927");
    }

    @Test
    void aNewGameWritesOnlyItsOwnRatings() {
        String versions =
                "select xmin::text from scorebook_ratings.ratings where kind = 'x01' order by started, player";
        club.play("x01", "WIN:0", null, "Old", "Older");
        club.board("x01-rating?");
        List<String> before = club.jdbc().sql(versions).query(String.class).list();
        GameView game = club.play("x01", "WIN:1", null, "Old", "Older");
        assertThat(club.items(Club.player(game) + "/ratings/x01?fresh=true&limit=1"))
                .extracting(row -> row.get("change").asInt())
                .containsExactly(-93, 138);
        assertThat(club.jdbc().sql(versions).query(String.class).list())
                .hasSize(4)
                .startsWith(before.toArray(String[]::new));
    }

    @Test
    void aBoardOfRatingsRefusesItsKindsFilters() {
        assertThat(club.get("/leaderboards/x01-rating?start=301").problem())
                .startsWith("400")
                .contains("takes no start");
        assertThat(club.get("/leaderboards/x01-rating?start=").status()).isEqualTo(200);
    }

    @Test
    void aBoardThatAClubHadMadeUnderTheSameIdKeepsIt() {
        assertThat(club.post("/leaderboards", "{'id': 'cricket-rating', 'kind': 'darts', 'stat': 'best'}")
                        .problem())
                .startsWith("409");
        club.jdbc()
                .sql("insert into boards values ('cricket-rating', 'addition', 'best', true, 1)")
                .update();
        assertThat(club.items("/leaderboards"))
                .filteredOn(board -> board.get("id").asText().equals("cricket-rating"))
                .extracting(board -> board.get("kind").asText())
                .containsExactly("addition");
        assertThat(club.get("/leaderboards/cricket-rating?period=2020").status())
                .isEqualTo(200);
    }
}
