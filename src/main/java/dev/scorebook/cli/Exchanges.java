package dev.scorebook.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.api.Problem;
import dev.scorebook.rules.Language;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Requests to one server. A refusal comes back as the {@link Refusal} that it was. */
final class Exchanges {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final Transport transport = new Transport();
    private final String url;
    private final @Nullable String token;
    private final Language language;
    private volatile boolean hasAnswered;

    Exchanges(String url, @Nullable String token, Language language) {
        this.url = url.replaceFirst("(/api/v1)?/*$", "");
        this.token = token;
        this.language = language;
    }

    boolean isSignedIn() {
        return token != null;
    }

    /**
     * A write to a game carries an idempotency key, so it can be sent again until it is confirmed. That rides out a
     * restart of a server that was there a moment ago. One that never answered is not waited for.
     */
    String text(String method, String path, @Nullable Object body) {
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
    JsonNode upload(String path, Path file) {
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

    InputStream download(String method, String path) throws IOException {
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
                        Phrase.plain(problem.detail()))
                .about(problem.field())
                .aboutSeat(problem.seat());
    }

    @SuppressWarnings("TypeParameterUnusedInFormals")
    <T> T parse(String json, JavaType type) {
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
}
