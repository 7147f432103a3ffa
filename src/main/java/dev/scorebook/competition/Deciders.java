package dev.scorebook.competition;

import dev.scorebook.club.players.Player;
import dev.scorebook.club.players.Players;
import dev.scorebook.competition.season.CellAt;
import dev.scorebook.competition.season.CompetitionState;
import dev.scorebook.competition.season.Decider;
import dev.scorebook.competition.season.Outcome;
import dev.scorebook.cqrs.commands.Request;
import dev.scorebook.cqrs.commands.StreamReader;
import dev.scorebook.game.GameStreamType;
import dev.scorebook.query.results.PlayerDays;
import dev.scorebook.store.Digests;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import org.springframework.stereotype.Component;

/** Gives a request its decider, with the club as that needs it. */
@Component
public record Deciders(Players players, Links links, StreamReader streams, PlayerDays played, Clock clock) {
    static final Random LOT = new SecureRandom();

    private List<PlayerDays.Seat> freeSeats(CompetitionState state, LocalDate day) {
        UUID group = state.created().group();
        if (group == null) {
            return List.of();
        }
        played.catchUp();
        List<PlayerDays.Seat> seats = played.inGroup(state.created().kind(), group, day);
        Set<UUID> linked =
                links.of(seats.stream().map(PlayerDays.Seat::game).toList()).keySet();
        return seats.stream().filter(seat -> !linked.contains(seat.game())).toList();
    }

    /** Once all of its players are stored. */
    Decider of(Request request, Instant now) {
        return of(request, now, new Cast(players));
    }

    Decider of(Request request, Instant now, Cast cast) {
        return new Decider(request.by(), now, new Decider.World() {
            /** A request is about one day, whose games are read once however many cells it has. */
            private final Map<LocalDate, List<PlayerDays.Seat>> free = new HashMap<>();

            @Override
            public List<UUID> freeGames(CompetitionState state, LocalDate day, UUID player, int score) {
                List<PlayerDays.Seat> level = free.computeIfAbsent(day, first -> freeSeats(state, day)).stream()
                        .filter(seat -> seat.score() == score)
                        .toList();
                Function<UUID, Player.Tag> today = players.tags(
                        level.stream().map(seat -> seat.night().player()).toList());
                return level.stream()
                        .filter(seat -> today.apply(seat.night().player()).id().equals(player))
                        .map(PlayerDays.Seat::game)
                        .toList();
            }

            @Override
            public String nameOf(UUID player) {
                return cast.nameOf(player);
            }

            @Override
            public UUID gameFor(CellAt at) {
                return Digests.id(
                        "game\n" + request.id() + "\n" + at.entrant() + " " + at.position() + " " + at.slot());
            }

            @Override
            public int requireFree(UUID game) {
                return links.requireFree(game);
            }

            @Override
            public Outcome outcomeOf(UUID game) {
                return Seasons.outcomeOf(streams.read(GameStreamType.GAME, game));
            }

            @Override
            public Random lot() {
                return LOT;
            }

            @Override
            public LocalDate today() {
                return LocalDate.ofInstant(now, clock.getZone());
            }
        });
    }
}
