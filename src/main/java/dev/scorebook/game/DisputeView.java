package dev.scorebook.game;

import dev.scorebook.club.players.Player;
import dev.scorebook.rules.MoveId;
import dev.scorebook.rules.Timeline;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A dispute as the API shows it.
 *
 * @param ruling null while it is open
 * @param move the disputed move's number in today's replay; null if none was named, or it no longer counts
 */
public record DisputeView(
        UUID id,
        UUID game,
        String status,
        String reason,
        @Nullable Integer move,
        Player.Tag by,
        Instant at,
        @Nullable Verdict ruling) {

    public record Verdict(Player.Tag by, Instant at, String reason) {}

    public static DisputeView of(Scorecard card, Standing.Dispute dispute, Function<UUID, Player.Tag> tags) {
        return of(card.id(), dispute, movesOf(card), tags);
    }

    /** Whoever opened or decided any of these. */
    public static List<UUID> people(List<Standing.Dispute> disputes) {
        return disputes.stream()
                .flatMap(one -> Stream.concat(
                        Stream.of(one.by()), Stream.ofNullable(one.verdict()).map(Standing.Verdict::by)))
                .toList();
    }

    /** The moves that count today, in order. */
    public static List<MoveId> movesOf(Scorecard card) {
        return card.timeline().moves().stream().map(Timeline.Step::id).toList();
    }

    public static DisputeView of(
            UUID game, Standing.Dispute dispute, List<MoveId> moves, Function<UUID, Player.Tag> tags) {
        Standing.Verdict verdict = dispute.verdict();
        int index = dispute.move() == null ? -1 : moves.indexOf(dispute.move());
        return new DisputeView(
                dispute.id(),
                game,
                dispute.status(),
                dispute.reason(),
                index < 0 ? null : index + 1,
                tags.apply(dispute.by()),
                dispute.at(),
                verdict == null ? null : new Verdict(tags.apply(verdict.by()), verdict.at(), verdict.reason()));
    }
}
