package dev.scorebook.feed;

import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.store.events.EventLog;
import dev.scorebook.store.events.Logged;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** All events in stored order, and the tree over them. Neither is ever behind an acknowledged write. */
@Component
public final class Book {
    /** @param position that of the last of the {@code size} events */
    public record TreeHead(long size, long position, String root) {
        private static final int PRINTED_DIGITS = 16;

        /** Short enough to type again from paper. */
        public String printed() {
            return size + ":" + root.substring(0, PRINTED_DIGITS);
        }
    }

    private final JdbcClient jdbc;
    private final EventLog log;

    Book(JdbcClient jdbc, EventLog log) {
        this.jdbc = jdbc;
        this.log = log;
    }

    Page<FeedEvent> after(long position, Paging paging, boolean signedIn) {
        return paging.page(
                        log.after(paging.after(Long::parseLong).orElse(position), paging.size() + 1),
                        Logged::position,
                        logged -> logged.event().data().length())
                .map(logged -> FeedEvent.of(logged, signedIn));
    }

    public TreeHead treeHead() {
        Prefix prefix = Prefix.stored(jdbc, LogProjection.SCHEMA.live());
        long head = log.head();
        for (boolean more = true; more; ) {
            more = prefix.grow(jdbc, head);
        }
        return new TreeHead(
                prefix.tree().size(), prefix.position(), prefix.tree().root());
    }
}
