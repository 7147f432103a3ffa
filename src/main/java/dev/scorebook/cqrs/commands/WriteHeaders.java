package dev.scorebook.cqrs.commands;

import dev.scorebook.club.players.Caller;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.enums.ParameterIn;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.Locale;
import org.springframework.http.HttpHeaders;

/** The headers that make a write to a stream safe to repeat, and safe beside other writers. */
public final class WriteHeaders {
    private static final String KEY = "Idempotency-Key";

    /** Puts both headers into a route's OpenAPI description. */
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.METHOD)
    @Parameter(
            in = ParameterIn.HEADER,
            name = KEY,
            description = "A repeat stores nothing, and gets the first result",
            schema = @Schema(type = "string"))
    @Parameter(
            in = ParameterIn.HEADER,
            name = HttpHeaders.IF_MATCH,
            description = "The ETag last seen; 412 if it has moved on",
            schema = @Schema(type = "string"))
    public @interface Documented {}

    private WriteHeaders() {}

    public static Request request(Caller caller, HttpServletRequest http, Object... body) {
        return Request.of(
                caller,
                http.getHeader(KEY),
                http.getHeader(HttpHeaders.IF_MATCH),
                http.getRequestURI().toLowerCase(Locale.ROOT),
                body);
    }

    /**
     * The ETag is for {@code If-Match} only. It is set on the response itself because Spring would answer a matching
     * {@code If-None-Match} with 304, though a name may have changed.
     */
    public static void tag(int version, HttpServletResponse response) {
        response.setHeader(HttpHeaders.ETAG, "\"" + version + "\"");
        response.setHeader(HttpHeaders.CACHE_CONTROL, "no-store");
    }
}
