package dev.scorebook.teaching;

import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.Club;
import dev.scorebook.game.GameBodies;
import dev.scorebook.rules.Call;
import dev.scorebook.store.Json;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A class with one assignment. Its group and assignment are given as their paths in the API. */
public record Classroom(Club club, List<Club.Member> pupils, String group, String assignment) {
    /** @param options JSON, written with ' for " */
    public static Classroom of(Club club, int size, String options) {
        List<Club.Member> pupils =
                Stream.generate(() -> club.member("player")).limit(size).toList();
        String names = pupils.stream().map(pupil -> "'" + pupil.name() + "'").collect(Collectors.joining(", "));
        String group = made(
                club,
                "/groups",
                "{'name': '" + Club.unique("Class") + "', 'kind': 'typing', 'members': [" + names + "]}");
        String assignment =
                made(club, "/groups/" + group + "/assignments", "{'title': 'Week 1', 'options': " + options + "}");
        return new Classroom(club, pupils, "/groups/" + group, "/assignments/" + assignment);
    }

    /** The pupil's open game of the assignment, or a new one. */
    public JsonNode sit(int pupil) {
        return club.send(pupils.get(pupil).token(), "POST", assignment + "/games", null)
                .ok();
    }

    /** Types some lines of the pupil's game, and waits as long as it claims to have taken. */
    public JsonNode type(int pupil, int msALine, List<String> lines) {
        JsonNode game = sit(pupil);
        List<Call.Input> inputs = new ArrayList<>(List.of(new Call.Input(0, "", false, false)));
        lines.forEach(line -> inputs.add(new Call.Input((long) inputs.size() * msALine, line, true, false)));
        await().pollDelay(Duration.ofMillis((long) lines.size() * msALine)).until(() -> true);
        return club.post("/games/" + game.get("id").asText() + "/moves", Json.write(GameBodies.Moves.typed(inputs)))
                .ok();
    }

    /** The options for these English texts, in order. */
    public static String texts(Club club, String mode, String... texts) {
        // A browser test that is tried again finds its texts there already.
        List<String> ids = Stream.of(texts)
                .map(text -> {
                    club.post("/texts", Json.write(Map.of("mode", mode, "language", "en", "text", text)));
                    return club.items("/texts?limit=1000&language=en&mode=" + mode).stream()
                            .filter(found -> found.get("text").asText().equals(text))
                            .findFirst()
                            .orElseThrow()
                            .get("id")
                            .asText();
                })
                .toList();
        return "{'mode': '" + mode + "', 'language': 'en', 'texts': " + Json.write(ids) + "}";
    }

    public JsonNode row(int pupil) {
        return club.send(pupils.get(pupil).token(), "GET", assignment + "/results", null)
                .ok()
                .at("/items/0");
    }

    private static String made(Club club, String path, String body) {
        return club.post(path, body).ok().get("id").asText();
    }
}
