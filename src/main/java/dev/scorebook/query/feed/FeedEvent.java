package dev.scorebook.query.feed;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.game.EventView;
import dev.scorebook.store.events.Logged;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * An event with its place among those of all streams.
 *
 * @param game the stream's id, whatever its type
 * @param data null where the caller may not see it
 */
public record FeedEvent(
        long position,
        UUID game,
        int seq,
        String type,
        String at,
        UUID by,
        @Nullable JsonNode data,
        String prev,
        String hash) {
    static FeedEvent of(Logged logged, boolean signedIn, boolean hidden) {
        EventView event = EventView.of(logged.event(), signedIn);
        return new FeedEvent(
                logged.position(),
                event.game(),
                event.seq(),
                event.type(),
                event.at(),
                event.by(),
                hidden ? null : event.data(),
                event.prev(),
                event.hash());
    }

    /** From its content, whatever {@code hash} says. */
    public String computeHash() {
        return new EventView(game, seq, type, at, by, data, prev, hash).stored().computeHash();
    }
}
