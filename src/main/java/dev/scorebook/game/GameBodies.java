package dev.scorebook.game;

import dev.scorebook.api.BadJson;
import dev.scorebook.players.Name;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Table;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What is posted to a game. Any field can be missing from JSON, so each is checked on the way in. */
public final class GameBodies {
    private GameBodies() {}

    /** @param notation moves to record at once; if they are refused, there is no game */
    public record NewGame(
            @Nullable String kind,
            @Nullable List<String> players,
            @Nullable Map<String, Object> options,
            @Nullable String playedAt,
            @Nullable String notation) {

        Table table() {
            return Table.of(
                    BadJson.required("kind", kind),
                    Objects.requireNonNullElse(options, Map.of()),
                    BadJson.required("players", players).size());
        }

        List<Name> names() {
            return BadJson.required("players", players).stream()
                    .map(name -> Name.of(Objects.requireNonNullElse(name, "")))
                    .toList();
        }
    }

    public record Moves(@Nullable String notation, @Nullable Integer seat) {

        Call call() {
            return new Call(BadJson.required("notation", notation), seat, null);
        }
    }
}
