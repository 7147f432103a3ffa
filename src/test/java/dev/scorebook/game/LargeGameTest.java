package dev.scorebook.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.Club;
import dev.scorebook.Node;
import dev.scorebook.Wire;
import dev.scorebook.cli.Ran;
import dev.scorebook.cli.Scorebook;
import dev.scorebook.club.players.Caller;
import dev.scorebook.club.players.Name;
import dev.scorebook.club.players.Player;
import dev.scorebook.club.players.Players;
import dev.scorebook.club.players.Role;
import dev.scorebook.cqrs.commands.ChainWriter;
import dev.scorebook.cqrs.commands.Request;
import dev.scorebook.kinds.typing.Typing;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Table;
import dev.scorebook.server.Server;
import dev.scorebook.server.Settings;
import dev.scorebook.store.DataFolder;
import dev.scorebook.store.Json;
import dev.scorebook.store.StoredEvent;
import dev.scorebook.store.events.EventLog;
import dev.scorebook.store.events.PostgresEventStore;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("fault")
class LargeGameTest {
    private static final int MOVES = Integer.getInteger("large.moves", 140);
    private static final String HEAP = System.getProperty("large.heap", "-Xmx128m");

    /** Just under 1 MiB. What is pasted is quick to fold. */
    private static final List<Call.Input> INPUTS =
            Collections.nCopies(1650, new Call.Input(0, "a".repeat(600), false, true));

    @Test
    void aGameStopsAtEightMebibytesAndCanStillBeDisputedAndVoided() {
        Club club = Club.shared();
        String game = Club.path(club.play("typing", null, null, Club.unique("Mina")));
        String move = Json.write(Map.of(
                "inputs",
                INPUTS.stream()
                        .map(input -> Map.of("ms", 0, "value", input.value()))
                        .toList()));

        List<Integer> answers = IntStream.range(0, 10)
                .mapToObj(again -> club.post(game + "/moves", move).status())
                .toList();

        assertThat(answers).containsExactly(200, 200, 200, 200, 200, 200, 200, 200, 413, 413);
        assertThat(club.get(game).ok().get("version").asInt()).isEqualTo(10);
        assertThat(club.get(game + "/events?limit=1000").ok().get("items").size())
                .as("a page of a few megabytes")
                .isLessThan(10);
        assertThat(club.items(game + "/events")).hasSize(10);
        String dispute = club.post(game + "/disputes", "{'reason': 'long'}")
                .ok()
                .get("id")
                .asText();
        club.post(game + "/disputes/" + dispute + "/ruling", "{'decision': 'rejected', 'reason': 'so'}")
                .ok();
        club.post(game + "/void", "{'reason': 'so'}").ok();
    }

    @Test
    void aRulingCannotMakeAGameLongerThanPlayCould() {
        Club club = Club.shared();
        String game = Club.path(club.play("x01", "0", null, Club.unique("Mina")));
        String dispute = club.post(game + "/disputes", "{'reason': 'short'}")
                .ok()
                .get("id")
                .asText();
        String edit = "{'insertAfter': 1, 'notation': '" + "0 ".repeat(20_000) + "'}";

        Function<String, String> refusal = edits -> club.post(
                        game + "/disputes/" + dispute + "/ruling",
                        "{'decision': 'upheld', 'reason': 'so', 'edits': [" + edits + "]}")
                .problem();

        assertThat(refusal.apply(edit)).startsWith("400").contains("20000 moves");
        assertThat(refusal.apply(String.join(",", Collections.nCopies(1001, "{'remove': 1}"))))
                .startsWith("400")
                .contains("1000 edits");
    }

    @Test
    void aStoredGameLargerThanTheHeapIsReadAuditedVoidedBackedUpAndRestored(@TempDir Path scratch) {
        Settings store = Settings.local(
                new DataFolder(scratch.resolve("old")), Club.shared().newDatabase(), Map.of());
        String game;
        Server first = Server.start(store);
        try (first) {
            game = "/games/" + storeAsTheFirstReleaseLet(first);
        }
        String file = scratch.resolve("club.backup").toString();
        try (Node node = new Node(store.folder(), Map.of("SCOREBOOK_DB", store.db()))
                        .withHeap(HEAP)
                        .launch()
                        .awaitReady();
                Wire admin = node.asAdmin()) {
            assertThat(Club.atOnce(12, reader -> {
                        try (Wire stranger = new Wire(node.port, null)) {
                            return stranger.get(game).status();
                        }
                    }))
                    .contains(200)
                    .isSubsetOf(200, 429);
            assertThat(admin.get("/audits").ok().at("/items/0/brokenAt").isNull())
                    .isTrue();
            assertThat(admin.get(game + "/audit").ok().get("entries")).hasSize(MOVES + 2);
            assertThat(admin.post(game + "/moves", "{\"inputs\": [{\"ms\": 1, \"value\": \"a\"}]}")
                            .status())
                    .isEqualTo(413);
            assertThat(admin.post(game + "/void", "{\"reason\": \"junk\"}")
                            .ok()
                            .get("status")
                            .asText())
                    .isEqualTo("void");
            Ran.offline("backup", file, "--server", "http://127.0.0.1:" + node.port, "--token", node.token())
                    .ok();
        }

        assertThat(Node.run(
                        Node.java(),
                        "-XX:TieredStopAtLevel=1",
                        HEAP,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Scorebook.class.getName(),
                        "restore",
                        file,
                        "--data",
                        scratch.resolve("new").toString(),
                        "--db",
                        Club.shared().newDatabase()))
                .contains("Restored 1 games", "0 broken chains");
    }

    private static UUID storeAsTheFirstReleaseLet(Server server) {
        Player admin = server.part(Players.class).firstAdmin();
        Request request = Request.by(new Caller(admin.id(), Role.ADMIN, Set.of(admin.id())));
        UUID game = server.part(Games.class)
                .start(request, Table.of("typing", Map.of(), 1), List.of(Name.of("Mina")), null, null, null)
                .id();
        ChainWriter chain = server.part(ChainWriter.class);
        StoredEvent last = server.part(EventLog.class).of(game, 1, 1).iterator().next();
        for (int move = 0; move < MOVES; move++) {
            last = chain.link(
                            new GameCommand.UndoMove(game, request),
                            last.seq(),
                            last.hash(),
                            chain.now(),
                            List.of(new Typing.KeysTyped(0, INPUTS)))
                    .get(0);
            server.part(PostgresEventStore.class).append(List.of(last));
        }
        return game;
    }
}
