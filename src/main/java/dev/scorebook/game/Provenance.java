package dev.scorebook.game;

import dev.scorebook.rules.Move;
import dev.scorebook.rules.Timeline;
import dev.scorebook.store.StoredEvent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Who entered a game's moves, and how. It settles what a plain player may take back, and whose entry others are shown.
 *
 * @param scorers for each seat, whoever recorded its moves. Nobody, in a game that was imported
 * @param first who entered the first move, and when
 * @param enteredWholeBy who stored all of the moves, up to the finish, at once
 * @param typedIn whether it came whole in the very write by which a competition began it, as from a paper sheet
 * @param reopened whether a ruling has made it unfinished again
 * @param personal whether it began with a {@link Move.Dealt#personal} deal
 * @param hadEnded whether any event came after it was finished, abandoned or void
 */
public record Provenance(
        boolean imported,
        List<Set<UUID>> scorers,
        @Nullable Entered first,
        @Nullable UUID enteredWholeBy,
        boolean typedIn,
        boolean reopened,
        boolean personal,
        boolean hadEnded) {

    public record Entered(UUID by, String at) {}

    static Provenance of(boolean imported, int seats) {
        return new Provenance(imported, Collections.nCopies(seats, Set.of()), null, null, false, false, false, false);
    }

    Provenance after(Move move, StoredEvent event, Timeline before, Timeline after) {
        if (event.seq() == 2 && move instanceof Move.Dealt dealt && dealt.personal()) {
            return new Provenance(imported, scorers, first, enteredWholeBy, typedIn, reopened, true, hadEnded);
        }
        if (imported || move instanceof Move.Dealt) {
            return this;
        }
        Entered now = new Entered(event.by(), event.at());
        Entered began = before.lastMove().isPresent() ? first : now;
        return new Provenance(
                false,
                with(move.seat(), event.by()),
                began,
                now.equals(began) && after.now().finished() ? event.by() : enteredWholeBy,
                after.now().finished() && JointWrites.closesItsStart(event),
                reopened,
                personal,
                hadEnded);
    }

    Provenance reopen() {
        return new Provenance(imported, scorers, first, enteredWholeBy, typedIn, true, personal, hadEnded);
    }

    Provenance afterAnEnd() {
        return new Provenance(imported, scorers, first, enteredWholeBy, typedIn, reopened, personal, true);
    }

    private List<Set<UUID>> with(int seat, UUID scorer) {
        if (scorers.get(seat).contains(scorer)) {
            return scorers;
        }
        List<Set<UUID>> more = new ArrayList<>(scorers);
        more.set(
                seat,
                Stream.concat(scorers.get(seat).stream(), Stream.of(scorer)).collect(Collectors.toUnmodifiableSet()));
        return List.copyOf(more);
    }
}
