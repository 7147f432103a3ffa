package dev.scorebook.query.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.Club;
import dev.scorebook.cqrs.projection.Projections;
import dev.scorebook.game.GameView;
import dev.scorebook.kinds.Plays;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Table;
import dev.scorebook.store.Database;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ResultsTest {
    private final Club club = Club.shared();

    @Test
    void statsCountFinishedGamesAndATotalTowardNoRate() {
        String name = Club.unique("Mina");
        GameView game = club.play("bowling", "-- ".repeat(9) + "X7/", "1990-01-01", name);
        club.play("bowling", "total:101", "1990-01-02", name);
        club.play("bowling", "X X", "1990-01-03", name);
        assertThat(club.get(Club.player(game) + "/stats/bowling?fresh=true")
                        .text()
                        .replace('"', '\''))
                .isEqualTo(
                        "{'games':2,'best':101,'average':60.5000,'strikeRate':0.090909,'spareRate':0.100000,'cleanGames':0,'firstBallAverage':1.5455,'longestStrikeRun':1,'splits':0,'splitRate':null,'singlePinRate':null,'openRate':0.900000,'leaves':[]}");
        assertThat(club.get(Club.player(game) + "/stats/bowling?from=1990-01-03")
                        .text()
                        .replace('"', '\''))
                .isEqualTo(
                        "{'games':0,'best':null,'average':null,'strikeRate':null,'spareRate':null,'cleanGames':0,'firstBallAverage':null,'longestStrikeRun':0,'splits':0,'splitRate':null,'singlePinRate':null,'openRate':null,'leaves':[]}");
    }

    @Test
    void progressIsTheStatsOfEachPeriod() {
        String name = Club.unique("Mina");
        GameView game = club.play("bowling", "total:100", "1989-01-01T14:00:00Z", name);
        club.play("bowling", "total:120", "1989-01-01T15:00:00Z", name);
        club.play("bowling", "total:130", "1989-01-08", name);
        assertThat(club.items(Club.player(game) + "/stats/bowling/progress?by=week&limit=1&fresh=true"))
                .extracting(week -> week.get("from").asText() + " " + week.get("average"))
                .containsExactly("1988-12-26 100.0", "1989-01-02 125.0");
        assertThat(club.items(Club.player(game) + "/stats/darts/progress")).isEmpty();
    }

    @Test
    void periodsGoByTheServersZone() {
        String name = Club.unique("Mina");
        club.play("bowling", "total:100", "1991-12-31T14:59:59Z", name);
        club.play("bowling", "total:200", "1991-12-31T15:00:00Z", name);
        assertThat(club.board("bowling-high?period=1991")).containsExactly("1 " + name + " 100");
        for (String period : List.of("1992", "1992-01", "1992-W01", "1992-01-01")) {
            assertThat(club.board("bowling-high?period=" + period)).containsExactly("1 " + name + " 200");
        }
        for (String period : List.of("1992-13", "1991-W53", "1991-02-29", "last")) {
            assertThat(club.get("/leaderboards/bowling-high?period=" + period).problem())
                    .startsWith("400")
                    .contains(period);
        }
    }

    @Test
    void tiesShareARankAndABoardCanCentreOnAPlayer() {
        List<GameView> games = Stream.of(90, 80, 80, 70, 60, 50)
                .map(total -> club.play("bowling", "total:" + total, "1993-01-01", Club.unique("Bowler")))
                .toList();
        assertThat(club.board("bowling-high?period=1993&limit=2"))
                .extracting(row -> row.substring(0, 1))
                .containsExactly("1", "2", "2", "4", "5", "6");
        String around = "/leaderboards/bowling-high?period=1993&limit=3&around=";
        JsonNode middle =
                club.get(around + games.get(3).seats().get(0).player().id()).ok();
        assertThat(middle.findValuesAsText("value")).containsExactly("80", "70", "60");
        assertThat(middle.at("/items/1/game").asText())
                .isEqualTo(games.get(3).id().toString());
        assertThat(club.get(around + games.get(0).seats().get(0).player().id())
                        .ok()
                        .findValuesAsText("value"))
                .containsExactly("90", "80", "80");
    }

    @Test
    void gamesOfOneInstantArePagedNewestStoredFirst() {
        String name = Club.unique("Mina");
        List<GameView> games = IntStream.range(0, 5)
                .mapToObj(total -> club.play("bowling", "total:" + total, "1994-01-01", name))
                .toList();
        assertThat(club.items(Club.player(games.get(0)) + "/games?limit=2&fresh=true"))
                .extracting(row -> row.get("score").asInt())
                .containsExactly(4, 3, 2, 1, 0);
        assertThat(club.items("/games?limit=2&status=finished&kind=bowling&player="
                        + games.get(0).seats().get(0).player().id()))
                .hasSize(5)
                .first()
                .isEqualTo(club.get(Club.path(games.get(4))).ok());
    }

    @Test
    void afterAnyMovesAndUndosAndRebuildsMeanwhileRebuiltEqualsLive() {
        String name = Club.unique("Steady");
        club.play("bowling", "total:99", "1995-01-01", name);
        club.board("bowling-high?period=1995");
        AtomicInteger taken = new AtomicInteger();
        Club.atOnce(6, seed -> {
            Random random = new Random(seed);
            for (int round = 0; round < 3; round++) {
                if (seed < 2) {
                    club.post("/admin/rebuild", null).ok();
                    continue;
                }
                String kind = seed % 2 == 0 ? "bowling" : "darts";
                GameView game = club.play(kind, null, "1996-01-01", Club.unique("A"), Club.unique("B"));
                // The rules, played beside the server, say which of the moves it has to take.
                Table table = Table.of(kind, Map.of(), 2);
                Deque<Play> plays = new ArrayDeque<>(List.of(table.begin(Plays.START)));
                for (int step = 20 + random.nextInt(50); step > 0; step--) {
                    boolean legal;
                    Club.Reply reply;
                    if (random.nextInt(5) == 0) {
                        reply = club.post(Club.path(game) + "/undo", null);
                        legal = plays.size() > 1 && plays.pop() != null;
                    } else {
                        Call call = Plays.anyCall(kind, random, 0);
                        reply = club.post(Club.path(game) + "/moves", "{'notation': '" + call.notation() + "'}");
                        legal = played(table, plays, call);
                    }
                    assertThat(reply.status()).as(reply.text()).isEqualTo(legal ? 200 : 422);
                    if (legal) {
                        taken.incrementAndGet();
                        assertThat(Club.view(reply).scores())
                                .isEqualTo(plays.peek().scores());
                    }
                    assertThat(club.get("/leaderboards/bowling-high?period=1995")
                                    .ok()
                                    .findValuesAsText("value"))
                            .containsExactly("99");
                }
            }
            return seed;
        });
        assertThat(taken).hasValueGreaterThan(150);
        assertThat(club.assertThatARebuildChangesNothing()).hasSizeGreaterThan(36);
    }

    @Test
    void aGameThatCannotBeFoldedIsSetAsideAndStopsNoOther() {
        try (Club own = club.neighbour()) {
            GameView broken = own.play("bowling", Plays.GAME_147, "1997-01-01", "Mina");
            own.tamper("update events set data = '{\"pins\":11,\"seat\":0}' where seq = 2 and game = '" + broken.id()
                    + "'");
            own.play("bowling", "total:90", "1997-01-01", "Joon");
            own.post("/admin/rebuild", null).ok();
            assertThat(own.board("bowling-high?period=1997")).containsExactly("1 Joon 90");
            assertThat(own.get("/health").text())
                    .contains("degraded", broken.id().toString());
            assertThat(own.get(Club.path(broken)).problem())
                    .startsWith("409 conflict")
                    .contains("broken at event 2");
        }
    }

    @Test
    void aReaderOfTheViewsHoldsUpARebuildAndNotTheBoards() throws SQLException {
        CompletableFuture<Club.Reply> rebuild;
        try (Connection reader = club.server.part(Database.class).connect();
                Statement statement = reader.createStatement()) {
            statement.execute("set application_name = 'a report'");
            reader.setAutoCommit(false);
            statement.execute("select from scorebook.results limit 1");
            rebuild = CompletableFuture.supplyAsync(() -> club.post("/admin/rebuild", null));
            await().atMost(Duration.ofMinutes(1))
                    .pollInterval(Duration.ofMillis(20))
                    .until(() -> club.jdbc()
                            .sql(
                                    "select exists (select from pg_locks where relation = 'scorebook.results'::regclass and not granted)")
                            .query(Boolean.class)
                            .single());

            GameView game = club.play("bowling", "total:97", "1987-01-01", Club.unique("Mina"));

            assertThat(club.items(Club.player(game) + "/games?fresh=true")).hasSize(1);
            assertThat(rebuild).isNotDone();
        }
        rebuild.join().ok();
    }

    @Test
    void aProjectionThatTheDatabaseRefusedIsTriedAgain() {
        club.jdbc()
                .sql("alter table scorebook_standings.results add constraint outage check (score <> 298) not valid")
                .update();
        GameView game = club.play("bowling", "total:298", "1998-01-01", Club.unique("Mina"));
        assertThat(club.server.part(Projections.class).catchUp(Duration.ofMillis(500)))
                .isFalse();
        club.jdbc()
                .sql("alter table scorebook_standings.results drop constraint outage")
                .update();
        assertThat(club.items(Club.player(game) + "/games?fresh=true")).hasSize(1);
    }

    @Test
    void aKindThatOnlyTheTestsHaveGetsStorageReplayHistoryAndABoard() {
        String name = Club.unique("Lucky");
        GameView game = Club.view(club.post(
                "/games",
                "{'kind': 'coins', 'players': ['" + name + "'], 'options': {'rounds': 4}, 'playedAt': '1999-01-01'}"));
        club.move(game, "H");
        club.post(Club.path(game) + "/undo", null).ok();
        for (int round = 0; round < 4; round++) {
            List<JsonNode> tosses = club.items(Club.path(game) + "/events").stream()
                    .filter(event -> event.get("type").asText().equals("CoinTossed"))
                    .toList();
            int face = tosses.get(round == 0 ? 0 : tosses.size() - 1)
                    .at("/data/face")
                    .asInt();
            club.move(game, (face == 0) == (round < 3) ? "H" : "T");
        }
        assertThat(club.items(Club.path(game) + "/replay"))
                .extracting(step -> step.at("/scores/0").asInt())
                .containsExactly(1, 2, 3, 3);
        assertThat(club.items(Club.player(game) + "/games?fresh=true"))
                .extracting(row -> row.get("status").asText())
                .containsExactly("finished");
        assertThat(club.board("coins-luck?period=1999")).containsExactly("1 " + name + " 0.75");
    }

    private static boolean played(Table table, Deque<Play> plays, Call call) {
        try {
            plays.push(table.after(plays.peek(), call, Plays.START));
            return true;
        } catch (Refusal illegal) {
            return false;
        }
    }
}
