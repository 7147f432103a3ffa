package dev.scorebook.competition;

import dev.scorebook.club.groups.Groups;
import dev.scorebook.club.players.Players;
import dev.scorebook.competition.season.Change;
import dev.scorebook.competition.season.CompetitionState;
import dev.scorebook.competition.season.Decision;
import dev.scorebook.competition.season.Season;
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

    Season make(UUID id, Request request, Reader reader) {
        return make(id, request, reader, () -> {});
    }

    /** @param whenGood runs once the change is known to be good, before it is stored */
    Season make(UUID id, Request request, Reader reader, Runnable whenGood) {
        Optional<Season> first = firstAnswer(request);
        if (first.isPresent()) {
            return first.get();
        }
        Season season = seasons.now(id);
        Cast cast = new Cast(players);
        Decision decision;
        try {
            decision = decide(season, request, reader, cast);
        } catch (Refusal refusal) {
            // Its own first try may have been stored meanwhile.
            return firstAnswer(request).orElseThrow(() -> refusal);
        }
        if (cast.enrol()) {
            decision = decide(season, request, reader, cast);
        }
        UUID group = groupOf(season);
        if (group != null) {
            groups.enrol(group, members(season, decision));
        }
        whenGood.run();
        commands.send(new CompetitionCommand.Amend(id, request, group, reader.apply(season, cast)));
        links.forget(decision.events());
        return seasons.now(id);
    }

    /** Stores nothing, not even a player for a new name. */
    NamedSeason rehearse(UUID id, Request request, Reader reader) {
        Season season = seasons.now(id);

        Cast cast = new Cast(players);
        Season after = decide(season, request, reader, cast).appliedTo(season);
        return directory.named(after, cast.newcomers());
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

    private Decision decide(Season season, Request request, Reader reader, Cast cast) {
        request.requireVersion(CompetitionState.NOUN, season.state().version());
        return deciders.of(request, clock.instant(), cast).decide(season, reader.apply(season, cast));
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
