package dev.scorebook.soak;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.Node;
import dev.scorebook.Wire;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** A referee who enters a league's night and then imports a sheet, over and over, and keeps what each should come to. */
final class Secretary {
    private static final int ROWS = 40;

    private final Cluster cluster;
    private final Retries requests;
    private final Random random;

    /** The pins of each league's two bowlers. */
    private final Map<String, List<Integer>> nights = new HashMap<>();

    private final List<Integer> imported = new ArrayList<>();
    private int fixtureGames;

    Secretary(Cluster cluster, long seed) {
        this.cluster = cluster;
        this.random = new Random(seed);
        try (Wire admin = cluster.wire(cluster.nodes.get(0))) {
            String id = admin.post("/players", "{\"name\":\"Secretary\",\"role\":\"referee\"}")
                    .ok()
                    .get("id")
                    .asText();
            String token = admin.post("/players/" + id + "/tokens", "")
                    .ok()
                    .get("token")
                    .asText();
            requests = new Retries(cluster, "Secretary", token, Duration.ofSeconds(20));
        }
    }

    Secretary workUntil(BooleanSupplier over) {
        try (requests) {
            for (int night = 0; !over.getAsBoolean(); night++) {
                playFixture(night);
                importSheet(LocalDate.of(2001, 1, 1).plusDays(night));
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(2000));
            }
        }
        return this;
    }

    private void playFixture(int night) {
        String league = "/competitions/"
                + requests.post("/competitions", """
                {"name": "Night %d", "format": "league", "kind": "bowling", "startsOn": "2026-01-06", "rules": {"games": 1},
                 "entrants": [{"players": ["Home"]}, {"players": ["Away"]}]}""".formatted(night))
                        .ok()
                        .get("id")
                        .asText();
        List<Integer> pins = List.of(100 + random.nextInt(100), 200 + random.nextInt(100));
        for (int side = 0; side < 2; side++) {
            requests.post(
                            league + "/fixtures/1.1/lines",
                            "{\"lines\":[{\"entrant\":" + (side + 1) + ",\"scores\":[" + pins.get(side) + "]}]}")
                    .require();
            fixtureGames++;
        }
        nights.put(league, pins);
    }

    /** One that is cut off is sent again whole, and stores what is missing. */
    private void importSheet(LocalDate day) {
        StringBuilder sheet = new StringBuilder("player,date,score\n");
        for (int row = 0; row < ROWS; row++) {
            int score = 1 + random.nextInt(300);
            imported.add(score);
            sheet.append("Imported " + row + "," + day + "," + score + "\n");
        }
        requests.post("/imports?alike=store&kind=bowling", sheet.toString()).require();
    }

    void requireEverythingOnce() {
        assertThat(scoresOf("player like 'Imported %'"))
                .isNotEmpty()
                .isEqualTo(imported.stream().sorted().toList());
        assertThat(scoresOf("player in ('Home', 'Away')")).hasSize(fixtureGames);
        for (Node node : cluster.nodes) {
            try (Wire wire = cluster.wire(node)) {
                assertThat(wire.get("/competitions?limit=1000").ok().get("items"))
                        .hasSize(Math.min(1000, nights.size()));
                nights.forEach((league, pins) -> assertThat(
                                wire.get(league + "/standings").ok().findValues("scratch"))
                        .extracting(JsonNode::asInt)
                        .containsExactly(pins.get(1), pins.get(0)));
            }
        }
        System.out.println("Soak: " + nights.size() + " fixtures, " + imported.size() + " imported games");
    }

    private List<Integer> scoresOf(String players) {
        return cluster.jdbc
                .sql("select score from scorebook.results where " + players + " order by score")
                .query(Integer.class)
                .list();
    }
}
