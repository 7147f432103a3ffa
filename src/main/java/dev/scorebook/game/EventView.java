package dev.scorebook.game;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.util.RawValue;
import dev.scorebook.rules.Move;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.Json;
import dev.scorebook.store.StoredEvent;
import dev.scorebook.store.events.StreamTypes;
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
        // The stored text goes out as it is. A tree of it would take many times its size.
        JsonNode data = signedIn || !isConfidential(event)
                ? Json.mapper().getNodeFactory().rawValueNode(new RawValue(event.data()))
                : null;
        return new EventView(
                event.game(), event.seq(), event.type(), event.at(), event.by(), data, event.prev(), event.hash());
    }

    public StoredEvent stored() {
        if (data == null || data.isNull()) {
            throw needsSignIn();
        }
        return new StoredEvent(game, seq, type, at, by, Json.canonical(data.toString()), prev, hash, null);
    }

    public static Refusal needsSignIn() {
        return Refusal.Code.UNAUTHORIZED.because(
                "keystrokes are shown only to those signed in", "키 입력은 로그인해야 볼 수 있습니다");
    }

    public static boolean isConfidential(StoredEvent event) {
        return StreamTypes.FORMAT
                .typeOf(event.type())
                .filter(Move.Confidential.class::isAssignableFrom)
                .isPresent();
    }
}
