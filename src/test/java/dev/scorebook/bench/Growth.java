package dev.scorebook.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.Club;
import dev.scorebook.Wire;
import dev.scorebook.referee.disputes.DisputeBodies;
import dev.scorebook.server.Routes;
import dev.scorebook.server.Settings;
import dev.scorebook.store.DataFolder;
import dev.scorebook.store.Json;
import dev.scorebook.store.events.EventLog;
import java.net.URI;
import java.net.http.HttpResponse;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.springframework.http.server.PathContainer;

/**
 * Asks for every page and route that reads, on a store of some size and on one of ten times that. It fails where the time
 * grows faster than the answer needs, and where a route is not asked for at all.
 */
final class Growth {
    private static final int TIMES = 5;

    /** Below this, the machine's noise is larger than any difference. */
    private static final double FLOOR_MS = 15;

    /** A page of a list, or one thing by its id, should hardly notice the size. */
    private static final double FLAT = 3;

    /** An answer that is worked out from all of a player's, a group's or a game's rows may take ten times as long. */
    private static final double IN_STEP = 20;

    private static final String FLAT_ONES = """
            ~/ ~/playing ~/disputes ~/players ~/players/{player}/manage ~/players/{player}/invitation ~/leaderboards
            ~/leaderboards/bowling-high ~/leaderboards/bowling-handicap?group={group} ~/groups/{small} ~/texts ~/texts/{text} ~/files
            ~/games/{game}/news ~/admin ~/admin/stop ~/admin/restore ~/restores/none ~/password ~/sign-in ~/new/bowling ~/welcome ~/welcome/{secret}
            ~/offline ~/service-worker.js ~/manifest.json ~/csrf
            /health /health/live /health/ready /key /games /games?status=playing /games?player={player} /games?group={group} /games/{game}/events /disputes
            /disputes?status=open /audits?limit=1 /players /players?name=Regular /players/{player} /players/{player}/games /leaderboards
            /leaderboards/bowling-high /leaderboards/bowling-average?around={player} /texts /texts/{text} /exports/texts?mode=word
            /imports /imports/progress /admin/metrics /events /events?after=9000 /changes?after={afterLongGame} /checkpoint /players/{player}/ratings/bowling
            /insights/bowling ~/competitions /competitions /leaderboards/bowling-rating /leaderboards/bowling-high?asOf=9000""";

    private static final String IN_STEP_ONES = """
            ~/players/{player} ~/groups ~/groups/{group} ~/groups/{group}/roster ~/groups/{group}/codes ~/groups/{group}/assignment
            ~/games/{game} ~/games/{game}/pad ~/games/{game}/live ~/games/{game}/replay ~/games/{game}/moment?at=9 ~/games/{game}/audit ~/games/{game}/receipt
            ~/games/{game}/dispute ~/games/{game}/disputes/{dispute}
            /games/{game}  /games/{game}/replay /games/{game}/disputes /games/{game}/audit /games/{game}/receipt
            /players?q=regu /players/{player}/stats/bowling /players/{player}/stats/bowling/progress /groups /groups/{group}
            /groups/{group}/results?kind=bowling&limit=1 /exports/groups/{group}?kind=bowling /exports/games?player={player}
            /exports/leaderboards/bowling-high /changes /players/{player}/games?asOf=9000
            ~/new/competition?group={group} ~/competitions/{season} ~/competitions/{season}/audit ~/competitions/{season}/manage
            ~/competitions/{season}/next ~/competitions/{season}/next-season
            ~/competitions/{season}/fixtures/1.1 /competitions/{season} /competitions/{season}/standings
            /competitions/{season}/players /competitions/{season}/audit /competitions/{season}/fixtures
            /competitions/{season}/fixtures/1.1 /exports/competitions/{season}
            ~/groups/{group}/averages ~/groups/{group}/averages/rule ~/groups/{group}/nights ~/groups/{group}/awards
            ~/games/{game}/picture.png ~/competitions/{season}/picture.png ~/leaderboards/bowling-high/picture.png
            ~/groups/{group}/picture.png
            ~/groups/{group}/games ~/groups/{group}/manage /exports/groups/{group}/tables/season
            /groups/{group}/averages /groups/{group}/nights /groups/{group}/season /groups/{group}/awards
            /groups/{group}/assignments /assignments/{assignment}/results /exports/groups/{group}/assignments ~/a/{code}
            /records ~/records /players/{player}/milestones /inbox ~/inbox ~/new/board
            ~/players/{player}/insights /players/{player}/insights/bowling?metric=strikeRate&by=frame
            /players/{player}/versus/{player} ~/players/{player}/versus/{player}""";

    /** Streams never end, and have a part of their own. The API's description reads nothing that is stored. */
    private static final String NOT_ASKED = ".*/stream|.*/openapi.*";

    private final Club club;
    private final Map<String, String> ids = new HashMap<>();

    private Growth(Club club, int size) {
        this.club = club;
        ids.put("small", made("/groups", "{'name': 'Small'}"));
        ids.put("group", made("/groups", "{'name': 'League', 'handicap': {'base': 220, 'percent': 90}}"));
        JsonNode assignment = club.post(
                        "/groups/" + ids.get("group") + "/assignments", "{'title': 'Words', 'options': {}}")
                .ok();
        ids.put("assignment", assignment.get("id").asText());
        ids.put("code", assignment.get("code").asText());
        ids.put("text", club.items("/texts").get(0).get("id").asText());
        longGame(size * 2 / 5);
        ids.put("afterLongGame", String.valueOf(club.server.part(EventLog.class).head()));
        ids.put("season", LeagueSheets.bowlASeason(club, 8, Math.max(1, size / 1250)));
        importGames("", size, row -> "Regular," + LocalDate.of(1980, 1, 1).plusDays(row / 4));
        ids.put("player", club.items("/players?name=Regular").get(0).get("id").asText());
        ids.put(
                "secret",
                club.post("/players/" + ids.get("player") + "/invitations", null)
                        .ok()
                        .get("url")
                        .asText()
                        .replaceFirst(".*/", ""));
        // Last, so that the league is asked for while the planner's statistics know nothing of it.
        importGames(
                "&group=" + ids.get("group"),
                size * 4 / 5,
                row -> "Member " + row % (size / 25) + ","
                        + LocalDate.of(2025, 1, 1).plusDays(row / (size / 25)));
    }

