package dev.scorebook.game;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.scorebook.api.BadJson;
import dev.scorebook.api.Body;
import dev.scorebook.club.players.Name;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Table;
import dev.scorebook.store.Json;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What is posted to a game. Any field can be missing from JSON, so each is checked on the way in. */
public final class GameBodies {
    private GameBodies() {}

    /** @param notation moves to record at once; if they are refused, there is no game */
    @Body
    public record NewGame(
            @Body.Required @Nullable String kind,
            @Body.Required @Nullable List<String> players,
            @Nullable Map<String, Object> options,
            @Nullable String playedAt,
            @Nullable String notation,
            @Nullable String group) {

        public static NewGame rematch(GameView game) {
            return new NewGame(
                    game.kind(),
                    game.seats().stream().map(seat -> seat.player().name()).toList(),
                    Json.mapper().convertValue(game.options(), new TypeReference<>() {}),
                    null,
                    null,
                    Objects.toString(game.group(), null));
        }

        public Table table() {
            return Table.of(
                    BadJson.required("kind", kind),
                    Objects.requireNonNullElse(options, Map.of()),
                    BadJson.required("players", players).size());
        }

        public List<Name> names() {
            return Name.bySeat(BadJson.required("players", players));
        }
    }

    /** @param playedAt when it began, if that was before the server could be told */
    @Body
    public record Rematch(@Nullable String playedAt) {}

    @Body
    public record Moves(
            @Nullable String notation,
            @Nullable Integer seat,
            @Nullable List<Input> inputs) {

        public static Moves typed(List<Call.Input> inputs) {
            return new Moves(
                    null,
                    null,
                    inputs.stream()
                            .map(input -> new Input(input.ms(), input.value(), input.submit(), input.paste()))
                            .toList());
        }

        public Call call() {
            return inputs == null
                    ? new Call(BadJson.required("notation", notation), seat, null)
                    : new Call(
                            notation,
                            seat,
                            IntStream.range(0, inputs.size())
                                    .mapToObj(index -> BadJson.required("inputs[" + index + "]", inputs.get(index))
                                            .checked("inputs[" + index + "]"))
                                    .toList());
        }
    }

    /** What the input field held, {@code ms} milliseconds after the game began. */
    @Body
    public record Input(
            @Body.Required @Nullable Long ms,
            @Body.Required @Nullable String value,
            boolean submit,
            boolean paste) {

        Call.Input checked(String field) {
            return new Call.Input(
                    BadJson.required(field + ".ms", ms), BadJson.required(field + ".value", value), submit, paste);
        }
    }
}
