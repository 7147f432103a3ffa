package dev.scorebook.game;

import dev.scorebook.club.groups.Groups;
import dev.scorebook.club.players.Caller;
import dev.scorebook.cqrs.commands.Request;
import dev.scorebook.store.Digests;
import dev.scorebook.store.StoredEvent;
import dev.scorebook.store.events.EventLog;
import java.time.Clock;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * A game has one rematch, whoever asks and however often. The request that starts it takes its id from the first game
 * and not from the caller, so a second one is a repeat, and no event has to link the two.
 */
@Component
public final class Rematches {
    private static final String ASKED = "rematch";

    private final Games games;
    private final Decider decider;
    private final Groups groups;
    private final EventLog log;
    private final Clock clock;

    Rematches(Games games, Decider decider, Groups groups, EventLog log, Clock clock) {
        this.clock = clock;
        this.games = games;
        this.decider = decider;
        this.groups = groups;
        this.log = log;
    }

    /** @return the id of the latest rematch, which is a new game only if there was none */
    public UUID start(Scorecard first, Caller by) {
        UUID second = following(first, by, null).id();
        return latest(second).orElse(second);
    }

    /**
     * The game straight after the first, which is started if there is none.
     *
     * @param begun by a phone's clock, which may be wrong: it is kept between the first game's time and now
     */
    public Scorecard following(Scorecard first, Caller by, @Nullable Instant begun) {
        Instant now = clock.instant();
        Instant playedAt =
                begun == null || begun.isAfter(now) || first.filing().playedAt().isAfter(now)
                        ? null
                        : Collections.max(List.of(begun, first.filing().playedAt()));
        decider.requireMayRematch(first, by, playedAt, now);
        GameBodies.NewGame again = GameBodies.NewGame.rematch(games.view(first));
        UUID second = games.start(
                        new Request(requestFor(first.id()), Digests.hex(ASKED), by, null),
                        again.table(),
                        again.names(),
                        playedAt,
                        null,
                        again.group() == null ? null : groups.referredTo(again.group()),
                        GameCommand.Origin.Rematch::new)
                .id();
        return games.read(second);
    }

    /** The last in the line of rematches that follows a game, so that a phone which slept through one catches up. */
    public Optional<UUID> latest(UUID game) {
        return log.closing(requestFor(game))
                .map(StoredEvent::game)
                .map(next -> latest(next).orElse(next));
    }

    /** Whether the second is in the line of rematches that follows the first. */
    public boolean leadsTo(UUID first, UUID second) {
        return log.closing(requestFor(first))
                .map(StoredEvent::game)
                .filter(next -> next.equals(second) || leadsTo(next, second))
                .isPresent();
    }

    private static UUID requestFor(UUID game) {
        return Digests.id(ASKED + "\n" + game);
    }
}
