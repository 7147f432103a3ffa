package dev.scorebook.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scorebook.store.Json;
import java.io.IOException;
import java.util.Set;
import org.springframework.http.MediaType;
import org.springframework.web.servlet.mvc.method.annotation.ResponseBodyEmitter;
import org.springframework.web.servlet.mvc.method.annotation.SseEmitter;

/** What every stream of server-sent events does alike. */
public final class ServerEvents {
    private ServerEvents() {}

    /** As one piece, since the emitter flushes after each. */
    public static void send(SseEmitter emitter, long id, Object data) throws IOException {
        emitter.send(Set.of(new ResponseBodyEmitter.DataWithMediaType(
                ("id:" + id + "\ndata:" + Json.write(data) + "\n\n").getBytes(UTF_8), MediaType.TEXT_PLAIN)));
    }

    public static void end(SseEmitter emitter) {
        try {
            emitter.complete();
        } catch (IllegalStateException endedAlready) {
            // Tomcat has met the same failure, and completes the request itself.
        }
    }
}
