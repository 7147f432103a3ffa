package dev.scorebook.referee.audit;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.Club;
import dev.scorebook.cli.Ran;
import dev.scorebook.game.GameView;
import dev.scorebook.query.feed.Book;
import dev.scorebook.query.feed.Positions;
import dev.scorebook.store.Digests;
import dev.scorebook.store.events.EventLog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The book is changed by someone who has the database, and the signing key too. */
class CheckpointTest {
    private static Club club;

    @TempDir
    Path folder;

    @BeforeAll
    static void fillSeveralBlocks() {
        club = Club.shared().neighbour();
        club.post(
                        "/imports?kind=bowling",
                        "player,date,notation\n" + ("Mina,2020-01-01," + "9- ".repeat(10) + "\n").repeat(120))
                .ok();
    }

    @AfterAll
    static void close() {
        club.close();
    }

    /** Each test begins with a tree of the book as the one before has left it. */
    @BeforeEach
    void rebuild() {
        club.post("/admin/rebuild?only=log", null).ok();
    }

    @Test
    void theRootIsTheTreeHashOfEveryEvent() {
        List<byte[]> leaves = club.items("/events?limit=1000").stream()
                .map(event -> HexFormat.of().parseHex(event.get("hash").asText()))
                .toList();
        JsonNode checkpoint = club.get("/checkpoint").ok();
        assertThat(checkpoint.get("size").asInt()).isEqualTo(leaves.size()).isGreaterThan(2048);
        assertThat(checkpoint.get("root").asText()).isEqualTo(HexFormat.of().formatHex(treeHash(leaves)));
    }

    @Test
    void aDeletedGameIsFoundThoughEveryChainIsIntact() throws IOException {
        GameView game = club.play("bowling", "total:99", null, "Joon");
        String file = checkpoint();
        String printed = club.server.part(Book.class).treeHead().printed();
        club.play("bowling", "X X X", null, "Joon");
        assertThat(audit("--checkpoint", file).ok()
                        + audit("--printed", printed).ok())
                .contains("still holds all");

        club.tamper("delete from events where game = '" + game.id() + "'");
        audit().ok();
        expectBroken(audit("--checkpoint", file), "are not the ones");
        expectBroken(audit("--printed", printed), "are not the ones");
    }

    @Test
    void aGameCutShortAndOneRolledBackAndPlayedAgainAreFound() throws IOException {
        GameView game = club.move(club.play("bowling", "1", null, "Joon"), "2");
        String file = checkpoint();
        club.tamper("delete from events where seq = 3 and game = '" + game.id() + "'");
        expectBroken(audit("--checkpoint", file), "now has only");

        club.move(game, "9");
        audit().ok();
        expectBroken(audit("--checkpoint", file), "are not the ones");
    }

    @Test
    void aCheckpointThatWasChangedOrIsNoneIsRefused() throws IOException {
        Path file = Path.of(checkpoint());
        Files.writeString(file, Files.readString(file).replaceFirst("\"size\":\\d+", "\"size\":1"));
        expectBroken(audit("--checkpoint", file.toString()), "signature does not match");
        Files.writeString(file, "{\"size\": 1}");
        expectBroken(audit("--checkpoint", file.toString()), "not a whole checkpoint");
    }

    @Test
    void aTimeStandsForTheEventsBeforeTheFirstLaterOneWhateverTheClocksDid() {
        club.tamper("update events set at = '2900-01-01T00:00:00.000Z' where position = 1500");
        rebuild();
        Positions positions = club.server.part(Positions.class);
        assertThat(List.of(
                        positions.asOf("1999-01-01"),
                        positions.asOf("2899-12-30"),
                        positions.asOf("2900-01-01T00:00:00Z")))
                .containsExactly(0L, 1499L, club.server.part(EventLog.class).head());
        club.tamper(
                "update events e set at = (select at from events where game = e.game and position <> 1500 limit 1) where position = 1500");
    }

    private String checkpoint() throws IOException {
        return Files.writeString(
                        folder.resolve("checkpoint.json"),
                        Ran.at(club, "checkpoint").ok())
                .toString();
    }

    private static Ran audit(String... more) {
        return Ran.at(
                club,
                Stream.concat(Stream.of("audit", "--all"), Stream.of(more)).toArray(String[]::new));
    }

    private static void expectBroken(Ran ran, String cause) {
        assertThat(ran.status() + " " + ran.out() + ran.err()).startsWith("1 ").contains(cause);
    }

    /** RFC 9162, section 2.1.1, as it is written. */
    private static byte[] treeHash(List<byte[]> leaves) {
        MessageDigest digest = Digests.newSha256();
        int half = Integer.highestOneBit(leaves.size() - 1);
        digest.update((byte) (half == 0 ? 0 : 1));
        if (half == 0) {
            return digest.digest(leaves.get(0));
        }
        digest.update(treeHash(leaves.subList(0, half)));
        return digest.digest(treeHash(leaves.subList(half, leaves.size())));
    }
}
