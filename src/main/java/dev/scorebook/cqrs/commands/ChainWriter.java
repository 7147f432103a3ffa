package dev.scorebook.cqrs.commands;

import dev.scorebook.store.SigningKey;
import dev.scorebook.store.StoredEvent;
import dev.scorebook.store.events.StreamTypes;
import java.time.Instant;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import org.springframework.stereotype.Component;

/** Turns decided events into their stored form: timed, linked and sealed. */
@Component
public record ChainWriter(InstantSource clock, SigningKey key) {

    /** To the millisecond, as it is stored. */
    public Instant now() {
        return clock.instant().truncatedTo(ChronoUnit.MILLIS);
    }

    /** One append: each event linked to the one before, and the last one sealed. */
    public List<StoredEvent> link(StreamCommand<?> command, int version, String head, Instant at, List<?> payloads) {
        Request request = command.request();
        List<StoredEvent> linked = new ArrayList<>();
        String stamp = StoredEvent.stamp(at);
        String prev = head;
        for (Object payload : payloads) {
            StoredEvent event = StoredEvent.linked(
                    command.stream(),
                    version + linked.size() + 1,
                    StreamTypes.FORMAT.nameOf(payload.getClass()),
                    stamp,
                    request.by().id(),
                    StreamTypes.FORMAT.write(payload),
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
