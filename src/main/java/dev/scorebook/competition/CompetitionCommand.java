package dev.scorebook.competition;

import dev.scorebook.competition.season.Change;
import dev.scorebook.competition.season.CompetitionEvent;
import dev.scorebook.competition.season.CompetitionState;
import dev.scorebook.competition.season.Entering;
import dev.scorebook.cqrs.commands.Request;
import dev.scorebook.cqrs.commands.StreamCommand;
import dev.scorebook.store.events.StreamType;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What can be asked of a competition. */
public sealed interface CompetitionCommand extends StreamCommand<CompetitionState> {
    @Override
    default StreamType<CompetitionState> type() {
        return CompetitionStreamType.COMPETITION;
    }

    record Create(
            UUID stream,
            Request request,
            CompetitionEvent.CompetitionCreated created,
            List<Entering.NewEntrant> entrants)
            implements CompetitionCommand {}

    /**
     * What a change leads to depends on how the games stand, so it is decided on the whole season, and again at each try.
     *
     * @param group the one that its games are filed in; null also where that has been deleted
     */
    record Amend(
            UUID stream,
            Request request,
            @Nullable UUID group,
            Change change,
            @Nullable String reason) implements CompetitionCommand {}
}
