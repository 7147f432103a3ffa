package dev.scorebook.club.shares;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scorebook.api.Ids;
import java.net.URLDecoder;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.springframework.web.util.UriComponents;
import org.springframework.web.util.UriComponentsBuilder;

/** What a share can open. The addresses of each are listed here, so that any other is closed to shares. */
public sealed interface Subject {
    Pattern GAME = address("/games/([^/]+)(?:/(?:live|moment|news|replay|stream|picture\\.png))?");
    Pattern COMPETITION =
            address("/competitions/([^/]+)(?:/(?:picture\\.png|standings|players|fixtures|fixtures/[^/]+))?");
    Pattern NIGHT = address("/groups/([^/]+)/nights/([^/]+)(?:/picture\\.png)?");
    Pattern BOARD = address("/leaderboards/([a-z0-9_-]+)(?:/picture\\.png)?");

    /** The address of its page. */
    String page();

    /** Whether a share of this opens that. */
    default boolean covers(Subject asked) {
        return equals(asked);
    }

    record Game(UUID id) implements Subject {
        @Override
        public String page() {
            return "/games/" + id;
        }
    }

    record Competition(UUID id) implements Subject {
        @Override
        public String page() {
            return "/competitions/" + id;
        }
    }

    record Night(UUID group, LocalDate day) implements Subject {
        @Override
        public String page() {
            return "/groups/" + group + "/nights/" + day;
        }
    }

    /** @param query what the board is narrowed by */
    record Board(String id, Map<String, String> query) implements Subject {
        @Override
        public String page() {
            return "/leaderboards/" + id;
        }

        private String competition() {
            return query.getOrDefault("competition", "");
        }

        public String group() {
            return query.getOrDefault("group", "");
        }

        /** A group's or a competition's board does not open the whole club's. */
        @Override
        public boolean covers(Subject asked) {
            return asked instanceof Board other
                    && id.equals(other.id)
                    && group().equals(other.group())
                    && competition().equals(other.competition());
        }
    }

    /** What a page or a route of the API shows, if it is something that can be shared. */
    static Optional<Subject> at(String address) {
        try {
            UriComponents parts = UriComponentsBuilder.fromUriString(address).build();
            return address.startsWith("/") && parts.getHost() == null ? at(parts) : Optional.empty();
        } catch (IllegalArgumentException | DateTimeException unreadable) {
            return Optional.empty();
        }
    }

    private static Optional<Subject> at(UriComponents parts) {
        Matcher found = GAME.matcher(Objects.toString(parts.getPath(), ""));
        if (found.matches()) {
            return Ids.parse(found.group(1)).map(Game::new);
        }
        if (found.usePattern(COMPETITION).matches()) {
            return Ids.parse(found.group(1)).map(Competition::new);
        }
        if (found.usePattern(NIGHT).matches()) {
            return Ids.parse(found.group(1)).map(group -> new Night(group, LocalDate.parse(found.group(2))));
        }
        return found.usePattern(BOARD).matches()
                ? Optional.of(new Board(found.group(1), query(parts)))
                : Optional.empty();
    }

    /** A parameter that is given twice has both values, as it has for the route. */
    private static Map<String, String> query(UriComponents parts) {
        Map<String, String> query = new HashMap<>();
        parts.getQueryParams()
                .forEach((name, values) -> values.forEach(value -> query.merge(
                        URLDecoder.decode(name, UTF_8),
                        URLDecoder.decode(Objects.toString(value, ""), UTF_8),
                        (first, second) -> first + "," + second)));
        return Map.copyOf(query);
    }

    private static Pattern address(String path) {
        return Pattern.compile("(?:/api/v1)?" + path);
    }
}
