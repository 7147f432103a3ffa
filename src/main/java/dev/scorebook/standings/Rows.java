package dev.scorebook.standings;

import dev.scorebook.game.DisputeView;
import dev.scorebook.game.GameView;
import dev.scorebook.game.Scorecard;
import dev.scorebook.game.Status;
import dev.scorebook.players.Player;
import dev.scorebook.rules.Play;
import dev.scorebook.store.Json;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.postgresql.copy.CopyManager;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The rows that a batch of games comes to. */
final class Rows {
    private static final RowBatch.Shape GAMES = new RowBatch.Shape(
            "games",
            "game uuid, started bigint, played_at timestamptz, group_id uuid, disputed boolean, kind text, status text, summary text",
            "game");
    private static final RowBatch.Shape RESULTS = new RowBatch.Shape(
            "results",
            "game uuid, started bigint, played_at timestamptz, player uuid, seat integer, score integer, group_id uuid, ranked boolean, won boolean, disputed boolean, kind text, status text, notation text, tally jsonb",
            "game, seat");
    private static final RowBatch.Shape DISPUTES = new RowBatch.Shape(
            "disputes", "id uuid, game uuid, at timestamptz, by uuid, move integer, status text, reason text", "id");
    private static final RowBatch.Shape BROKEN = new RowBatch.Shape("broken_games", "game uuid, reason text", "game");
    private static final RowBatch.Shape CHANGES =
            new RowBatch.Shape("changes", "player uuid, position bigint, kind text", "player, kind");

    private record Change(UUID player, String kind) {}

    private final RowBatch games = new RowBatch(GAMES);
    private final RowBatch results = new RowBatch(RESULTS);
    private final RowBatch disputes = new RowBatch(DISPUTES);
    private final Map<UUID, String> broken = new HashMap<>();
    private final Set<Change> changed = new HashSet<>();

    /** All of the game's rows, or none if its rules fail. {@code started} is the position of its first event. */
    void add(Scorecard card, long started) {
        GameView view = GameView.of(card, Rows::nameless);
        Play play = card.play();
        boolean finished = view.status() == Status.FINISHED;
        String playedAt = view.playedAt().toString();
        String status = view.status().id();
        String summary = Json.write(view);
        List<@Nullable Object[]> seats = new ArrayList<>();
        for (int seat = 0; seat < play.seats(); seat++) {
            seats.add(new @Nullable Object[] {
                card.id(),
                started,
                playedAt,
                card.players().get(seat),
                seat,
                view.seats().get(seat).score(),
                view.group(),
                finished && play.ranked(),
                finished && play.wonBy(seat),
                view.disputed(),
                view.kind(),
                status,
                play.written(seat),
                finished ? Json.write(play.tally(seat)) : null
            });
        }
        List<DisputeView> raised = card.standing().disputes().stream()
                .map(dispute -> DisputeView.of(card, dispute, Rows::nameless))
                .toList();
        games.add(card.id(), started, playedAt, view.group(), view.disputed(), view.kind(), status, summary);
        seats.forEach(results::add);
        raised.forEach(one ->
                disputes.add(one.id(), card.id(), one.at(), one.by().id(), one.move(), one.status(), one.reason()));
    }

    /** Notes that the boards have to look at this card's players again, if it is one that boards count. */
    void touch(Scorecard card) {
        if (card.status() == Status.FINISHED) {
            card.players()
                    .forEach(player ->
                            changed.add(new Change(player, card.rules().kind())));
        }
    }

    void addBroken(UUID game, String reason) {
        broken.put(game, reason);
    }

    int games() {
        return games.size();
    }

    /** @param position that of the batch's last event */
    void upsert(JdbcClient jdbc, String schema, long position) {
        List.of(games, results, disputes).forEach(batch -> batch.upsert(jdbc, schema));
        if (!broken.isEmpty()) {
            setAside(jdbc, schema);
        }
        RowBatch changes = new RowBatch(CHANGES);
        changed.forEach(change -> changes.add(change.player(), position, change.kind()));
        changes.upsert(jdbc, schema);
    }

    /** For games that have no rows yet. */
    void copy(CopyManager copier, String schema) throws SQLException {
        for (RowBatch batch : List.of(games, results, disputes)) {
            batch.copy(copier, schema);
        }
    }

    private void setAside(JdbcClient jdbc, String schema) {
        RowBatch reasons = new RowBatch(BROKEN);
        broken.forEach((game, reason) -> reasons.add(game, reason));
        reasons.upsert(jdbc, schema);
        Object ids = broken.keySet().toArray(UUID[]::new);
        changed.addAll(jdbc.sql("delete from " + schema + ".results where game = any(?) returning player, kind")
                .param(ids)
                .query((row, number) -> new Change(row.getObject(1, UUID.class), row.getString(2)))
                .list());
        for (String table : List.of("games", "disputes")) {
            jdbc.sql("delete from " + schema + "." + table + " where game = any(?)")
                    .param(ids)
                    .update();
        }
    }

    private static Player.Tag nameless(UUID id) {
        return new Player.Tag(id, "");
    }
}
