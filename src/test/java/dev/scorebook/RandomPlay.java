package dev.scorebook;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.game.GameBodies;
import dev.scorebook.store.Json;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Seeded play at a club of its own: games that are bowled, undone, disputed, refiled, voided and imported with old dates. */
public final class RandomPlay {
    public final List<String> names = List.of("Ann", "Bo", "Cy", "Di", "Eve");
    public final String group;
    public final Set<String> accepted = new TreeSet<>();

    private final Club club;
    private final Random random;
    private final List<String> games = new ArrayList<>();

    public RandomPlay(Club club, long seed) {
        this.club = club;
        this.random = new Random(seed);
        this.group = club.post(
                        "/groups",
                        "{'name': 'League', 'handicap': {'base': 200, 'percent': 90}, 'members': " + Json.write(names)
                                + "}")
                .ok()
                .get("id")
                .asText();
    }

    public String idOf(String name) {
        return club.items("/players?name=" + name).get(0).get("id").asText();
    }

    /** What the rules refuse is passed over, so {@link #accepted} has to be looked at. */
    public void step() {
        int choice = games.size() < 3 ? 0 : random.nextInt(14);
        // The latest games are the likeliest to be still in play.
        String game = games.isEmpty() ? "" : games.get(games.size() - 1 - random.nextInt(Math.min(5, games.size())));
        switch (choice) {
            case 0, 1, 2, 3 -> start();
            case 4, 5 ->
                note(
                        "move",
                        club.post(game + "/moves", "{'notation': '" + (random.nextBoolean() ? total() : "X") + "'}"));
            case 6 -> note("undo", club.post(game + "/undo", null));
            case 7 ->
                note(
                        "void",
                        club.post(game + (random.nextInt(3) == 0 ? "/abandon" : "/void"), "{'reason': 'practice'}"));
            case 8 ->
                note(
                        "import",
                        club.post(
                                "/imports?alike=store&kind=bowling&asNew=true",
                                "player,date,score\n" + name() + "," + day() + "," + (1 + random.nextInt(200))));
            case 9 -> note("dispute", club.post(game + "/disputes", "{'reason': 'open'}"));
            case 10 -> rule("score", game, "{'replace': 1, 'notation': '" + total() + "'}");
            case 11 -> rule("seat", game, "{'seat': 0, 'player': '" + name() + "'}");
            case 12 -> rule("date", game, "{'playedAt': '" + day() + "'}");
            default -> rule("group", game, "{'group': '" + (random.nextBoolean() ? group : "") + "'}");
        }
    }

    private void start() {
        List<String> seated = new ArrayList<>(names);
        Collections.shuffle(seated, random);
        int seats = 1 + random.nextInt(3);
        int recorded = random.nextInt(3) == 0 ? seats - 1 : seats;
        Club.Reply started = club.post(
                "/games",
                Json.write(new GameBodies.NewGame(
                        "bowling",
                        seated.subList(0, seats),
                        null,
                        day(),
                        recorded == 0
                                ? null
                                : Stream.generate(this::total).limit(recorded).collect(Collectors.joining(" ")),
                        random.nextBoolean() ? group : null)));
        games.add("/games/" + started.ok().get("id").asText());
    }

    private void rule(String what, String game, String edit) {
        String dispute = club.post(game + "/disputes", "{'reason': 'wrong'}")
                .ok()
                .get("id")
                .asText();
        note(
                what,
                club.post(
                        game + "/disputes/" + dispute + "/ruling",
                        "{'decision': 'upheld', 'reason': 'so', 'edits': [" + edit + "]}"));
    }

    private void note(String what, Club.Reply reply) {
        assertThat(reply.status()).as(reply.text()).isLessThan(500);
        if (reply.status() / 100 == 2) {
            accepted.add(what);
        }
    }

    private String total() {
        return "total:" + 20 * (5 + random.nextInt(5));
    }

    private String day() {
        return "2020-01-0" + (1 + random.nextInt(3));
    }

    private String name() {
        return names.get(random.nextInt(names.size()));
    }
}
