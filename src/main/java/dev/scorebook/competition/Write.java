package dev.scorebook.competition;

import dev.scorebook.club.players.Caller;
import dev.scorebook.cqrs.commands.Request;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * How a change to a competition is asked for.
 *
 * @param dryRun whether only to show what would come of it
 */
public record Write(
        UUID competition, Request request, @Nullable String reason, boolean dryRun) {

    public static Write by(Caller caller, UUID competition) {
        return new Write(competition, Request.by(caller), null, false);
    }
}
