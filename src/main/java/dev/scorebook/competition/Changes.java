package dev.scorebook.competition;

import dev.scorebook.club.groups.Groups;
import dev.scorebook.club.players.Players;
import dev.scorebook.competition.season.Change;
import dev.scorebook.competition.season.CompetitionState;
import dev.scorebook.competition.season.Decider;
import dev.scorebook.competition.season.Decision;
import dev.scorebook.competition.season.Season;
import dev.scorebook.competition.season.Surprise;
import dev.scorebook.cqrs.commands.Commands;
import dev.scorebook.cqrs.commands.Request;
import dev.scorebook.cqrs.commands.StreamReader;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.events.EventLog;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The way that every change to a competition takes: it is rehearsed, its new players are stored, and then it is sent. */
@Component
final class Changes {
    /** Reads a request as a change. It is read again once its new names are players. */
    interface Reader extends BiFunction<Season, Cast, Change> {}

    private final Commands commands;
    private final StreamReader streams;
    private final EventLog log;
    private final Seasons seasons;
    private final Directory directory;
    private final Links links;
    private final Players players;
    private final Groups groups;
    private final Deciders deciders;
    private final Clock clock;

    Changes(
            Commands commands,
            StreamReader streams,
            EventLog log,
            Seasons seasons,
            Directory directory,
            Links links,
            Players players,
            Groups groups,
            Deciders deciders,
            Clock clock) {
        this.commands = commands;
        this.streams = streams;
        this.log = log;
        this.seasons = seasons;
        this.directory = directory;
        this.links = links;
        this.players = players;
        this.groups = groups;
        this.deciders = deciders;
        this.clock = clock;
    }

    Written make(Write write, Reader reader) {
        return make(write, reader, () -> {});
    }

    /** @param whenGood runs once the change is known to be good, before it is stored */
    Written make(Write write, Reader reader, Runnable whenGood) {
        return write.dryRun()
                ? suppose(write, reader)
                : new Written(directory.named(store(write, reader, whenGood)), null, List.of());
    }

    private Season store(Write write, Reader reader, Runnable whenGood) {
        Request request = write.request();
        Optional<Season> first = firstAnswer(request);
        if (first.isPresent()) {
            return first.get();
        }
        Season season = seasons.now(write.competition());
        Cast cast = new Cast(players);
        Supplier<Decision> decide =
                () -> decider(season, request, cast).decide(season, reader.apply(season, cast), write.reason());
        Decision decision;
        try {
            decision = decide.get();
        } catch (Refusal | Surprise refusal) {
            // Its own first try may have been stored meanwhile.
            return firstAnswer(request).orElseThrow(() -> refusal);
        }
        if (cast.enrol()) {
            decision = decide.get();
        }
        UUID group = groupOf(season);
        if (group != null) {
            groups.enrol(group, members(season, decision));
        }
        whenGood.run();
        commands.send(new CompetitionCommand.Amend(
                write.competition(), request, group, reader.apply(season, cast), write.reason()));
        links.forget(decision.events());
        return seasons.now(write.competition());
    }

    /** Stores nothing, not even a player for a new name. */
    private Written suppose(Write write, Reader reader) {
        Season season = seasons.now(write.competition());
        Seasons.awaitRoomFor(season.state());
        Cast cast = new Cast(players);
        Decider decider = decider(season, write.request(), cast);
        Change change = reader.apply(season, cast);
        Decision decision = decider.suppose(season, change);
        Season after = decision.appliedTo(season);
        return new Written(
                directory.named(after, cast.newcomers()), Decider.effects(season, after, change), decision.games());
    }

    /** The competition as an earlier request with the same idempotency key left it. */
    Optional<Season> firstAnswer(Request request) {
        return streams.firstAnswer(CompetitionStreamType.COMPETITION, request)
                .map(state -> seasons.asOf(
                        state.id(),
                        log.withPositions(state.id(), state.version() - 1, 1)
                                .iterator()
                                .next()
                                .position()));
    }

    private Decider decider(Season season, Request request, Cast cast) {
        request.requireVersion(CompetitionState.NOUN, season.state().version());
        return deciders.of(request, clock.instant(), cast);
    }

    private @Nullable UUID groupOf(Season season) {
        UUID group = season.state().created().group();
        return group != null && groups.all().stream().anyMatch(one -> one.id().equals(group)) ? group : null;
    }

    /** Whoever gets a game in the group, but no guest. */
    private static List<UUID> members(Season season, Decision decision) {
        return decision.games().stream()
                .filter(game -> !(game instanceof Decision.Start start) || start.grouped())
                .flatMap(game -> game.outcome().players().stream())
                .filter(player -> !season.averages().member(player).visits())
                .toList();
    }
}
