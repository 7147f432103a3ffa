package dev.scorebook.query.boards;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.Club;
import dev.scorebook.club.players.Caller;
import dev.scorebook.club.players.Merges;
import dev.scorebook.club.players.Name;
import dev.scorebook.club.players.Players;
import dev.scorebook.club.players.Tokens;
import dev.scorebook.cqrs.commands.Request;
import dev.scorebook.cqrs.projection.BulkLoad;
import dev.scorebook.cqrs.projection.Projections;
import dev.scorebook.game.BulkWriter;
import dev.scorebook.game.GameCommand;
import dev.scorebook.game.GameView;
import dev.scorebook.game.Status;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Table;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class RankingCacheTest {
    private static final List<String> BOARDS = List.of("bowling-high", "bowling-average", "bowling-series");

    private static Club club;

    @BeforeAll
    static void start() {
        club = Club.shared().neighbour();
    }

    @AfterAll
    static void stop() {
        club.close();
    }

    @Test
    void aStoredBoardAndOneKeptInMemoryEqualOneWorkedOutAfreshWhateverHappensToItsGames() {
        Random random = new Random(9);
        List<String> names =
                Stream.generate(() -> Club.unique("Ranked")).limit(6).toList();
        List<GameView> games = new ArrayList<>();
        Set<String> done = new HashSet<>();
        for (int step = 1; step <= 60; step++) {
            String name = names.get(random.nextInt(names.size()));
            int choice = games.isEmpty() ? 9 : random.nextInt(10);
            String game = choice > 3 ? null : Club.path(games.get(random.nextInt(games.size())));
            Status status = game == null ? null : Club.view(club.get(game)).status();
            switch (choice) {
                case 0 -> {
                    // A total is the game's one move, and a ruling stands on it.
                    boolean possible = status == Status.FINISHED
                            && !club.get(game + "/events").text().contains("DisputeRuled");
                    expect(possible ? 200 : 422, club.post(game + "/undo", null), "undo", done);
                }
                case 1 ->
                    expect(
                            status == Status.VOID ? 409 : 200,
                            club.post(game + "/void", "{'reason': 'practice'}"),
                            "void",
                            done);
                case 2, 3 -> {
                    String dispute = club.post(game + "/disputes", "{'reason': 'not mine'}")
                            .ok()
                            .get("id")
                            .asText();
                    if (choice == 3) {
                        String ruling = "{'decision': 'upheld', 'reason': 'so', 'edits': [{'seat': 0, 'player': '"
                                + name + "'}]}";
                        expect(200, club.post(game + "/disputes/" + dispute + "/ruling", ruling), "ruling", done);
                    }
                }
                default ->
                    games.add(club.play(
                            "bowling", "total:" + 10 * random.nextInt(5), "1971-01-0" + (1 + random.nextInt(2)), name));
            }
            if (step == 45) {
                club.post("/players/" + id(names.get(0)) + "/merge", "{'into': '" + id(names.get(1)) + "'}")
                        .ok();
            }
            for (String board : BOARDS) {
                // A range that nobody has asked for before, and that leaves out nothing.
                List<JsonNode> afresh =
                        rows(board, "to=" + LocalDate.of(1972, 1, 1).plusDays(step));
                assertThat(rows(board, "period=1971&limit=2"))
                        .as("%s at step %d", board, step)
                        .isEqualTo(afresh);
                assertThat(rows(board, "limit=2"))
                        .as("%s, stored, at step %d", board, step)
                        .isEqualTo(afresh);
            }
        }
        assertThat(done).containsExactlyInAnyOrder("undo", "void", "ruling");
        for (String board : BOARDS) {
            assertThat(rows(board, "period=all")).isNotEmpty();
            for (String name : names) {
                String around = "around=" + id(name) + "&limit=" + (1 + random.nextInt(4));
                assertThat(rows(board, around)).isEqualTo(rows(board, around + "&period=1971"));
            }
        }
        club.assertThatARebuildChangesNothing();
    }

    @Test
    void aPageGoesOnWhereTheLastEndedThoughOthersHaveMovedAboveIt() {
        List.of("1S1S1S", "2S2S2S", "3S3S3S").forEach(darts -> club.play("darts", darts, null, darts));
        String board = "/leaderboards/darts-high?fresh=true&limit=1";
        String next = club.get(board).ok().get("next").asText();
        club.play("darts", "9S9S9S", null, "Late");

        assertThat(club.get(board + "&cursor=" + next).ok().at("/items/0").toString())
                .contains("\"rank\":3", "2S2S2S");

        String place = Base64.getUrlEncoder().encodeToString("3".getBytes(UTF_8));
        assertThat(club.get(board + "&cursor=" + place).problem()).startsWith("400 bad_request: the cursor");
        String huge = Base64.getUrlEncoder().encodeToString(("1e999999999 1 " + UUID.randomUUID()).getBytes(UTF_8));
        assertThat(club.get(board + "&cursor=" + huge).problem()).startsWith("400 bad_request: the cursor");
    }

    @Test
    void theMergesThatEveryReadOfABoardCountsAreFoundWithoutReadingEveryPlayer() {
        club.server
                .part(Players.class)
                .enrol(IntStream.range(0, 5000)
                        .mapToObj(number -> Name.of("Crowd " + number))
                        .toList());
        club.jdbc().sql("analyze players").update();

        assertThat(club.jdbc()
                        .sql("explain select " + Merges.COUNT)
                        .query(String.class)
                        .list())
                .anyMatch(step -> step.contains("players_merged"));
    }

    @Test
    void aRebuildThatCannotHoldEveryGameInPlayStillEqualsLive() {
        try (Club own = Club.shared().neighbour()) {
            Caller admin = own.server.part(Tokens.class).signIn(own.token).orElseThrow();
            List<UUID> games = Stream.generate(UUID::randomUUID)
                    .limit(BulkLoad.MOST_EVENTS_HELD / 20 + 100)
                    .toList();
            own.server
                    .part(BulkWriter.class)
                    .store(
                            games.stream()
                                    .map(game -> new GameCommand.StartGame(
                                            game,
                                            Request.by(admin),
                                            Table.of("bowling", Map.of(), 1),
                                            List.of(admin.id()),
                                            null,
                                            Call.of("9- ".repeat(9) + "8"),
                                            null,
                                            List.of(),
                                            new GameCommand.Origin.Chosen(Set.of())))
                                    .iterator(),
                            stored -> {});
            own.post("/games/" + games.get(0) + "/moves", "{'notation': '1'}").ok();
            own.post("/games/" + games.get(1) + "/disputes", "{'reason': 'a\\\\b\\n\\\\N'}")
                    .ok();
            own.server.part(Projections.class).catchUp(Duration.ofMinutes(1));
            assertThat(own.assertThatARebuildChangesNothing()).hasSizeGreaterThan(2 * games.size());
            assertThat(own.board("bowling-high?period=all")).containsExactly("1 admin 90");
        }
    }

    private static void expect(int status, Club.Reply reply, String deed, Set<String> done) {
        assertThat(reply.status()).as(reply.text()).isEqualTo(status);
        if (status == 200) {
            done.add(deed);
        }
    }

    private List<JsonNode> rows(String board, String more) {
        return club.items("/leaderboards/" + board + "?fresh=true&" + more);
    }

    private String id(String name) {
        return club.server
                .part(Players.class)
                .named(Name.of(name))
                .orElseThrow()
                .id()
                .toString();
    }
}
