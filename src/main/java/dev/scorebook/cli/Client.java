package dev.scorebook.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.api.Ids;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.api.Problem;
import dev.scorebook.game.EventView;
import dev.scorebook.game.Scorecard;
import dev.scorebook.groups.Group;
import dev.scorebook.players.Name;
import dev.scorebook.players.Player;
import dev.scorebook.rules.Language;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** The HTTP API, as the command line calls it. A refusal comes back as the {@link Refusal} that it was. */
public final class Client implements AutoCloseable {

    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private record Health(String zone) {}

    private final Transport transport = new Transport();
    private final String url;
    private final @Nullable String token;
    private final Language language;
    private final Runnable onClose;
    private volatile boolean hasAnswered;

    public Client(String url, @Nullable String token, Language language, Runnable onClose) {
        this.url = url.replaceFirst("(/api/v1)?/*$", "");
        this.token = token;
        this.language = language;
        this.onClose = onClose;
    }

    /** Has the JSON library load what it needs to read an answer. */
    static void prepare() {
        Json.LENIENT.readerFor(Json.LENIENT.getTypeFactory().constructParametricType(Page.class, Player.class));
    }

    /** An address with the given names and values as its query, leaving out those that are null. */
    public static String query(String path, @Nullable Object... pairs) {
        StringBuilder address = new StringBuilder(path);
        for (int index = 0; index < pairs.length; index += 2) {
            Object value = pairs[index + 1];
            if (value != null) {
                address.append(address.indexOf("?") < 0 ? '?' : '&')
                        .append(pairs[index])
                        .append('=')
                        .append(URLEncoder.encode(value.toString(), UTF_8));
            }
        }
        return address.toString();
    }

    /** The address of a game, from its id as a user gave it. */
    public static String game(Object id) {
        return "/games/" + Ids.of(Scorecard.NOUN, id.toString().strip());
    }

    public <T> T get(String path, Class<T> type) {
        return call("GET", path, null, type);
    }

    public <T> T post(String path, @Nullable Object body, Class<T> type) {
        return call("POST", path, body, type);
    }

    public <T> T call(String method, String path, @Nullable Object body, Class<T> type) {
        return parse(text(method, path, body), Json.LENIENT.constructType(type));
    }

    /** Up to {@code most} items of a list, across its pages. */
    public <T> Page<T> list(String path, Class<T> type, int most) {
        List<T> items = new ArrayList<>();
        String cursor = null;
        do {
            Page<T> page = page(path, type, Math.min(most - items.size(), Paging.MOST), cursor);
            items.addAll(page.items());
            cursor = page.next();
        } while (cursor != null && items.size() < most);
        return new Page<>(items, cursor);
    }

    public <T> Page<T> page(String path, Class<T> type, int limit, @Nullable String cursor) {
        return parse(
                text("GET", query(path, "limit", limit, "cursor", cursor), null),
                Json.LENIENT.getTypeFactory().constructParametricType(Page.class, type));
    }

    public <T> List<T> all(String path, Class<T> type) {
        return list(path, type, Integer.MAX_VALUE).items();
    }

    /** The player with this name, or else with this id. */
    public Player player(String nameOrId) {
        return all(query("/players", "name", Name.of(nameOrId).shown()), Player.class).stream()
                .findFirst()
                .orElseGet(() -> get("/players/" + Ids.of(Player.NOUN, nameOrId), Player.class));
    }

    public @Nullable String playerId(@Nullable String nameOrId) {
        return nameOrId == null ? null : player(nameOrId).id().toString();
    }

    boolean isSignedIn() {
        return token != null;
    }

    /** The group with this name, or else with this id. */
    public Group group(String nameOrId) {
        return all(query("/groups", "name", Name.of(nameOrId).shown()), Group.class).stream()
                .findFirst()
                .orElseGet(() -> get("/groups/" + Ids.of(Group.NOUN, nameOrId), Group.class));
    }

    public @Nullable String groupId(@Nullable String nameOrId) {
        return nameOrId == null ? null : group(nameOrId).id().toString();
    }

    /** The game folded here from its events, for what needs every keystroke. */
    public Scorecard scorecard(UUID game) {
        return Scorecard.of(all(game(game) + "/events", EventView.class).stream()
                .map(EventView::stored)
                .toList());
    }