    /** @param size the games of one player in the larger store. Its league and its long game are in proportion */
    static void measure(int size, Report report) {
        try (Club small = open();
                Club large = open()) {
            Growth tenth = new Growth(small, size / 10);
            Growth whole = new Growth(large, size);
            whole.requireEveryRoute();
            List<String> faults = new ArrayList<>();
            for (boolean flat : List.of(false, true)) {
                Map<String, Report.Round> rounds = new HashMap<>();
                for (String address : addresses(flat ? FLAT_ONES : IN_STEP_ONES)) {
                    Report.Round round = new Report.Round(whole.millis(address), tenth.millis(address));
                    System.err.printf(Locale.ROOT, "%8.1f ms %8.1f ms  %s%n", round.baseline(), round.ours(), address);
                    rounds.put(
                            address,
                            new Report.Round(Math.max(FLOOR_MS, round.ours()), Math.max(FLOOR_MS, round.baseline())));
                }
                double allowed = flat ? FLAT : IN_STEP;
                rounds.entrySet().stream()
                        .filter(one -> one.getValue().ratio() > allowed)
                        .forEach(one -> faults.add(one.toString()));
                var worst = Collections.max(
                        rounds.entrySet(),
                        Comparator.comparingDouble(one -> one.getValue().ratio()));
                report.atMost(
                        allowed,
                        "the worst of " + rounds.size() + (flat ? " flat" : " growing") + " reads / at a tenth: `"
                                + worst.getKey().replace("~", "") + "`",
                        "ms",
                        List.of(worst.getValue()));
            }
            assertThat(faults).as("reads that grow too fast").isEmpty();
        }
    }

    private static Club open() {
        return new Club(Settings.local(DataFolder.temporary(), null, Map.of()));
    }

    private static List<String> addresses(String list) {
        return List.of(list.split("\\s+", -1));
    }

    private void requireEveryRoute() {
        List<PathContainer> asked = addresses(FLAT_ONES + " " + IN_STEP_ONES).stream()
                .map(address -> PathContainer.parsePath(
                        club.request(filled(address)).build().uri().getPath()))
                .toList();
        assertThat(club.server.part(Routes.class).all())
                .filteredOn(
                        route -> route.method().equals("GET") && !route.path().matches(NOT_ASKED))
                .allSatisfy(route -> assertThat(asked).as(route.path()).anyMatch(route.pattern()::matches));
    }

    /** The median, so not a board's first load, which has a row of its own. */
    private double millis(String address) {
        double[] times = new double[TIMES];
        for (int again = 0; again < TIMES; again++) {
            long start = System.nanoTime();
            int status = Club.send(
                            club.request(filled(address)).header("Authorization", "Bearer " + club.token),
                            HttpResponse.BodyHandlers.discarding())
                    .statusCode();
            times[again] = Load.millisSince(start);
            assertThat(status).as(address).isIn(200, 303);
        }
        Arrays.sort(times);
        return times[TIMES / 2];
    }

    private String filled(String address) {
        return Pattern.compile("\\{(\\w+)}").matcher(address).replaceAll(slot -> ids.get(slot.group(1)));
    }

    /** A game of X01 with one ruling on a twentieth of its moves, and a dispute still open. */
    private void longGame(int moves) {
        String game = Club.path(club.play("x01", "0 ".repeat(moves - 10) + "WIN:0", "1979-01-01", "Slow", "Slower"));
        String first = made(game + "/disputes", "{'reason': 'all wrong'}");
        club.post(
                        game + "/disputes/" + first + "/ruling",
                        Json.write(new DisputeBodies.Decision(
                                "upheld",
                                "so",
                                IntStream.rangeClosed(1, moves / 20)
                                        .mapToObj(edit -> DisputeBodies.Edit.replacing(edit * 19, "BUST"))
                                        .toList())))
                .ok();
        ids.put("game", game.replaceFirst(".*/", ""));
        ids.put("dispute", made(game + "/disputes", "{'reason': 'again'}"));
    }

    /** One game in a hundred has a total that its balls do not give, and so a dispute. */
    private void importGames(String query, int games, IntFunction<String> playerAndDate) {
        Random random = new Random(games);
        String file = IntStream.range(0, games)
                .mapToObj(row -> {
                    Bowled game = Bowled.by(random);
                    return playerAndDate.apply(row) + "," + game.firstBalls(21) + ","
                            + (game.score() - (row % 100 == 0 ? 1 : 0));
                })
                .collect(Collectors.joining("\n", "player,date,notation,score\n", ""));
        try (Wire wire = new Wire(URI.create(club.server.url()).getPort(), club.token)) {
            assertThat(wire.post("/imports?alike=store&kind=bowling&strikes=plain" + query, file)
                            .ok()
                            .get("imported")
                            .asInt())
                    .isEqualTo(games);
        }
    }

    private String made(String path, String body) {
        return club.post(path, body).ok().get("id").asText();
    }
}
