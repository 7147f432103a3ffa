package dev.scorebook.game;

import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Rules;
import dev.scorebook.store.StoredEvent;
import dev.scorebook.store.events.StreamType;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Games as streams in the log. A stored name, once released, keeps its meaning for good. */
public record GameStreamType() implements StreamType<Scorecard> {
    public static final GameStreamType GAME = new GameStreamType();

    @Override
    public Phrase noun() {
        return Scorecard.NOUN;
    }

    @Override
    public Map<String, Class<?>> events() {
        Map<String, Class<?>> types = new HashMap<>();
        types.put("GameStarted", GameEvent.GameStarted.class);
        types.put("MoveUndone", GameEvent.MoveUndone.class);
        types.put("GameAbandoned", GameEvent.GameAbandoned.class);
        types.put("DisputeOpened", GameEvent.DisputeOpened.class);
        types.put("DisputeRuled", GameEvent.DisputeRuled.class);
        types.put("GameVoided", GameEvent.GameVoided.class);
        for (Rules rules : Kinds.all()) {
            rules.moveTypes().forEach((name, type) -> {
                if (!types.computeIfAbsent(name, free -> type).equals(type)) {
                    throw new IllegalStateException("two events are stored as " + name);
                }
            });
        }
        return types;
    }

    @Override
    public Class<Game> aggregate() {
        return Game.class;
    }

    @Override
    public Class<Scorecard> stateType() {
        return Scorecard.class;
    }

    @Override
    public Scorecard after(@Nullable Scorecard before, StoredEvent event, Object payload) {
        return before == null
                ? Scorecard.started(event, (GameEvent.GameStarted) payload)
                : before.after(event, payload);
    }

    @Override
    public int version(Scorecard card) {
        return card.version();
    }

    @Override
    public int weight(Scorecard card) {
        return card.version() + (int) (Math.min(card.bytes(), Scorecard.MOST_BYTES) / 200);
    }

    @Override
    public boolean isActive(Scorecard card) {
        return card.status() == Status.PLAYING;
    }

    /** A game in play is folded again when its past is asked for. It is found by whose it was, which a ruling can change. */
    @Override
    public boolean isMilestone(Scorecard card, Scorecard next) {
        return !isActive(card) || !card.filing().equals(next.filing());
    }
}