    /** Times are shown in the server's zone, which is the one that its dates and periods go by. */
    public DateTimeFormatter times() {
        return DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT)
                .withZone(ZoneId.of(get("/health", Health.class).zone()));
    }

    /** A write to a game carries an idempotency key, so it can be sent again until it is confirmed. That rides out a
     * restart of a server that was there a moment ago. One that never answered is not waited for.
     */
    public String text(String method, String path, @Nullable Object body) {
        HttpRequest request = request(path)
                .method(
                        method,
                        body == null
                                ? HttpRequest.BodyPublishers.noBody()
                                : HttpRequest.BodyPublishers.ofString(Json.write(body), UTF_8))
                .build();
        boolean repeatable =
                hasAnswered && (method.equals("GET") || path.startsWith("/games") || path.startsWith("/competitions"));
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (true) {
            try {
                Transport.Answer answer = exchange(request, false);
                String text = textOf(answer);
                if (answer.status() / 100 != 2) {
                    throw refusal(text);
                }
                return text;
            } catch (Refusal refusal) {
                if (!repeatable
                        || refusal.code() != Refusal.Code.UNAVAILABLE
                        || System.nanoTime() - deadline > 0
                        || Thread.currentThread().isInterrupted()) {
                    throw refusal;
                }
                LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(1));
            }
        }
    }

    /** The answer is an import's report, also where that comes inside a refusal of invalid rows. */
    public JsonNode upload(String path, Path file) {
        HttpRequest.BodyPublisher body = HttpRequest.BodyPublishers.ofInputStream(() -> {
            try {
                return Files.newInputStream(file);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
        String text = textOf(exchange(
                request(path)
                        .setHeader("Content-Type", "application/octet-stream")
                        .POST(body)
                        .build(),
                true));
        JsonNode answer = parse(text, Json.LENIENT.constructType(JsonNode.class));
        if (!answer.has("invalid")) {
            throw refusal(text);
        }
        return answer;
    }

    public InputStream download(String method, String path) throws IOException {
        Transport.Answer answer = exchange(
                request(path)
                        .method(method, HttpRequest.BodyPublishers.noBody())
                        .build(),
                true);
        if (answer.status() / 100 != 2) {
            throw refusal(answer.text());
        }
        return answer.body();
    }

    private Transport.Answer exchange(HttpRequest request, boolean forFile) {
        try {
            Transport.Answer answer = transport.send(request, forFile);
            hasAnswered = true;
            return answer;
        } catch (IOException e) {
            throw noAnswer();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Refusal.Code.UNAVAILABLE.because("interrupted", "중단되었습니다");
        }
    }

    private String textOf(Transport.Answer answer) {
        try {
            return answer.text();
        } catch (IOException e) {
            throw noAnswer();
        }
    }

    private Refusal noAnswer() {
        return Refusal.Code.UNAVAILABLE.because(
                "no answer from a Scorebook server at {0}", "{0}의 Scorebook 서버가 응답하지 않습니다", url);
    }

    private HttpRequest.Builder request(String path) {
        try {
            HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(url + "/api/v1" + path))
                    .header("Accept-Language", language.tag())
                    .header("Idempotency-Key", UUID.randomUUID().toString())
                    .header("Content-Type", "application/json");
            if (!path.startsWith("/admin") && !path.startsWith("/imports")) {
                request.timeout(Duration.ofMinutes(1));
            }
            return token == null ? request : request.header("Authorization", "Bearer " + token.strip());
        } catch (IllegalArgumentException e) {
            throw Refusal.badRequest(
                    "--server must be an address such as http://localhost:8080, and --token a token",
                    "--server는 http://localhost:8080 같은 주소여야 하고, --token은 토큰이어야 합니다");
        }
    }

    private Refusal refusal(String body) {
        Problem problem = parse(body, Json.LENIENT.constructType(Problem.class));
        if (problem.detail() == null) {
            return notScorebook();
        }
        return new Refusal(
                Arrays.stream(Refusal.Code.values())
                        .filter(code -> code.id().equals(problem.code()))
                        .findFirst()
                        .orElse(Refusal.Code.UNAVAILABLE),
                Phrase.plain(problem.detail()));
    }

    @SuppressWarnings("TypeParameterUnusedInFormals")
    private <T> T parse(String json, JavaType type) {
        try {
            return Json.LENIENT.readValue(json, type);
        } catch (JsonProcessingException e) {
            throw notScorebook();
        }
    }

    private Refusal notScorebook() {
        return Refusal.Code.UNAVAILABLE.because(
                "what answers at {0} is not a Scorebook server", "{0}에서 응답한 것은 Scorebook 서버가 아닙니다", url);
    }

    @Override
    public void close() {
        onClose.run();
    }
}
