package dev.scorebook.web;

import dev.scorebook.club.shares.Subject;
import dev.scorebook.game.Rematches;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Where a game's page goes on to. */
@Component
record Following(Rematches rematches, Subjects subjects) {
    /** Null too for one that the visitor's share does not open, so that a TV is never sent to sign in. */
    @Nullable
    UUID rematchOf(UUID game, Visit visit) {
        String shared = visit.sharedPage();
        return rematches
                .latest(game)
                .filter(next ->
                        shared == null || subjects.leadsTo(Subject.at(shared).orElseThrow(), next))
                .orElse(null);
    }
}
