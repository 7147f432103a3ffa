package dev.scorebook.referee.disputes;

import dev.scorebook.cqrs.projection.Projection;
import dev.scorebook.cqrs.projection.ProjectionSchema;
import dev.scorebook.cqrs.projection.RowShape;
import dev.scorebook.cqrs.projection.Rows;
import dev.scorebook.game.GameEvent;
import dev.scorebook.game.Standing;
import dev.scorebook.rules.MoveId;
import dev.scorebook.store.StoredEvent;
import dev.scorebook.store.events.Logged;
import java.util.Objects;
import org.axonframework.eventhandling.EventHandler;
import org.springframework.stereotype.Component;

/** A row for each dispute, for the referee's queue. */
@Component
final class DisputesProjection implements Projection {
    static final ProjectionSchema SCHEMA = ProjectionSchema.of("disputes", "scorebook_disputes", "1");

    private static final RowShape DISPUTES = new RowShape(
            "disputes",
            "id uuid, game uuid, at timestamptz, by uuid, move_event integer, move_part integer, status text, reason text",
            "id");

    private static final RowShape VOIDED = new RowShape("voided", "game uuid", "game");

    @Override
    public ProjectionSchema schema() {
        return SCHEMA;
    }

    @EventHandler
    void on(GameEvent.DisputeOpened opened, Logged logged, Rows rows) {
        StoredEvent event = logged.event();
        MoveId move = opened.move();
        // A tampered event can lack a field. That has to fail here, where it sets aside only its own game.
        rows.put(
                DISPUTES,
                Objects.requireNonNull(opened.dispute()),
                event.game(),
                event.time(),
                event.by(),
                move == null ? null : move.event(),
                move == null ? null : move.part(),
                Standing.Dispute.OPEN,
                Objects.requireNonNull(opened.reason()));
    }

    @EventHandler
    void on(GameEvent.DisputeRuled ruled, Logged logged, Rows rows) {
        rows.update(
                "update {schema}.disputes set status = ?, ruled_by = ?, ruled_at = ?::timestamptz, ruled_why = ? where id = ?",
                ruled.decision(),
                logged.event().by(),
                logged.event().time().toString(),
                ruled.reason(),
                ruled.dispute());
    }

    @EventHandler
    void on(GameEvent.GameVoided voided, Logged logged, Rows rows) {
        rows.put(VOIDED, logged.event().game());
    }
}
