package dev.scorebook.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.scorebook.api.Access;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Rules;
import dev.scorebook.store.Json;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;

/** What lets the site be installed, and opened with no signal. */
@Controller
public final class OfflinePages {

    /** @param kinds their titles, by id */
    public record Offline(String release, Map<String, String> kinds) {}

    record Manifest(
            String name,
            @JsonProperty("start_url") String start,
            String display,
            @JsonProperty("theme_color") String theme,
            @JsonProperty("background_color") String background,
            List<Icon> icons) {}

    record Icon(String src, String sizes, String type) {}

    record Csrf(String token) {}

    private static final String BOARD = "#0c2a24";

    private final Site site;
    private final Release release;

    OfflinePages(Site site, Release release) {
        this.site = site;
        this.release = release;
    }

    /** It stays in the browser after a sign-out, so it is drawn as for a stranger. */
    @GetMapping("/offline")
    @Access(Access.Who.ANYONE)
    ResponseEntity<String> offline(HttpServletRequest request) {
        Visit stranger = site.visit(request, null);
        Map<String, String> kinds =
                Kinds.all().stream().map(Rules::kind).distinct().collect(Collectors.toMap(id -> id, stranger::kind));
        return Html.page("offline", stranger, new Offline(release.id(), kinds));
    }

    /** A browser installs it again whenever its text has changed, as it does with each release. */
    @GetMapping("/service-worker.js")
    @Access(Access.Who.ANYONE)
    ResponseEntity<String> worker() {
        return ResponseEntity.ok()
                .contentType(new MediaType("text", "javascript", UTF_8))
                .body("self.release = %s;\nself.assets = %s;\nimportScripts(\"%sworker.js\");\n"
                        .formatted(Json.write(release.id()), Json.write(release.assets()), release.folder()));
    }

    @GetMapping("/manifest.json")
    @Access(Access.Who.ANYONE)
    ResponseEntity<Manifest> manifest(Visit visit, HttpServletResponse response) {
        response.setHeader("Cache-Control", "private, max-age=86400");
        List<Icon> icons = List.of(
                new Icon(visit.assets() + "icon.svg", "any", "image/svg+xml"),
                new Icon(visit.assets() + "icon-512.png", "512x512", MediaType.IMAGE_PNG_VALUE));
        return ResponseEntity.ok(new Manifest(visit.clubName(), "/", "standalone", BOARD, BOARD, icons));
    }

    /** For a page that was kept for longer than the browser kept its token. */
    @GetMapping("/csrf")
    @Access(Access.Who.PLAYER)
    ResponseEntity<Csrf> csrf(Visit visit) {
        return ResponseEntity.ok(new Csrf(visit.csrf()));
    }
}
