package dev.scorebook.query.feed;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.Club;
import dev.scorebook.Node;
import dev.scorebook.cli.Ran;
import dev.scorebook.game.GameView;
import dev.scorebook.store.Json;
import dev.scorebook.store.events.EventLog;
import java.io.File;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FeedTest {
    private final Club club = Club.shared();
    private final long start = club.server.part(EventLog.class).head();

    @Test
    void theStreamGoesOnFromTheLastEventSeenAndHidesKeystrokesFromStrangers() {
        GameView game = club.play("typing", null, null, Club.unique("Typist"));
        HttpResponse<Stream<String>> stream = Club.send(
                club.request("/events/stream?after=0").header("Last-Event-ID", String.valueOf(start)),
                HttpResponse.BodyHandlers.ofLines());
        club.post(Club.path(game) + "/moves", "{'inputs': [{'ms': 0, 'value': 'secret'}]}")
                .ok();
        try (Stream<String> lines = stream.body()) {
            List<JsonNode> sent = lines.filter(line -> line.startsWith("data:"))
                    .limit(3)
                    .map(line -> Json.read(line.substring(5), JsonNode.class))
                    .toList();
            assertThat(club.send(null, "GET", "/events?after=" + start, null)
                            .ok()
                            .get("items"))
                    .containsExactlyElementsOf(sent);
            assertThat(sent.toString()).contains("KeysTyped").doesNotContain("secret");
        }
        assertThat(Ran.atTheClub("events", "--after", String.valueOf(start)).ok())
                .hasLineCount(3)
                .contains("secret");
        assertThat(club.jdbc()
                        .sql("select data is null from scorebook.feed where position > ? order by position")
                        .param(start)
                        .query(Boolean.class)
                        .list())
                .containsExactly(false, false, true);
    }

    @Test
    void aGameThatWasFinishedStaysAmongTheChangesWhileItIsPlayedOn() {
        GameView game = club.play("bowling", "total:100", null, Club.unique("Mina"));
        club.play("bowling", "X", null, Club.unique("Never finished"));
        club.post(Club.path(game) + "/undo", null).ok();
        club.move(game, "7");
        assertThat(club.items("/changes?fresh=true&after=" + start))
                .extracting(change -> change.get("game"))
                .containsExactly(club.get(Club.path(game)).ok());
    }

    @Test
    void theManualsProgramKeepsItsBoardThroughAVoidAndARestart(@TempDir Path folder) throws IOException {
        Assumptions.assumeTrue(
                System.getenv("CI") != null
                        || Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                                .anyMatch(path -> Files.isExecutable(Path.of(path, "python3"))),
                "no Python");
        Files.copy(Path.of("docs/board.py"), folder.resolve("board.py"));
        try (Club own = club.neighbour()) {
            Supplier<String> board = () ->
                    Node.run(new ProcessBuilder("python3", "board.py", own.server.url()).directory(folder.toFile()));
            GameView first = own.play("bowling", "total:210 total:205", null, "Mina", "Joon");
            own.play("bowling", "total:200 total:199", null, "Mina", "Joon");
            assertThat(board.get()).isEqualTo("2 Mina\n1 Joon\n");

            own.post(Club.path(first) + "/void", "{'reason': 'practice'}").ok();
            own.play("bowling", "total:300", null, "Mina");
            assertThat(board.get()).isEqualTo("2 Mina\n").isEqualTo(board.get());
        }
    }
}
