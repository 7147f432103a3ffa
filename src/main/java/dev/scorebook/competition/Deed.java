package dev.scorebook.competition;

import dev.scorebook.competition.season.CompetitionEvent;
import dev.scorebook.competition.season.Outcome;
import dev.scorebook.rules.Phrase;
import dev.scorebook.store.StoredEvent;
import dev.scorebook.store.events.Logged;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** An event that bears on a competition: one of its own, or one of a game while that was part of it. */
sealed interface Deed {
    /** @param seq in its own stream */
    record Stamp(long position, UUID stream, int seq, String type, String at, UUID by) {
        static Stamp of(Logged logged) {
            StoredEvent event = logged.event();
            return new Stamp(logged.position(), event.game(), event.seq(), event.type(), event.at(), event.by());
        }

        /** All that one request stores has one time and one author, in whichever streams. */
        boolean isWrittenWith(Stamp other) {
            return at.equals(other.at) && by.equals(other.by);
        }
    }

    Stamp stamp();

    /** The game that it is about, as it then stood. */
    @Nullable
    Outcome game();

    @Nullable
    String reason();

    /** Whether it only adds a result, as nearly all of a season's do. */
    boolean isRoutine();

    /**
     * @param event null from the one at which a record is broken
     * @param game for a link. One that was still in play may be given as lost, which leaves its fixture just as unfinished
     */
    record Own(
            Stamp stamp,
            @Nullable CompetitionEvent event,
            @Nullable Outcome game) implements Deed {
        @Override
        public @Nullable String reason() {
            return event instanceof CompetitionEvent.Reasoned reasoned ? reasoned.reason() : null;
        }

        @Override
        public boolean isRoutine() {
            return reason() == null
                    && (event instanceof CompetitionEvent.GameLinked || event instanceof CompetitionEvent.CellsTyped);
        }
    }

    /**
     * @param link null until it is known to have been part of the competition at the time
     * @param before null where it was not looked up
     * @param atOnce whether it rules on a dispute that the same write opened, as typing over a score does
     * @param told null for the move that finishes it, which is told only if it moves points
     */
    record InGame(
            Stamp stamp,
            CompetitionEvent.@Nullable GameLinked link,
            Outcome game,
            @Nullable Outcome before,
            boolean atOnce,
            @Nullable Phrase told,
            @Nullable String reason)
            implements Deed {
        InGame under(CompetitionEvent.GameLinked linked) {
            return new InGame(stamp, linked, game, before, atOnce, told, reason);
        }

        @Override
        public boolean isRoutine() {
            return told == null;
        }
    }
}
