package dev.scorebook.referee.disputes;

import dev.scorebook.cqrs.projection.Projection;
import dev.scorebook.cqrs.projection.ProjectionSchema;
import dev.scorebook.cqrs.projection.RowShape;
import dev.scorebook.cqrs.projection.Rows;
import dev.scorebook.game.GameCommand;
import dev.scorebook.game.GameEvent;
import dev.scorebook.game.Standing;
import dev.scorebook.rules.MoveId;
import dev.scorebook.store.StoredEvent;
import dev.scorebook.store.events.Logged;
import java.util.Objects;
import java.util.UUID;
import org.axonframework.eventhandling.EventHandler;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** A row for each dispute, for the referee's queue, and one for each dispute, ruling and void, for the inbox. */
@Component
public final class DisputesProjection implements Projection {
    public static final ProjectionSchema SCHEMA = ProjectionSchema.of("disputes", "scorebook_disputes", "1");

    private static final RowShape DISPUTES = new RowShape(
            "disputes",
            "id uuid, game uuid, at timestamptz, by uuid, move_event integer, move_part integer, status text, reason text",
            "id");

    private static final RowShape VOIDED = new RowShape("voided", "game uuid", "game");
    private static final RowShape NOTICES = new RowShape(
            "notices",
            "position bigint, game uuid, seq integer, at timestamptz, by uuid, dispute uuid, imported boolean, type text",
            "position");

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
        notice("disputed", opened.dispute(), logged, rows);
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
        notice("ruled", ruled.dispute(), logged, rows);
        // A correction on a competition's sheet is a dispute and its ruling at once, and waits for nobody.
        rows.update(
                "delete from {schema}.notices where game = ? and dispute = ? and type = 'disputed' and by = ? and at = ?::timestamptz",
                logged.event().game(),
                ruled.dispute(),
                logged.event().by(),
                logged.event().time().toString());
    }

    @EventHandler
    void on(GameEvent.GameVoided voided, Logged logged, Rows rows) {
        rows.put(VOIDED, logged.event().game());
        notice("voided", null, logged, rows);
    }

    private static void notice(String type, @Nullable UUID dispute, Logged logged, Rows rows) {
        StoredEvent event = logged.event();
        boolean imported = GameCommand.Origin.Imported.doubtOf(event.game()).equals(dispute);
        rows.put(
                NOTICES,
                logged.position(),
                event.game(),
                event.seq(),
                event.time(),
                event.by(),
                dispute,
                imported,
                type);
    }
}
