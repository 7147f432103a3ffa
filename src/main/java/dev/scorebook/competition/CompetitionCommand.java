package dev.scorebook.competition;

import dev.scorebook.competition.season.CompetitionEvent;
import dev.scorebook.competition.season.CompetitionState;
import dev.scorebook.competition.season.Decision;
import dev.scorebook.competition.season.Season;
import dev.scorebook.cqrs.commands.Request;
import dev.scorebook.cqrs.commands.StreamCommand;
import dev.scorebook.store.events.StreamType;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What can be asked of a competition. */
public sealed interface CompetitionCommand extends StreamCommand<CompetitionState> {
    @Override
    default StreamType<CompetitionState> type() {
        return CompetitionStreamType.COMPETITION;
    }

    /** @param events as {@link Entering#create} has decided them. There is nothing before them that could have changed */
    record Create(UUID stream, Request request, List<CompetitionEvent> events) implements CompetitionCommand {}

    /**
     * What a change leads to depends on how the games stand, so it is decided on the whole season, and again at each try.
     *
     * @param group the one that its games are filed in; null also where that has been deleted
     */
    record Change(UUID stream, Request request, @Nullable UUID group, Function<Season, Decision> decide)
            implements CompetitionCommand {}
}
