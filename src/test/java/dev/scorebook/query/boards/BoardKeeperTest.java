package dev.scorebook.query.boards;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.Club;
import dev.scorebook.game.GameView;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Regulars, whose new games are added to their stored rows. */
class BoardKeeperTest {
    private static final List<String> BOARDS =
            List.of("bowling-high", "bowling-average", "bowling-series", "x01-average", "x01-checkout");
    private static final List<String> LEGS =
            List.of("180 60 121", "100 60 100 60 101@2", "26 180 26 121", "60 180 45 121");

    private static Club club;
    private static int ranges;

    @BeforeAll
    static void start() {
        club = Club.shared().neighbour();
    }

    @AfterAll
    static void stop() {
        club.close();
    }

    @Test
    void theirRowsEqualThoseWorkedOutAfreshInWhateverOrderGamesCome() {
        Random random = new Random(4);
        List<String> names = List.of(regular("Mina"), regular("Joon"), regular("Sora"));
        for (int leg = 0; leg < BoardKeeper.GAMES_OF_A_REGULAR; leg++) {
            club.play("x01", Map.of("start", 301), "100 60 100 60 101", "1960-01-01", names.subList(0, 2));
        }
        List<GameView> games = new ArrayList<>();
        for (int step = 0; step < 50; step++) {
            for (int together = random.nextInt(3); together >= 0; together--) {
                int first = random.nextInt(3);
                String when = "1971-01-0%dT%02d:00".formatted(1 + random.nextInt(6), 23 * random.nextInt(2));
                int choice = games.isEmpty() ? 9 : random.nextInt(12);
                switch (choice) {
                    case 0 ->
                        club.post(Club.path(games.remove(random.nextInt(games.size()))) + "/void", "{'reason': 'so'}")
                                .ok();
                    case 1 ->
                        club.post(Club.path(games.get(random.nextInt(games.size()))) + "/disputes", "{'reason': 'so'}")
                                .ok();
                    case 2, 3, 4 ->
                        games.add(club.play(
                                "x01",
                                Map.of("start", 301),
                                LEGS.get(random.nextInt(LEGS.size())),
                                when,
                                List.of(names.get(first), names.get((first + 1) % 3))));
                    default ->
                        games.add(club.play("bowling", "total:" + 50 * random.nextInt(5), when, names.get(first)));
                }
            }
            assertStoredAsAfresh("step " + step);
        }
        club.assertThatARebuildChangesNothing();
    }

    @Test
    void aGameDatedEarlyCanSpoilTheBestSeriesSoThatAnotherDaysStands() {
        String name = regular("Late");
        List.of("19", "20", "21").forEach(hour -> {
            club.play("bowling", "total:280", "1971-02-01T" + hour + ":00", name);
            club.play("bowling", "total:290", "1971-02-02T" + hour + ":00", name);
        });
        assertThat(club.board("bowling-series?period=all")).contains("1 Late 870");

        club.play("bowling", "total:10", "1971-02-02T18:00", name);

        assertThat(club.board("bowling-series?period=all")).contains("1 Late 840");
    }

    @Test
    void aNewGameIsAddedWithoutReadingTheOthers() {
        String name = regular("Steady");
        String id = Club.player(club.play("bowling", "total:10", "1971-03-01", name));
        String row = "scorebook_standings.ranks set games = games + %d where player = '%s'";
        String player = id.substring(id.lastIndexOf('/') + 1);
        club.board("bowling-high?period=all");
        club.jdbc().sql("update " + row.formatted(100, player)).update();

        club.play("bowling", "total:10", "1971-03-02", name);

        assertThat(club.get("/leaderboards/bowling-high?fresh=true&limit=1&around=" + player)
                        .ok()
                        .at("/items/0/games")
                        .asInt())
                .isEqualTo(BoardKeeper.GAMES_OF_A_REGULAR + 102);
        club.jdbc().sql("update " + row.formatted(-100, player)).update();
    }

    /** With a game a day, and so no series. */
    private static String regular(String name) {
        IntStream.range(0, BoardKeeper.GAMES_OF_A_REGULAR)
                .forEach(day -> club.play(
                        "bowling",
                        "total:20",
                        LocalDate.of(1960, 1, 1).plusDays(day).toString(),
                        name));
        club.board("bowling-high?period=all");
        return name;
    }

    private static void assertStoredAsAfresh(String when) {
        for (String board : BOARDS) {
            String path = "/leaderboards/" + board + "?fresh=true";
            // A range that nobody has asked for before, and that leaves out nothing.
            assertThat(club.items(path))
                    .as("%s at %s", board, when)
                    .isEqualTo(
                            club.items(path + "&to=" + LocalDate.of(1972, 1, 1).plusDays(ranges++)));
        }
    }
}
