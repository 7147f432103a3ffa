package dev.scorebook.server;

import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.web.ErrorPages;
import dev.scorebook.web.Visit;
import jakarta.servlet.Filter;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.springframework.http.HttpHeaders;
import org.springframework.web.cors.CorsConfiguration;
import org.springframework.web.filter.CorsFilter;

/** The other sites that may read the API from a browser, and frame a page. */
record Origins(List<String> listed) {
    private static final Pattern ORIGIN = Pattern.compile("https?://([a-z0-9.-]+|\\[[0-9a-f:]+])(:\\d{1,5})?");
    private static final Pattern FRAMED = Pattern.compile("/(games|players|leaderboards|competitions)/[^/]+");

    /** As browsers send them: in lower case, with no slash and no default port. */
    static Origins of(Settings settings) {
        return new Origins(Stream.of(settings.variable("ORIGINS").orElse("").split(",", -1))
                .map(String::strip)
                .filter(written -> !written.isEmpty())
                .map(written -> {
                    String origin = written.toLowerCase(Locale.ROOT)
                            .replaceFirst("/$", "")
                            .replaceFirst("^(http://.*):80$|^(https://.*):443$", "$1$2");
                    if (!ORIGIN.matcher(origin).matches()) {
                        throw Refusal.badRequest(
                                "SCOREBOOK_ORIGINS lists origins such as https://club.example, with no path or wildcard, not {0}",
                                "SCOREBOOK_ORIGINS에는 https://club.example처럼 경로나 와일드카드 없는 주소를 적습니다. 받은 값: {0}",
                                Phrase.quote(written));
                    }
                    return origin;
                })
                .toList());
    }

    boolean mayFrame(HttpServletRequest request) {
        return !listed.isEmpty()
                && Visit.isEmbedded(request.getQueryString())
                && FRAMED.matcher(request.getRequestURI()).matches();
    }

    /** Any other request is answered as if it had no origin, where Spring would refuse it. */
    Filter cors() {
        CorsConfiguration reads = new CorsConfiguration();
        reads.setAllowedOrigins(listed);
        reads.setAllowedMethods(List.of("GET", "HEAD"));
        reads.setAllowedHeaders(
                List.of("Authorization", "Accept-Language", "Cache-Control", "Content-Type", "Last-Event-ID"));
        reads.setExposedHeaders(List.of("ETag", "Retry-After"));
        reads.setMaxAge(Duration.ofHours(1));
        return new CorsFilter(request -> reads) {
            @Override
            protected boolean shouldNotFilter(HttpServletRequest request) {
                String origin = request.getHeader(HttpHeaders.ORIGIN);
                return origin == null
                        || !listed.contains(origin)
                        || !ErrorPages.isApi(request)
                        || !request.getMethod().matches("GET|HEAD|OPTIONS");
            }
        };
    }
}
