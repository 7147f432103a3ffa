package dev.scorebook.game;

import dev.scorebook.api.Ids;
import dev.scorebook.rules.MoveId;
import dev.scorebook.rules.Phrase;
import dev.scorebook.store.StoredEvent;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What has been decided about a game, apart from its moves.
 *
 * @param lastRuling the {@code seq} of the latest ruling, or 0
 */
public record Standing(boolean abandoned, boolean voided, List<Dispute> disputes, int lastRuling) {
    static final Standing CLEAN = new Standing(false, false, List.of(), 0);

    /**
     * @param status {@code open}, or the decision
     * @param verdict null while it is open
     */
    public record Dispute(
            UUID id,
            String status,
            String reason,
            @Nullable MoveId move,
            UUID by,
            Instant at,
            GameEvent.@Nullable Proposal proposed,
            @Nullable Verdict verdict) {
        public static final Phrase NOUN = Phrase.of("dispute", "이의");
        public static final String OPEN = "open";

        public boolean isOpen() {
            return status.equals(OPEN);
        }
    }

    /** Who ruled, when and why. */
    public record Verdict(UUID by, Instant at, String reason) {}

    Standing abandon() {
        return new Standing(true, voided, disputes, lastRuling);
    }

    Standing makeVoid() {
        return new Standing(abandoned, true, disputes, lastRuling);
    }

    Standing open(GameEvent.DisputeOpened opened, StoredEvent event) {
        Dispute dispute = new Dispute(
                opened.dispute(),
                Dispute.OPEN,
                opened.reason(),
                opened.move(),
                event.by(),
                event.time(),
                opened.proposed(),
                null);
        return new Standing(
                abandoned,
                voided,
                Stream.concat(disputes.stream(), Stream.of(dispute)).toList(),
                lastRuling);
    }

    Standing decide(GameEvent.DisputeRuled ruled, StoredEvent event) {
        return new Standing(
                abandoned,
                voided,
                disputes.stream()
                        .map(one -> one.id().equals(ruled.dispute())
                                ? new Dispute(
                                        one.id(),
                                        ruled.decision(),
                                        one.reason(),
                                        one.move(),
                                        one.by(),
                                        one.at(),
                                        one.proposed(),
                                        new Verdict(event.by(), event.time(), ruled.reason()))
                                : one)
                        .toList(),
                event.seq());
    }

    public Dispute dispute(UUID id) {
        return disputes.stream()
                .filter(one -> one.id().equals(id))
                .findFirst()
                .orElseThrow(() -> Ids.notFound(Dispute.NOUN, id));
    }

    public boolean disputed() {
        return disputes.stream().anyMatch(Dispute::isOpen);
    }
}
