package dev.scorebook.game;

import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Move;
import dev.scorebook.rules.Rules;
import dev.scorebook.store.EventFormat;
import dev.scorebook.store.StoredEvent;
import java.util.HashMap;
import java.util.Map;

/** Every type of event under its stored name. A name, once released, keeps its meaning for good. */
public final class GameEvents {
    public static final EventFormat FORMAT = new EventFormat(types());

    private GameEvents() {}

    private static Map<String, Class<?>> types() {
        Map<String, Class<?>> types = new HashMap<>(Map.of(
                "GameStarted",
                GameEvent.GameStarted.class,
                "MoveUndone",
                GameEvent.MoveUndone.class,
                "GameAbandoned",
                GameEvent.GameAbandoned.class,
                "DisputeOpened",
                GameEvent.DisputeOpened.class,
                "DisputeRuled",
                GameEvent.DisputeRuled.class,
                "GameVoided",
                GameEvent.GameVoided.class));
        for (Rules rules : Kinds.all()) {
            rules.moveTypes().forEach((name, type) -> {
                if (!types.computeIfAbsent(name, free -> type).equals(type)) {
                    throw new IllegalStateException("two events are stored as " + name);
                }
            });
        }
        return types;
    }

    public static boolean isConfidential(StoredEvent event) {
        return FORMAT.typeOf(event.type())
                .filter(Move.Confidential.class::isAssignableFrom)
                .isPresent();
    }
}
