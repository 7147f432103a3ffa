package dev.scorebook;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SchemaRegistryConfig;
import com.networknt.schema.SpecificationVersion;
import dev.scorebook.store.Json;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.http.server.PathContainer;
import org.springframework.web.util.pattern.PathPattern;
import org.springframework.web.util.pattern.PathPatternParser;

/** Holds every exchange of every API test to the OpenAPI document, so that neither can drift from the other. */
public final class ApiContract {
    private static final String BASE = "/api/v1";
    private static ApiContract read;

    public final JsonNode document;
    private final ObjectNode closed;
    private final SchemaRegistry registry = SchemaRegistry.withDefaultDialect(
            SpecificationVersion.DRAFT_2020_12,
            builder -> builder.schemaRegistryConfig(
                    SchemaRegistryConfig.builder().formatAssertionsEnabled(true).build()));
    private final Map<JsonNode, Schema> schemas = new ConcurrentHashMap<>();
    private final List<PathPattern> paths;

    private ApiContract(JsonNode document) {
        this.document = document;
        closed = document.get("components").get("schemas").deepCopy();
        // Callers must allow for new fields, so the document does. Here a field that it does not name is a fault.
        closed.properties().stream()
                .filter(named ->
                        named.getValue().has("properties") && !named.getKey().equals("Problem"))
                .forEach(named -> ((ObjectNode) named.getValue()).put("additionalProperties", false));
        closed.forEach(schema -> ((ObjectNode) schema).remove("discriminator"));
        paths = document.get("paths").properties().stream()
                .map(path -> PathPatternParser.defaultInstance.parse(path.getKey()))
                .sorted()
                .toList();
    }

    /** Every server of one build has the same. */
    public static synchronized ApiContract of(Club club) {
        if (read == null) {
            HttpResponse<String> answer = Club.send(
                    club.request("/openapi.json").header("Authorization", "Bearer " + club.token),
                    HttpResponse.BodyHandlers.ofString());
            assertThat(answer.statusCode()).as(answer.body()).isEqualTo(200);
            read = new ApiContract(Json.read(answer.body(), JsonNode.class));
        }
        return read;
    }

    /** What is sent is checked only where the server took it. */
    public void check(String method, String address, String body, Club.Reply reply) {
        String[] parts = address.split("\\?", 2);
        PathContainer path = PathContainer.parsePath(BASE + parts[0]);
        JsonNode operation = paths.stream()
                .filter(pattern -> pattern.matches(path))
                .map(pattern ->
                        document.get("paths").get(pattern.getPatternString()).get(method.toLowerCase(Locale.ROOT)))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        String what = method + " " + address + " answered " + reply.status();
        if (operation == null) {
            assertThat(address.startsWith("~")
                            || address.startsWith("/openapi.json")
                            || method.equals("HEAD")
                            || reply.status() >= 400)
                    .as("%s, and is not described", what)
                    .isTrue();
            return;
        }
        boolean done = reply.status() / 100 == 2;
        JsonNode responses = operation.get("responses");
        JsonNode response =
                responses.path(done || responses.has("" + reply.status()) ? "" + reply.status() : "default");
        assertThat(response.isObject()).as("%s, which is not described", what).isTrue();
        if (reply.status() != 204) {
            String type = reply.headers().firstValue("Content-Type").orElse("").replaceFirst(";.*", "");
            assertThat(response.path("content").has(type))
                    .as("%s as %s", what, type)
                    .isTrue();
            if (type.endsWith("json")) {
                validate(what, response.get("content").get(type), reply.text());
            }
        }
        JsonNode sent = operation.at("/requestBody/content/application~1json");
        if (done && sent.isObject()) {
            validate("the body of " + what, sent, body);
        }
    }

    private void validate(String what, JsonNode content, String json) {
        Schema schema = schemas.computeIfAbsent(content.get("schema"), own -> {
            ObjectNode whole = own.deepCopy();
            whole.putObject("$defs").setAll(closed);
            return registry.getSchema(
                    Json.read(whole.toString().replace("#/components/schemas/", "#/$defs/"), JsonNode.class));
        });
        assertThat(schema.validate(Json.read(json, JsonNode.class)))
                .as(() -> what + ": " + json)
                .isEmpty();
    }
}
