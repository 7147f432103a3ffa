package dev.scorebook.game;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.store.Json;
import dev.scorebook.store.StoredEvent;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * An event as the API shows it. Its hash can be computed from its other fields.
 *
 * @param data null where the caller may not see it
 */
public record EventView(
        UUID game,
        int seq,
        String type,
        String at,
        UUID by,
        @Nullable JsonNode data,
        String prev,
        String hash) {

    public static EventView of(StoredEvent event, boolean signedIn) {
        JsonNode data = signedIn || !GameEvents.isConfidential(event) ? Json.read(event.data(), JsonNode.class) : null;
        return new EventView(
                event.game(), event.seq(), event.type(), event.at(), event.by(), data, event.prev(), event.hash());
    }
}
