package dev.scorebook.club.texts;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.Club;
import dev.scorebook.cli.Ran;
import dev.scorebook.game.GameBodies;
import dev.scorebook.game.GameView;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Library;
import dev.scorebook.store.Json;
import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextsTest {
    private final Club club = Club.shared();

    @ParameterizedTest
    @CsvSource({"word, 1000", "short, 60", "long, 15"})
    void thereIsEnoughToPractiseOnFromTheFirstStart(String mode, int least) {
        for (String language : Library.LANGUAGES) {
            assertThat(club.items("/texts?limit=200&mode=" + mode + "&language=" + language))
                    .hasSizeGreaterThanOrEqualTo(least);
        }
    }

    @Test
    void aDeletedStarterTextStaysDeleted() throws IOException {
        JsonNode first = club.items("/texts?mode=word&language=en&limit=1000").get(0);
        assertThat(club.send(club.token, "DELETE", "/texts/" + first.get("id").asText(), null)
                        .status())
                .isEqualTo(204);
        club.server.part(StarterTexts.class).afterPropertiesSet();
        assertThat(club.items("/texts?mode=word&language=en&limit=1000"))
                .extracting(text -> text.get("text"))
                .doesNotContain(first.get("text"));
    }

    @Test
    void aSearchTakesItsWordsAsTheyAreAndASpellingIsOneTextInAnyUnicodeForm() {
        String body = "{'mode': 'short', 'language': 'ko', 'text': ' 100% 똠얌 Soup '}";
        club.post("/texts", body).ok();
        assertThat(club.post("/texts", Normalizer.normalize(body, Normalizer.Form.NFD))
                        .problem())
                .startsWith("409 conflict");
        assertThat(club.items("/texts?q=%25"))
                .extracting(text -> text.get("text").asText())
                .containsExactly("100% 똠얌 Soup");
        assertThat(club.items("/texts?language=ko&q=SOUP")).hasSize(1);
        assertThat(club.post("/texts", body.replace("Soup", "\\u001b[2J")).problem())
                .contains("control character");
    }

    @Test
    void keystrokesAreShownOnlyToThoseSignedIn() {
        GameView game = start("short", "secret typing");
        club.post(Club.path(game) + "/moves", "{'inputs': [{'ms': 0, 'value': 'hunter2'}]}")
                .ok();
        assertThat(club.get(Club.path(game) + "/events").text()).contains("hunter2");
        for (String route : List.of("", "/events", "/replay")) {
            assertThat(club.send(null, "GET", Club.path(game) + route, null)
                            .ok()
                            .toString())
                    .doesNotContain("hunter2");
        }
    }

    @Test
    void aRetriedKeywordLaunchesOneGameInTheSameCommit() {
        GameView game = start("word", "launcher");
        String keyword = "{'inputs': [{'ms': 0, 'value': '덧셈왕', 'submit': true}]}";
        JsonNode first = club.post(Club.path(game) + "/moves", keyword, "Idempotency-Key", "egg")
                .ok();
        assertThat(club.post(Club.path(game) + "/moves", keyword, "Idempotency-Key", "egg")
                        .ok())
                .isEqualTo(first);
        assertThat(club.items(Club.player(game) + "/games?fresh=true&kind=addition"))
                .hasSize(1);
        assertThat(club.jdbc()
                        .sql(
                                "select count(distinct xmin::text) from events where game = ?::uuid or (game = ? and seq > 2)")
                        .params(first.findValue("launched").asText(), game.id())
                        .query(Long.class)
                        .single())
                .isOne();
    }

    @Test
    void storageGrowsInStepWithALongTextsLength() {
        long shorter = typeOut(1000);
        assertThat((double) typeOut(5000) / shorter).isBetween(4.0, 5.5);
    }

    /** Types every key of a text of this length, and gives the bytes of its events. */
    private long typeOut(int length) {
        GameView game = start("long", "the quick brown fox ".repeat(length / 20));
        List<String> lines = club.get(Club.path(game)).ok().findValuesAsText("target");
        long ms = 0;
        for (String line : lines) {
            List<Call.Input> inputs = new ArrayList<>();
            for (int end = 1; end <= line.length(); end++, ms += 100) {
                inputs.add(new Call.Input(ms, line.substring(0, end), end == line.length(), false));
            }
            game = Club.view(club.post(Club.path(game) + "/moves", Json.write(GameBodies.Moves.typed(inputs))));
        }
        assertThat(game.scores()).containsExactly(600);
        assertThat(Ran.atTheClub("replay", game.id().toString(), "--speed", "100000")
                        .ok()
                        .lines()
                        .filter(line -> line.startsWith("✓"))
                        .map(line -> line.substring(2)))
                .containsExactlyElementsOf(lines);
        return club.jdbc()
                .sql("select sum(octet_length(data::text)) from events where game = ?")
                .param(game.id())
                .query(Long.class)
                .single();
    }

    private GameView start(String mode, String text) {
        String id = club.post("/texts", "{'mode': '" + mode + "', 'language': 'en', 'text': '" + text + "'}")
                .ok()
                .get("id")
                .asText();
        return Club.view(club.post(
                "/games",
                "{'kind': 'typing', 'players': ['" + Club.unique("Typist") + "'], 'options': {'mode': '" + mode
                        + "', 'language': 'en', 'texts': ['" + id + "']}}"));
    }
}
