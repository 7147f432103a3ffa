package dev.scorebook.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.api.Ids;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.club.groups.Group;
import dev.scorebook.club.players.Name;
import dev.scorebook.club.players.Player;
import dev.scorebook.game.EventView;
import dev.scorebook.game.Scorecard;
import dev.scorebook.rules.Language;
import dev.scorebook.store.Json;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The HTTP API, as the command line calls it. */
public final class Client implements AutoCloseable {
    private record Health(String zone) {}

    private final Exchanges exchanges;
    private final Runnable onClose;

    public Client(String url, @Nullable String token, Language language, Runnable onClose) {
        this.exchanges = new Exchanges(url, token, language);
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
        return exchanges.parse(text(method, path, body), Json.LENIENT.constructType(type));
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
        return exchanges.parse(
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
        return exchanges.isSignedIn();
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

    public String text(String method, String path, @Nullable Object body) {
        return exchanges.text(method, path, body);
    }

    /** See {@link Exchanges#upload}. */
    public JsonNode upload(String path, Path file) {
        return exchanges.upload(path, file);
    }

    public InputStream download(String method, String path) throws IOException {
        return exchanges.download(method, path);
    }

    @Override
    public void close() {
        onClose.run();
    }
}
