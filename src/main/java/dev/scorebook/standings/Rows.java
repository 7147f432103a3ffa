package dev.scorebook.standings;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import dev.scorebook.game.DisputeView;
import dev.scorebook.game.GameView;
import dev.scorebook.game.Scorecard;
import dev.scorebook.game.Status;
import dev.scorebook.players.Player;
import dev.scorebook.store.Json;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The rows of one batch, written with one statement a table. Each record's fields are its table's columns. */
final class Rows {
    private static final ObjectMapper COLUMNS = Json.builder()
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .build();

    private record GameRow(
            UUID game,
            int version,
            long started,
            Instant playedAt,
            String kind,
            Status status,
            @Nullable UUID groupId,
            boolean disputed,
            JsonNode summary) {}

    private record ResultRow(
            UUID game,
            int seat,
            int version,
            long started,
            Instant playedAt,
            UUID player,
            int score,
            boolean ranked,
            boolean disputed,
            String kind,
            Status status,
            @Nullable UUID groupId,
            String notation,
            @Nullable JsonNode tally,
            JsonNode sheet) {}

    private record DisputeRow(
            UUID id,
            UUID game,
            int version,
            Instant at,
            UUID by,
            @Nullable Integer move,
            String status,
            String reason) {}

    private record BrokenRow(UUID game, String reason) {}

    private final List<GameRow> games = new ArrayList<>();
    private final List<ResultRow> results = new ArrayList<>();
    private final List<DisputeRow> disputes = new ArrayList<>();
    private final List<BrokenRow> broken = new ArrayList<>();

    /** @param started the position of the game's first event; only the first write of a game has to know it */
    void add(Scorecard card, long started) {
        GameView view = GameView.of(card, id -> new Player.Tag(id, ""));
        boolean finished = view.status() == Status.FINISHED;
        List<ResultRow> seats = IntStream.range(0, view.seats().size())
                .mapToObj(seat -> new ResultRow(
                        card.id(),
                        seat,
                        card.version(),
                        started,
                        view.playedAt(),
                        card.players().get(seat),
                        view.seats().get(seat).score(),
                        finished && card.play().ranked(),
                        view.disputed(),
                        view.kind(),
                        view.status(),
                        view.group(),
                        card.play().written(seat),
                        finished ? tree(card.play().tally(seat)) : null,
                        tree(view.seats().get(seat).sheet())))
                .toList();
        games.add(new GameRow(
                card.id(),
                card.version(),
                started,
                view.playedAt(),
                view.kind(),
                view.status(),
                view.group(),
                view.disputed(),
                tree(view.withSeats(List.of()))));
        results.addAll(seats);
        card.standing().disputes().stream()
                .map(dispute -> DisputeView.of(card, dispute, id -> new Player.Tag(id, "")))
                .forEach(one -> disputes.add(new DisputeRow(
                        one.id(),
                        card.id(),
                        card.version(),
                        one.at(),
                        one.by().id(),
                        one.move(),
                        one.status(),
                        one.reason())));
    }

    void addBroken(UUID game, String reason) {
        broken.add(new BrokenRow(game, reason));
    }

    /** Just after a swap the live processor may repeat events that the rebuild has passed, so no row goes back. */
    void write(JdbcClient jdbc, String schema) {
        insert(
                jdbc,
                schema + ".games",
                games,
                "(game) do update set " + replacing("version", "played_at", "status", "group_id", "disputed", "summary")
                        + " where excluded.version > stored.version");
        insert(
                jdbc,
                schema + ".results",
                results,
                "(game, seat) do update set "
                        + replacing(
                                "version",
                                "played_at",
                                "player",
                                "score",
                                "ranked",
                                "disputed",
                                "status",
                                "group_id",
                                "notation",
                                "tally",
                                "sheet")
                        + " where excluded.version > stored.version");
        insert(
                jdbc,
                schema + ".disputes",
                disputes,
                "(id) do update set " + replacing("version", "move", "status")
                        + " where excluded.version > stored.version");
        insert(jdbc, schema + ".broken_games", broken, "do nothing");
        if (!broken.isEmpty()) {
            for (String table : List.of("games", "results", "disputes")) {
                jdbc.sql("delete from " + schema + "." + table + " where game = any(?)")
                        .param(broken.stream().map(BrokenRow::game).toArray(UUID[]::new))
                        .update();
            }
        }
    }

    private static void insert(JdbcClient jdbc, String table, List<? extends Record> rows, String onConflict) {
        if (!rows.isEmpty()) {
            jdbc.sql("insert into " + table + " as stored select * from json_populate_recordset(null::" + table
                            + ", ?::json) on conflict " + onConflict)
                    .param(COLUMNS.valueToTree(rows).toString())
                    .update();
        }
    }

    private static String replacing(String... columns) {
        return Arrays.stream(columns)
                .map(column -> column + " = excluded." + column)
                .collect(Collectors.joining(", "));
    }

    /** Stats go by the tally's own field names, which the column mapper would change. */
    private static JsonNode tree(Object value) {
        return Json.mapper().valueToTree(value);
    }
}
