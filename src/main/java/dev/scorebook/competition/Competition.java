package dev.scorebook.competition;

import dev.scorebook.api.Dates;
import dev.scorebook.competition.season.CompetitionState;
import dev.scorebook.competition.season.Decision;
import dev.scorebook.competition.season.Outcome;
import dev.scorebook.competition.season.Season;
import dev.scorebook.cqrs.commands.ChainWriter;
import dev.scorebook.cqrs.commands.ChainedAggregate;
import dev.scorebook.cqrs.commands.Request;
import dev.scorebook.game.GameCommand;
import dev.scorebook.game.JointWrites;
import dev.scorebook.store.events.StreamType;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.UUID;
import org.axonframework.commandhandling.CommandHandler;
import org.axonframework.modelling.command.AggregateCreationPolicy;
import org.axonframework.modelling.command.ConcurrencyException;
import org.axonframework.modelling.command.CreationPolicy;
import org.jspecify.annotations.Nullable;

/** The second aggregate. It stores what the {@link Decider} decides. */
public final class Competition extends ChainedAggregate<CompetitionState> {

    @Override
    protected StreamType<CompetitionState> type() {
        return CompetitionStreamType.COMPETITION;
    }

    @CommandHandler
    @CreationPolicy(AggregateCreationPolicy.ALWAYS)
    public CompetitionState handle(CompetitionCommand.Create create, ChainWriter chain, Deciders deciders) {
        begin(
                create,
                chain,
                now -> deciders.of(create.request(), now).create(create.stream(), create.created(), create.entrants()));
        return state();
    }

    /** The games' events come first in the append, so the position of a version's last event covers them. */
    @CommandHandler
    public CompetitionState handle(
            CompetitionCommand.Amend change,
            ChainWriter chain,
            Seasons seasons,
            Deciders deciders,
            JointWrites games,
            Clock clock) {
        return once(change, chain, (before, now) -> {
            change.request().requireVersion(type().noun(), before.version());
            Season season = seasons.now(before.id());
            if (season.state().version() != before.version()) {
                throw new ConcurrencyException("another node has written to the competition");
            }
            Decision decision = deciders.of(change.request(), now).decide(season, change.change(), change.reason());
            decision.games().forEach(game -> write(game, change, games, now, clock.getZone()));
            return decision.events();
        });
    }

    /** @param joint the request to the competition */
    static GameCommand.StartGame command(Decision.Start start, Request joint, @Nullable UUID group, ZoneId zone) {
        UUID game = start.outcome().game();
        LocalDate day = start.day();
        return new GameCommand.StartGame(
                game,
                JointWrites.startOf(game, joint),
                start.table(),
                start.outcome().players(),
                start.playedAt() != null || day == null ? start.playedAt() : Dates.moment("date", day.toString(), zone),
                start.opening(),
                start.grouped() ? group : null,
                List.of(),
                new GameCommand.Origin.Arranged());
    }

    private static void write(
            Decision.GameChange game, CompetitionCommand.Amend change, JointWrites games, Instant now, ZoneId zone) {
        Outcome outcome = game.outcome();
        Request request = Request.by(change.request().by());
        if (game instanceof Decision.Start start) {
            games.start(command(start, change.request(), change.group(), zone), now);
        } else if (game instanceof Decision.Correct correct) {
            games.change(
                    new GameCommand.CorrectInFixture(
                            outcome.game(),
                            request,
                            UUID.randomUUID(),
                            outcome.players().get(0),
                            correct.notation(),
                            correct.reason()),
                    now);
        } else if (game instanceof Decision.MakeVoid voiding) {
            games.change(
                    new GameCommand.VoidGame(
                            outcome.game(), request, voiding.reason(), GameCommand.VoidGame.Cause.FIXTURE),
                    now);
        }
    }
}
