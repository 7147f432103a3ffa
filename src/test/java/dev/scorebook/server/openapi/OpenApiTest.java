package dev.scorebook.server.openapi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.scorebook.ApiContract;
import dev.scorebook.Club;
import dev.scorebook.game.GameView;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Rules;
import dev.scorebook.server.Routes;
import dev.scorebook.store.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpenApiTest {
    private final Club club = Club.shared();
    private final ApiContract contract = ApiContract.of(club);
    private final JsonNode api = contract.document;

    /** The TypeScript example is checked against this file. */
    @Test
    void everyRouteIsDescribed() throws IOException {
        assertThat(api.get("paths").properties().stream()
                        .flatMap(path -> path.getValue().properties().stream()
                                .map(method -> method.getKey().toUpperCase(Locale.ROOT) + " " + path.getKey())))
                .containsExactlyInAnyOrderElementsOf(club.server.part(Routes.class).all().stream()
                        .filter(route -> route.path().matches("/api/v1/(?!openapi).*"))
                        .map(route -> route.method() + " " + route.path())
                        .toList());
        assertThat(api.findValuesAsText("$ref"))
                .allMatch(ref -> api.at(ref.substring(1)).isObject());
        Files.writeString(Path.of("target/openapi.json"), api.toPrettyString());
    }

    @Test
    void recordsThatShareASimpleNameKeepTheirOwnFields() {
        assertThat(fields(body("/groups"))).containsExactly("name", "members", "handicap", "average", "season", "kind");
        assertThat(fields(body("/players"))).containsExactly("name", "role");
        assertThat(fields(schema("AuditEntry"))).contains("scoresBefore").doesNotContain("won");
        assertThat(fields(schema("GroupRow"))).contains("handicap").doesNotContain("rank");
    }

    @Test
    void aRoutesOwnDescriptionStandsBesideTheRoleThatItNeeds() {
        assertThat(operation("/groups/pasted", "post").get("description").asText())
                .contains("`purpose`")
                .endsWith("Needs the role referee, or a higher one.");
    }

    @Test
    void filesKeysAndFacetsAreDescribed() {
        assertThat(operation("/imports", "post").at("/requestBody/content").fieldNames())
                .toIterable()
                .containsExactly("application/octet-stream");
        assertThat(operation("/key", "get").at("/responses/200/content").fieldNames())
                .toIterable()
                .containsExactly("text/plain");
        assertThat(operation("/leaderboards/{board}", "get").get("parameters").findValuesAsText("name"))
                .contains("mode", "period", "fresh");
        assertThat(operation("/imports", "post").get("parameters").findValuesAsText("name"))
                .contains("kind", "column", "option");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            /games        | {"kind": "darts", "players": ["Described"]}
            /players      | {"name": "Described player"}
            /groups       | {"name": "Described group"}
            /texts        | {"mode": "word", "language": "en", "text": "described"}
            """)
    void whatIsMarkedRequiredIsNeededAndIsEnough(String route, String least) {
        ObjectNode whole = Json.read(least, ObjectNode.class);
        assertThat(body(route).get("required"))
                .map(JsonNode::asText)
                .containsExactlyInAnyOrderElementsOf(
                        whole.properties().stream().map(Map.Entry::getKey).toList());

        whole.fieldNames()
                .forEachRemaining(field -> assertThat(
                                club.post(route, whole.deepCopy().without(field).toString())
                                        .problem())
                        .startsWith("400")
                        .contains(field));
        String made = club.post(route, least).ok().get("id").asText();
        // Other tests count the texts.
        club.send(club.token, "DELETE", route + "/" + made, null);
    }

    @Test
    void everyKindsGameAndStatsFitTheirSchemas() {
        for (Rules rules : Kinds.all()) {
            GameView game = club.play(rules.kind(), null, null, Club.unique("Mina"));
            assertThat(club.get(Club.player(game) + "/stats/" + rules.kind())
                            .ok()
                            .get("games")
                            .asInt())
                    .isZero();
        }
        assertThat(schema("X01Seat").at("/properties/sheet/$ref").asText()).endsWith("/X01Sheet");
        assertThat(fields(schema("TypingStats"))).contains("accuracy", "mostMissedKeys");
        assertThat(fields(schema("DartsSheet"))).containsExactly("throws");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "max":300   | "max":"300"
            "max":300   | "max":300,"more":1
            "version":1 | "version":null
            "next":0,   | ``
            """)
    void anAnswerThatDriftsFromTheDocumentFailsItsTest(String right, String wrong) {
        String path = Club.path(club.play("bowling", null, null, Club.unique("Mina")));
        Club.Reply real = club.get(path);

        assertThatThrownBy(() -> contract.check(
                        "GET",
                        path,
                        null,
                        new Club.Reply(200, real.headers(), real.text().replace(right, wrong))))
                .isInstanceOf(AssertionError.class);
    }

    private JsonNode operation(String route, String method) {
        return api.get("paths").get("/api/v1" + route).get(method);
    }

    private JsonNode body(String route) {
        return api.at(operation(route, "post")
                .at("/requestBody/content/application~1json/schema/$ref")
                .asText()
                .substring(1));
    }

    private JsonNode schema(String name) {
        return api.at("/components/schemas/" + name);
    }

    private static List<String> fields(JsonNode schema) {
        return schema.get("properties").properties().stream()
                .map(Map.Entry::getKey)
                .toList();
    }
}
