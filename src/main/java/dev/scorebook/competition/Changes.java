package dev.scorebook.competition;

import dev.scorebook.club.groups.Groups;
import dev.scorebook.club.players.Players;
import dev.scorebook.competition.season.CompetitionState;
import dev.scorebook.competition.season.Decision;
import dev.scorebook.competition.season.Season;
import dev.scorebook.cqrs.commands.Commands;
import dev.scorebook.cqrs.commands.Request;
import dev.scorebook.cqrs.commands.StreamReader;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.events.EventLog;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The way that every change to a competition takes: it is rehearsed, its new players are stored, and then it is sent. */
@Component
final class Changes {
    /** Decides on a season, with the players that the request names. */
    interface Decider extends BiFunction<Season, Cast, Decision> {}

    private final Commands commands;
    private final StreamReader streams;
    private final EventLog log;
    private final Seasons seasons;
    private final Directory directory;
    private final Links links;
    private final Players players;
    private final Groups groups;

    Changes(
            Commands commands,
            StreamReader streams,
            EventLog log,
            Seasons seasons,
            Directory directory,
            Links links,
            Players players,
            Groups groups) {
        this.commands = commands;
        this.streams = streams;
        this.log = log;
        this.seasons = seasons;
        this.directory = directory;
        this.links = links;
        this.players = players;
        this.groups = groups;
    }

    Season make(UUID id, Request request, Decider decider) {
        return make(id, request, decider, () -> {});
    }

    /** @param whenGood runs once the change is known to be good, before it is stored */
    Season make(UUID id, Request request, Decider decider, Runnable whenGood) {
        Optional<Season> first = firstAnswer(request);
        if (first.isPresent()) {
            return first.get();
        }
        Season season = seasons.now(id);
        Cast cast = new Cast(players);
        Decision decision;
        try {
            request.requireVersion(CompetitionState.NOUN, season.state().version());
            decision = Competition.decide(season, now -> decider.apply(now, cast));
        } catch (Refusal refusal) {
            // Its own first try may have been stored meanwhile.
            return firstAnswer(request).orElseThrow(() -> refusal);
        }
        if (cast.enrol()) {
            decision = decider.apply(season, cast);
        }
        UUID group = groupOf(season);
        if (group != null) {
            groups.enrol(group, members(season, decision));
        }
        whenGood.run();
        commands.send(new CompetitionCommand.Change(id, request, group, now -> decider.apply(now, cast)));
        links.forget(decision.events());
        return seasons.now(id);
    }

    /** Stores nothing, not even a player for a new name. */
    NamedSeason rehearse(UUID id, Request request, Decider decider) {
        Season season = seasons.now(id);
        request.requireVersion(CompetitionState.NOUN, season.state().version());
        Cast cast = new Cast(players);
        Season after =
                Competition.decide(season, now -> decider.apply(now, cast)).appliedTo(season);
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
