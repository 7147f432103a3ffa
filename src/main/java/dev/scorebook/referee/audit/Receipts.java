package dev.scorebook.referee.audit;

import dev.scorebook.game.EventView;
import dev.scorebook.game.GameView;
import dev.scorebook.game.Games;
import dev.scorebook.game.Scorecard;
import dev.scorebook.game.Status;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.SigningKey;
import dev.scorebook.store.StoredEvent;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** Signs a finished game, once its chain is checked. */
@Component
public final class Receipts {
    private final Games games;
    private final SigningKey key;

    Receipts(Games games, SigningKey key) {
        this.games = games;
        this.key = key;
    }

    public Receipt issue(UUID id, boolean signedIn) {
        List<StoredEvent> events = new ArrayList<>();
        long bytes = 0;
        for (StoredEvent event : games.intactEvents(id)) {
            events.add(event);
            bytes += event.data().length();
            if (bytes > 2L * Scorecard.MOST_BYTES) {
                throw Refusal.Code.TOO_LARGE.because(
                        "a receipt holds at most 16 MiB of events", "확인서에는 이벤트를 16 MiB까지만 담을 수 있습니다");
            }
        }
        if (!signedIn && events.stream().anyMatch(EventView::isConfidential)) {
            throw EventView.needsSignIn();
        }
        GameView game = games.view(Scorecard.of(events));
        if (game.status() != Status.FINISHED) {
            throw Refusal.Code.CONFLICT.because(
                    "only a finished game has a receipt, and this one is {0}",
                    "끝난 게임만 확인서를 받을 수 있습니다. 이 게임의 상태: {0}", game.status().title());
        }
        return Receipt.issue(
                game,
                events.stream().map(event -> EventView.of(event, true)).toList(),
                key,
                Instant.now().truncatedTo(ChronoUnit.SECONDS));
    }
}
