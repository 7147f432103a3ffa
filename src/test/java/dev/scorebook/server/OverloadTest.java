package dev.scorebook.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.scorebook.Club;
import dev.scorebook.Node;
import dev.scorebook.Wire;
import dev.scorebook.game.GameView;
import dev.scorebook.store.DataFolder;
import dev.scorebook.store.Database;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("fault")
class OverloadTest {
    private final Club club = Club.shared();

    @Test
    void requestsBeyondTheLimitAreRefusedAndTheRestAreStored() throws SQLException {
        String name = Club.unique("Busy");
        GameView first = club.play("darts", null, null, name);
        AtomicInteger refused = new AtomicInteger();
        CompletableFuture<List<Integer>> answers;
        try (Connection held = club.server.part(Database.class).connect();
                Statement statement = held.createStatement()) {
            statement.execute("select pg_advisory_lock(hashtext('scorebook'), 1)");
            answers = CompletableFuture.supplyAsync(() -> Club.atOnce(Admission.MOST_IN_HAND + 20, client -> {
                try (Wire wire = new Wire(port(), club.token)) {
                    int status = wire.post("/games", "{\"kind\":\"darts\",\"players\":[\"" + name + "\"]}")
                            .status();
                    refused.addAndGet(status == 429 ? 1 : 0);
                    return status;
                }
            }));
            await().until(() -> refused.get() >= 20);
            assertThat(club.get("/health/live").status()).isEqualTo(200);
        }

        assertThat(answers.join()).containsOnly(201, 429);
        assertThat(club.items(Club.player(first) + "/games?fresh=true"))
                .hasSize(1 + Collections.frequency(answers.join(), 201));
    }

    @Test
    void aStreamIsDroppedOnceItsReaderHasStalledOrItsTokenIsRevoked() throws IOException {
        GameView game = club.play(
                "bowling",
                "9- ".repeat(16 * 9),
                null,
                IntStream.range(0, 16).mapToObj(seat -> Club.unique("Bowler")).toArray(String[]::new));
        for (int again = 0; again < 250; again++) {
            club.move(game, "1");
            club.post(Club.path(game) + "/undo", null).ok();
        }
        Club.Member leaver = club.member("player");
        await().atMost(Duration.ofSeconds(40)).until(() -> openStreams() == 0);

        try (Socket stalled = watch(game, "Last-Event-ID: 0\r\nAuthorization: Bearer " + club.token);
                Socket revoked = watch(game, "Authorization: Bearer " + leaver.token())) {
            await().until(() -> openStreams() == 2);
            club.send(club.token, "DELETE", "/players/" + leaver.id() + "/tokens", null);

            await().atMost(Duration.ofSeconds(40)).until(() -> openStreams() == 0);
            assertThat(new String(stalled.getInputStream().readAllBytes(), UTF_8))
                    .contains("id:1\n")
                    .doesNotContain("id:789\n");
            assertThat(new String(revoked.getInputStream().readAllBytes(), UTF_8))
                    .contains("id:789\n");
        }
    }

    @Test
    void aCrowdThatAsksForAPictureFitsASmallHeap(@TempDir Path folder) {
        try (Node node =
                new Node(new DataFolder(folder), Map.of()).withHeap("-Xmx128m").launch()) {
            node.awaitReady();
            URI picture = URI.create("http://127.0.0.1:" + node.port + "/leaderboards/bowling-high/picture.png");
            assertThat(Club.atOnce(
                            60,
                            reader -> Club.send(HttpRequest.newBuilder(picture), HttpResponse.BodyHandlers.discarding())
                                    .statusCode()))
                    .containsOnly(200);
        }
    }

    private Socket watch(GameView game, String header) throws IOException {
        Socket socket = new Socket();
        socket.setReceiveBufferSize(1 << 16);
        socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port()));
        socket.getOutputStream()
                .write(("GET /api/v1" + Club.path(game) + "/stream HTTP/1.0\r\n" + header + "\r\n\r\n")
                        .getBytes(UTF_8));
        return socket;
    }

    private double openStreams() {
        return club.server
                .part(MeterRegistry.class)
                .get("scorebook.streams.open")
                .gauge()
                .value();
    }

    private int port() {
        return URI.create(club.server.url()).getPort();
    }
}
