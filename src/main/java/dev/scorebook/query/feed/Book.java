package dev.scorebook.query.feed;

import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.club.players.Caller;
import dev.scorebook.game.PersonalGames;
import dev.scorebook.store.events.EventLog;
import dev.scorebook.store.events.Logged;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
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
    private final PersonalGames personal;

    Book(JdbcClient jdbc, EventLog log, PersonalGames personal) {
        this.personal = personal;
        this.jdbc = jdbc;
        this.log = log;
    }

    Page<FeedEvent> after(long position, Paging paging, @Nullable Caller reader) {
        Page<Logged> page = paging.page(
                log.after(paging.after(Long::parseLong).orElse(position), paging.size() + 1),
                Logged::position,
                logged -> logged.event().data().length());
        return new Page<>(shown(page.items(), reader), page.next());
    }

    /** Without the data that this reader may not see. */
    List<FeedEvent> shown(List<Logged> events, @Nullable Caller reader) {
        Set<UUID> hidden = personal.hiddenAmong(
                events.stream().map(logged -> logged.event().game()).toList(), reader);
        return events.stream()
                .map(logged -> FeedEvent.of(
                        logged, reader != null, hidden.contains(logged.event().game())))
                .toList();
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
