package dev.scorebook;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.club.players.AdminTokenFile;
import dev.scorebook.club.settings.Openness;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.cqrs.projection.Projections;
import dev.scorebook.game.GameBodies;
import dev.scorebook.game.GameView;
import dev.scorebook.server.Server;
import dev.scorebook.server.Settings;
import dev.scorebook.store.DataFolder;
import dev.scorebook.store.Json;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.util.FileSystemUtils;

/** A real server on a real PostgreSQL, and a plain HTTP client for it. */
public final class Club implements AutoCloseable {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final AtomicInteger NAMES = new AtomicInteger();
    private static Club shared;

    /** A header with which a request is not from the server's own machine. */
    public static String[] away() {
        return new String[] {"X-Forwarded-For", "192.0.2.7"};
    }

    public final DataFolder folder;
    public final Server server;
    public final String token;

    public record Reply(int status, java.net.http.HttpHeaders headers, String text) {
        public JsonNode json() {
            return Json.read(text, JsonNode.class);
        }

        /** As "422 illegal_move: the detail". */
        public String problem() {
            assertThat(headers.firstValue("Content-Type")).as(text).hasValue("application/problem+json");
            return status + " " + json().path("code").asText() + ": "
                    + json().path("detail").asText();
        }

        public JsonNode ok() {
            assertThat(status).as(text).isBetween(200, 299);
            return json();
        }
    }

    public record Member(UUID id, String name, String token) {}

    public Club(Settings settings) {
        folder = settings.folder();
        server = Server.start(settings);
        token = folder.read(AdminTokenFile.NAME).orElseThrow();
    }

    /** One for all tests that can share it. They keep apart by their players' names and their games' years. */
    public static synchronized Club shared() {
        if (shared == null) {
            shared = new Club(Settings.local(DataFolder.temporary(), null, Map.of("SCOREBOOK_ZONE", "Asia/Seoul")));
            Runtime.getRuntime().addShutdownHook(new Thread(shared::close));
        }
        return shared;
    }

    /** Another server on the same database, with the same key and time zone. */
    public Club secondNode(boolean closed) {
        return new Club(new Settings(
                DataFolder.temporary(),
                "127.0.0.1",
                0,
                databaseUrl("postgres"),
                closed ? Openness.PRIVATE : Openness.USUAL,
                false,
                false,
                Map.of(
                        "SCOREBOOK_SIGNING_KEY",
                        folder.read("signing.key").orElseThrow(),
                        "SCOREBOOK_ZONE",
                        server.part(Clock.class).getZone().getId())));
    }

    /** A server of its own, on a new database in this one's PostgreSQL. */
    public Club neighbour() {
        return new Club(Settings.local(DataFolder.temporary(), newDatabase(), Map.of()));
    }

    /** The URL of an empty database in this one's PostgreSQL. */
    public String newDatabase() {
        String name = "club" + NAMES.incrementAndGet();
        jdbc().sql("create database " + name).update();
        return databaseUrl(name);
    }

    public String databaseUrl(String database) {
        String port = jdbc().sql("show port").query(String.class).single();
        return "jdbc:postgresql://127.0.0.1:" + port + "/" + database + "?user=scorebook&password="
                + folder.read("postgres.password").orElseThrow();
    }

    public static String unique(String name) {
        return name + " " + NAMES.incrementAndGet();
    }

    public Member member(String role) {
        String name = unique(role);
        String id = post("/players", "{'name': '" + name + "', 'role': '" + role + "'}")
                .ok()
                .get("id")
                .asText();
        return new Member(
                UUID.fromString(id),
                name,
                post("/players/" + id + "/tokens", null).ok().get("token").asText());
    }

    public JdbcClient jdbc() {
        return server.part(JdbcClient.class);
    }

    /** Changes events as someone who owns the database could. */
    public void tamper(String sql) {
        assertThat(this)
                .as("other tests expect the shared server's rows to follow from its events")
                .isNotSameAs(shared);
        jdbc().sql("alter table events disable trigger append_only; " + sql
                        + "; alter table events enable always trigger append_only")
                .update();
    }

    /**
     * @param token null for no sign-in
     * @param body JSON, written with ' for "
     */
    public Reply send(String token, String method, String path, String body, String... headers) {
        HttpRequest.Builder request = request(path)
                .method(
                        method,
                        body == null
                                ? HttpRequest.BodyPublishers.noBody()
                                : HttpRequest.BodyPublishers.ofString(body.replace('\'', '"')))
                .header("Content-Type", "application/json");
        for (int index = 0; index < headers.length; index += 2) {
            request.setHeader(headers[index], headers[index + 1]);
        }
        HttpResponse<String> response = send(
                token == null ? request : request.header("Authorization", "Bearer " + token),
                HttpResponse.BodyHandlers.ofString());
        Reply reply = new Reply(response.statusCode(), response.headers(), response.body());
        ApiContract.of(this).check(method, path, body == null ? null : body.replace('\'', '"'), reply);
        return reply;
    }

