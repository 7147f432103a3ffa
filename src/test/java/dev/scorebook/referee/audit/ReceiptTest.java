package dev.scorebook.referee.audit;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.Club;
import dev.scorebook.cli.Ran;
import dev.scorebook.game.GameView;
import dev.scorebook.kinds.Plays;
import dev.scorebook.store.Json;
import dev.scorebook.store.SigningKey;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReceiptTest {
    private final Club club = Club.shared();
    private final GameView game = club.play("darts", "1S2D*3T", null, Club.unique("민아"));
    private final String receipt = club.get(Club.path(game) + "/receipt").text();
    private final String key = club.get("/key").text();

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE"})
    void aReceiptVerifiesHoweverItWasSaved(String charset, @TempDir Path folder) throws IOException {
        Path saved = Files.writeString(
                folder.resolve("r.json"),
                "\uFEFF" + Json.read(receipt, JsonNode.class).toPrettyString().replace("\n", "\r\n"),
                Charset.forName(charset));
        Path pem = Files.writeString(
                folder.resolve("k.pem"), "\uFEFF" + Ran.atTheClub("key").ok(), Charset.forName(charset));
        assertThat(Ran.offline("verify", saved.toString(), "--key", pem.toString())
                        .ok())
                .contains("Valid", "민아", "37");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "scores":[37] | "scores":[73] | its moves give [37]
            "number":3    | "number":9    | broken at event 4
            민아          | Joon          | the signature does not match
            "format":1    | "format":2    | not a receipt of format 1
            "events":     | "other":      | not a whole receipt
            "seq":2,      |               | not a whole receipt
            """)
    void aChangedOneSaysWhatIsWrong(String from, String to, String cause) {
        assertThat(Plays.refusal(() -> Receipt.verify(receipt.replace(from, to == null ? "" : to), key)))
                .contains(cause);
    }

    @Test
    void anotherServersKeyDoesNotVerifyIt() {
        assertThat(Plays.refusal(() -> Receipt.verify(
                        receipt,
                        SigningKey.fromPem(SigningKey.generatePem(), "").publicPem())))
                .contains("another server's key");
        assertThat(Plays.refusal(() -> Receipt.verify(receipt, "hello"))).contains("not an Ed25519 public key");
    }

    @Test
    void noCutOrScrambledReceiptPassesOrCrashes() {
        Random random = new Random(4);
        for (int attempt = 0; attempt < 300; attempt++) {
            int at = random.nextInt(receipt.length() - 10);
            String damaged =
                    receipt.substring(0, at) + (attempt % 5 == 0 ? "" : receipt.substring(at + 1 + random.nextInt(3)));
            assertThat(Plays.refusal(() -> Receipt.verify(damaged, key))).isNotEmpty();
        }
    }

    @Test
    void anUnfinishedGameHasNone() {
        assertThat(club.get(Club.path(club.play("darts", "1S", null, Club.unique("Mina"))) + "/receipt")
                        .problem())
                .startsWith("409")
                .contains("playing");
    }
}
