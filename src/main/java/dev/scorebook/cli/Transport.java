package dev.scorebook.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Objects;
import java.util.function.Supplier;
import org.springframework.util.function.SingletonSupplier;

/**
 * Sends requests. Java's HTTP client takes longer to start and stop than a whole command that only reads, so reads go
 * through its older one. That cannot send PATCH, and does not notice a file that is cut short.
 */
final class Transport {
    private static final Duration CONNECTING = Duration.ofSeconds(10);

    record Answer(int status, InputStream body) {
        String text() throws IOException {
            try (body) {
                return new String(body.readAllBytes(), UTF_8);
            }
        }
    }

    private final Supplier<HttpClient> client = SingletonSupplier.of(() -> HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(CONNECTING)
            .build());

    Answer send(HttpRequest request, boolean forFile) throws IOException, InterruptedException {
        return forFile || !request.method().equals("GET") ? stream(request) : get(request);
    }

    private Answer stream(HttpRequest request) throws IOException, InterruptedException {
        HttpResponse<InputStream> response = client.get().send(request, HttpResponse.BodyHandlers.ofInputStream());
        return new Answer(response.statusCode(), response.body());
    }

    private static Answer get(HttpRequest request) throws IOException {
        HttpURLConnection connection = (HttpURLConnection) request.uri().toURL().openConnection();
        connection.setInstanceFollowRedirects(false);
        connection.setConnectTimeout((int) CONNECTING.toMillis());
        connection.setReadTimeout((int) request.timeout().orElse(Duration.ZERO).toMillis());
        request.headers().map().forEach((name, values) -> connection.setRequestProperty(name, values.get(0)));
        int status = connection.getResponseCode();
        return new Answer(
                status,
                Objects.requireNonNullElseGet(
                        status < 400 ? connection.getInputStream() : connection.getErrorStream(),
                        InputStream::nullInputStream));
    }
}
