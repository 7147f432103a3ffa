package dev.scorebook.competition;

import dev.scorebook.club.players.Players;
import dev.scorebook.competition.season.CellAt;
import dev.scorebook.competition.season.Decider;
import dev.scorebook.competition.season.Outcome;
import dev.scorebook.cqrs.commands.Request;
import dev.scorebook.cqrs.commands.StreamReader;
import dev.scorebook.game.GameStreamType;
import dev.scorebook.store.Digests;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Random;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** Gives a request its decider, with the club as that needs it. */
@Component
public record Deciders(Players players, Links links, StreamReader streams, Clock clock) {
    static final Random LOT = new SecureRandom();

    /** Once all of its players are stored. */
    Decider of(Request request, Instant now) {
        return of(request, now, new Cast(players));
    }

    Decider of(Request request, Instant now, Cast cast) {
        return new Decider(request.by(), now, new Decider.World() {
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