    /** @param path under the API, or after a ~ that of a page */
    public HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(
                        URI.create(server.url() + (path.startsWith("~") ? path.substring(1) : "/api/v1" + path)))
                .timeout(Duration.ofMinutes(1));
    }

    public static <T> HttpResponse<T> send(HttpRequest.Builder request, HttpResponse.BodyHandler<T> body) {
        return HTTP.sendAsync(request.build(), body).join();
    }

    public Reply get(String path) {
        return send(token, "GET", path, null);
    }

    /** A read by someone who is signed out, on another machine. */
    public Reply asStranger(String path) {
        return send(null, "GET", path, null, away());
    }

    /** The token of a new share of the page. */
    public String share(String page) {
        return post("/shares", "{'path': '" + page + "'}").ok().get("token").asText();
    }

    public Reply post(String path, String body, String... headers) {
        return send(token, "POST", path, body, headers);
    }

    /** Every item of a list, across its pages. */
    public List<JsonNode> items(String path) {
        List<JsonNode> items = new ArrayList<>();
        for (String cursor = ""; cursor != null; ) {
            JsonNode page = get(path + (path.contains("?") ? "&" : "?") + "cursor=" + cursor)
                    .ok();
            page.get("items").forEach(items::add);
            cursor = page.get("next").textValue();
        }
        return items;
    }

    /** @param notation null for no moves yet */
    public GameView play(String kind, String notation, String playedAt, String... players) {
        return view(post(
                "/games", Json.write(new GameBodies.NewGame(kind, List.of(players), null, playedAt, notation, null))));
    }

    public GameView play(
            String kind, Map<String, Object> options, String notation, String playedAt, List<String> players) {
        return view(
                post("/games", Json.write(new GameBodies.NewGame(kind, players, options, playedAt, notation, null))));
    }

    public GameView move(GameView game, String notation) {
        return view(post(path(game) + "/moves", "{'notation': '" + notation + "'}"));
    }

    public static GameView view(Reply reply) {
        return Json.mapper().convertValue(reply.ok(), GameView.class);
    }

    public static String path(GameView game) {
        return "/games/" + game.id();
    }

    /** The address of the first seat's player. */
    public static String player(GameView game) {
        return "/players/" + game.seats().get(0).player().id();
    }

    /** Each row as "rank name value". */
    public List<String> board(String query) {
        return items("/leaderboards/" + query + "&fresh=true").stream()
                .map(row -> row.get("rank") + " " + row.at("/player/name").asText() + " " + row.get("value"))
                .toList();
    }

    /** Every projected row, for comparing live with rebuilt. */
    public List<String> projectedRows() {
        server.part(Projections.class).progress(Freshness.fresh());
        return projectedRows(jdbc());
    }

    public static List<String> projectedRows(JdbcClient jdbc) {
        List<String> tables = jdbc.sql(
                        "select schemaname || '.' || tablename from pg_tables where schemaname in ('scorebook_standings', 'scorebook_disputes', 'scorebook_ratings', 'scorebook_log', 'scorebook_fixtures') and tablename not in ('tokens', 'progress', 'changes', 'broken', 'rated', 'edition', 'settled') order by 1")
                .query(String.class)
                .list();
        return tables.stream()
                .flatMap(table -> jdbc
                        .sql("select '" + table + "' || r::text from " + table + " r order by 1")
                        .query(String.class)
                        .list()
                        .stream())
                .toList();
    }

    /** Gives the rows. */
    public List<String> assertThatARebuildChangesNothing() {
        List<String> live = projectedRows();
        post("/admin/rebuild", null).ok();
        assertSameRows(live, projectedRows());
        return live;
    }

    /** Names only the rows that differ, since all of them would fill pages. */
    public static void assertSameRows(List<String> live, List<String> rebuilt) {
        assertThat(Stream.concat(lacking("only live: ", live, rebuilt), lacking("only rebuilt: ", rebuilt, live)))
                .isEmpty();
        assertThat(rebuilt).isEqualTo(live);
    }

    private static Stream<String> lacking(String label, List<String> rows, List<String> others) {
        Set<String> known = Set.copyOf(others);
        return rows.stream().filter(row -> !known.contains(row)).map(row -> label + row);
    }

    /** Runs the tasks at once, and gives their results in order. */
    public static <T> List<T> atOnce(int count, IntFunction<T> task) {
        ExecutorService threads = Executors.newFixedThreadPool(count);
        try {
            return IntStream.range(0, count)
                    .mapToObj(index -> CompletableFuture.supplyAsync(() -> task.apply(index), threads))
                    .toList()
                    .stream()
                    .map(CompletableFuture::join)
                    .toList();
        } finally {
            threads.shutdown();
        }
    }

    @Override
    public void close() {
        server.close();
        FileSystemUtils.deleteRecursively(folder.path().toFile());
    }
}
