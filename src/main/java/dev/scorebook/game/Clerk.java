package dev.scorebook.game;

import dev.scorebook.rules.Library;
import dev.scorebook.store.SigningKey;
import dev.scorebook.store.StoredEvent;
import java.time.Instant;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.random.RandomGenerator;

/** Hands a game the time and chance, and writes its events into the chain. */
public record Clerk(InstantSource clock, RandomGenerator random, Library library, SigningKey key) {

    Instant now() {
        return clock.instant().truncatedTo(ChronoUnit.MILLIS);
    }

    /** The stored form of one append: each event linked to the one before, and the last one sealed. */
    List<StoredEvent> link(UUID game, int version, String head, Request request, Instant at, List<?> payloads) {
        List<StoredEvent> linked = new ArrayList<>();
        String prev = head;
        for (Object payload : payloads) {
            StoredEvent event = StoredEvent.linked(
                    game,
                    version + linked.size() + 1,
                    GameEvents.FORMAT.nameOf(payload.getClass()),
                    at,
                    request.by().id(),
                    GameEvents.FORMAT.write(payload),
                    prev);
            prev = event.hash();
            boolean last = linked.size() + 1 == payloads.size();
            linked.add(
                    last
                            ? event.closedWith(new StoredEvent.Closing(
                                    request.id(), request.digest(), key.id(), key.seal(event.hash())))
                            : event);
        }
        return linked;
    }
}
