package dev.scorebook.referee.audit;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.scorebook.club.players.Player;
import dev.scorebook.game.EventView;
import dev.scorebook.game.GameView;
import dev.scorebook.game.Scorecard;
import dev.scorebook.game.Status;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.Json;
import dev.scorebook.store.SigningKey;
import dev.scorebook.store.StoredEvent;
import dev.scorebook.store.events.Chain;
import java.security.PublicKey;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/**
 * A finished game's events and scores, signed. Whoever has the public key can check it with no server.
 *
 * @param signature Ed25519, in base64, over the RFC 8785 form of the other fields
 */
public record Receipt(
        int format,
        UUID game,
        String kind,
        List<Player.Tag> players,
        List<Integer> scores,
        List<Integer> winners,
        boolean disputed,
        Instant issuedAt,
        String key,
        List<EventView> events,
        String signature) {
    private static final int FORMAT = 1;

    static Receipt issue(GameView game, List<EventView> events, SigningKey key, Instant now) {
        return Signatures.sign(
                signature -> new Receipt(
                        FORMAT,
                        game.id(),
                        game.kind(),
                        game.seats().stream().map(GameView.Seat::player).toList(),
                        game.scores(),
                        game.winners(),
                        game.disputed(),
                        now,
                        key.id(),
                        events,
                        signature),
                key);
    }

    /** Checks the chain, scores the moves again and checks the signature. A refusal says which of them failed. */
    public static Receipt verify(String json, String publicPem) {
        PublicKey key = Signatures.publicKey(publicPem);
        Receipt receipt =
                Signatures.read(json, Receipt.class, Phrase.of("this is not a whole receipt", "온전한 확인서가 아닙니다"));
        if (receipt.format != FORMAT
                || receipt.events.isEmpty()
                || !receipt.events.stream()
                        .allMatch(event -> event != null
                                && event.data() != null
                                && event.data().isObject())) {
            throw Refusal.badRequest(
                    "this is not a receipt of format {0}, with its events", "이벤트가 들어 있는 형식 {0}의 확인서가 아닙니다", FORMAT);
        }
        receipt.requireScoresFollow();
        if (!Signatures.isSigned(Json.read(json, ObjectNode.class), key)) {
            throw invalid(Phrase.of(
                    "the signature does not match: the receipt was changed, or this is another server's key",
                    "서명이 맞지 않습니다. 확인서가 바뀌었거나 다른 서버의 키입니다"));
        }
        return receipt;
    }

    /** As players would quote them, worked out from the events. */
    public List<Integer> results() {
        return Scorecard.of(events.stream().map(EventView::stored).toList())
                .play()
                .results();
    }

    /** The first event of this receipt that the game's events no longer hold. */
    public Optional<Chain.Break> firstMissingFrom(List<EventView> stored) {
        for (int index = 0; index < events.size(); index++) {
            if (index >= stored.size()) {
                return Optional.of(new Chain.Break(
                        index + 1,
                        Phrase.of(
                                "the receipt has {0} events, and the game has been cut to {1}",
                                "확인서에는 이벤트가 {0}개인데 게임에는 {1}개만 남았습니다", events.size(), stored.size())));
            }
            if (!events.get(index).hash().equals(stored.get(index).hash())) {
                return Optional.of(new Chain.Break(
                        index + 1, Phrase.of("it is not the event that the receipt has", "확인서에 있는 이벤트와 다릅니다")));
            }
        }
        return Optional.empty();
    }

    private void requireScoresFollow() {
        List<StoredEvent> stored = events.stream().map(EventView::stored).toList();
        Chain.firstBadLink(stored).ifPresent(broken -> {
            throw broken.refusal(Scorecard.NOUN, game);
        });
        Scorecard card = Scorecard.of(stored);
        if (!stored.stream().allMatch(event -> event.game().equals(game)) || card.status() != Status.FINISHED) {
            throw invalid(Phrase.of(
                    "its events are not those of this game, played to its end", "이벤트가 이 게임을 끝까지 기록한 것이 아닙니다"));
        }
        if (!card.play().scores().equals(scores) || !card.play().winners().equals(winners)) {
            throw invalid(Phrase.of(
                    "it says {0}, won by seats {1}, and its moves give {2}, won by {3}",
                    "점수 {0}, 승자 {1}(으)로 적혀 있지만 기록대로는 점수 {2}, 승자 {3}입니다",
                    scores,
                    winners,
                    card.play().scores(),
                    card.play().winners()));
        }
    }

    private static Refusal invalid(Phrase cause) {
        return Refusal.Code.CONFLICT.because("the receipt is not valid: {0}", "유효하지 않은 확인서입니다: {0}", cause);
    }
}
