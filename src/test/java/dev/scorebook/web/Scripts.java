package dev.scorebook.web;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.kinds.Plays;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Table;
import dev.scorebook.store.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;

/** Games as the calls that a scorer would make, slips and all. */
final class Scripts {
    record Script(Table table, List<Call> calls) {}

    private static final Map<String, List<String>> OPTIONS = Map.of(
            "bowling", List.of("", "strikes=padded"),
            "darts", List.of(""),
            "x01",
                    List.of(
                            "",
                            "start=101 legs=2",
                            "start=61 in=double out=master legs=2 sets=2 alternate=sets",
                            "start=170 out=single bestOf=4",
                            "start=1001",
                            "start=40 bestOf=3 playAll=true",
                            "start=121 sides=2 legs=7"),
            "cricket", List.of("", "cutthroat=true", "legs=2", "bestOf=2 sides=2"));

    private static final List<String> ODD =
            List.of(("|455|FIRST:1|FIRST:9|WIN:0|2-1|1-0|2-0 2-1|total:113|total:301|[7-10]|[ 4, 6 ]|S[10]"
                            + "|[11]|[]|X 7/ 9-|10,0,7,3|X10|ｔ２０|t20 s5, miss|40@4|99999999999|1S2D*3T|2D**|<b>&\"|{0}|$1\\|가|😀|\u001b[1m|\u202eX|\u00a05\u3000")
                    .split("\\|", -1));

    private static final int MOST_CALLS = 70;

    private Scripts() {}

    static Script random(int seed) {
        Random random = new Random(seed);
        String kind = List.of("bowling", "x01", "cricket", "darts", "x01").get(seed % 5);
        String options = pick(OPTIONS.get(kind), random);
        Table table = Plays.table(kind, options.contains("sides") ? 4 : random.nextInt(1, 4), options);
        List<Call> calls = new ArrayList<>();
        Play play = table.begin(Plays.START);
        for (boolean over = false; !over && calls.size() < MOST_CALLS; ) {
            over = play.finished();
            Call call = new Call(
                    random.nextInt(calls.isEmpty() ? 2 : 8) == 0
                            ? pick(ODD, random)
                            : Plays.anyCall(kind, random, 0).notation(),
                    random.nextInt(12) == 0 ? Integer.valueOf(random.nextInt(table.seats() + 1)) : null,
                    null);
            calls.add(call);
            try {
                play = table.after(play, call, Plays.START);
            } catch (Refusal slip) {
                // It stays among the calls, to be refused again.
            }
        }
        return new Script(table, calls);
    }

    /** The games of bowling and darts in a folder of real ones. */
    static List<Script> real(Path data) throws IOException {
        List<Script> all = new ArrayList<>();
        for (String file : List.of("marks", "marks-handwritten", "notation")) {
            rows(data.resolve("bowling/" + file + ".tsv"), "\t").forEach(row -> all.add(alone("bowling", row.get(0))));
        }
        rows(data.resolve("darts/notation.tsv"), "\t").forEach(row -> all.add(alone("darts", row.get(0))));
        rows(data.resolve("bowling/leaves.tsv"), "\t")
                .forEach(row -> all.add(alone("bowling", "[" + row.get(0) + "]")));
        for (List<String> row : rows(data.resolve("bowling/utexas-spring2024.csv"), ",")) {
            Stream<String> balls = row.stream().skip(9).filter(ball -> !ball.isEmpty());
            all.add(script("bowling", 1, "", row.get(4).equals("TRUE") ? balls : Stream.of("total:" + row.get(5))));
        }
        for (JsonNode input : Json.read(Files.readString(data.resolve("bowling/exercism.json")), JsonNode.class)
                .findValues("input")) {
            Stream<String> last =
                    input.has("roll") ? Stream.of(input.get("roll").asText()) : Stream.empty();
            all.add(script("bowling", 1, "", Stream.concat(words(input.get("previousRolls")), last)));
        }
        all.addAll(legs(data, "x01-legs", leg -> x01(leg, words(leg.get("moves")))));
        all.addAll(legs(data, "x01-visits", leg -> {
            List<String> visits = new ArrayList<>(words(leg.get("visits")).toList());
            visits.add(visits.remove(visits.size() - 1) + "@" + leg.get("checkout_darts"));
            return x01(leg, visits.stream());
        }));
        all.addAll(legs(data, "cricket-legs", leg -> script("cricket", 2, "", words(leg.get("turns")))));
        return all;
    }

    private static List<Script> legs(Path data, String file, Function<JsonNode, Script> read) throws IOException {
        return Files.readAllLines(data.resolve("darts/" + file + ".jsonl")).stream()
                .map(line -> Json.read(line, JsonNode.class))
                .map(read)
                .toList();
    }

    private static Script x01(JsonNode leg, Stream<String> calls) {
        return script("x01", leg.get("remaining").size(), "start=" + leg.get("start"), calls);
    }

    private static Script alone(String kind, String notation) {
        return script(kind, 1, "", Stream.of(notation));
    }

    private static Script script(String kind, int seats, String options, Stream<String> calls) {
        return new Script(Plays.table(kind, seats, options), calls.map(Call::of).toList());
    }

    private static Stream<String> words(JsonNode nested) {
        return nested.isArray() ? nested.valueStream().flatMap(Scripts::words) : Stream.of(nested.asText());
    }

    private static List<List<String>> rows(Path file, String separator) throws IOException {
        return Files.readAllLines(file).stream()
                .skip(1)
                .map(line -> List.of(line.split(separator, -1)))
                .toList();
    }

    private static String pick(List<String> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
