package dev.scorebook.server.demo;

import dev.scorebook.club.players.Caller;
import dev.scorebook.club.players.Name;
import dev.scorebook.club.players.Player;
import dev.scorebook.club.players.Players;
import dev.scorebook.cqrs.commands.Request;
import dev.scorebook.game.GameCommand;
import dev.scorebook.game.Games;
import dev.scorebook.game.Scorecard;
import dev.scorebook.game.Status;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Table;
import dev.scorebook.web.KindPage;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.IntStream;
import org.springframework.stereotype.Component;

/** Fills an empty store with some weeks of made-up games, played through the same commands as real ones. */
@Component
public final class Demo {
    private static final List<String> NAMES = List.of("데모 선수 가", "데모 선수 나", "Demo Ann", "Demo Bo");
    private static final int NIGHTS = 6;

    private final Games games;
    private final Players players;
    private final List<KindPage> kinds;
    private final DemoCompetitions competitions;
    private final DemoClub club;
    private final Random random = new Random(300);

    Demo(Games games, Players players, List<KindPage> kinds, DemoCompetitions competitions, DemoClub club) {
        this.club = club;
        this.competitions = competitions;
        this.games = games;
        this.players = players;
        this.kinds = kinds;
    }

    public void fill(DemoClock clock) {
        Player admin = players.firstAdmin();
        Caller by = new Caller(admin.id(), admin.role(), Set.of(admin.id()));
        Instant today = Instant.now();
        SortedMap<Instant, Runnable> nights = new TreeMap<>();
        competitions.planLeagues(by, clock, nights);
        IntStream.range(0, NIGHTS)
                .forEach(night -> nights.put(
                        today.minus(Duration.ofDays(5L * (NIGHTS - night))), () -> practise(night, by, clock)));
        nights.forEach((time, night) -> {
            clock.holdAt(time);
            night.run();
        });
        clock.holdAt(null);
        club.fill(by);
        competitions.playTonight(by, LocalDate.now(clock));
    }

    private void practise(int night, Caller by, DemoClock clock) {
        for (KindPage kind : kinds) {
            int seats = Math.min(2, Kinds.named(kind.kind()).mostSeats());
            for (int first = 0; first < NAMES.size(); first += seats) {
                Scorecard card =
                        play(kind, NAMES.subList(first, first + seats), 0.45 + 0.05 * night + 0.04 * first, by, clock);
                if (night == NIGHTS - 1 && first == 0 && card.rules().allowsCorrections()) {
                    games.send(new GameCommand.OpenDispute(
                            card.id(),
                            Request.by(by),
                            UUID.randomUUID(),
                            "두 번째 기록이 잘못 적혔습니다. The second move was written down wrongly.",
                            2,
                            null));
                }
            }
        }
    }

    private Scorecard play(KindPage kind, List<String> names, double skill, Caller by, DemoClock clock) {
        Scorecard card = games.start(
                Request.by(by),
                Table.of(kind.kind(), kind.demoOptions(names.get(0)), names.size()),
                names.stream().map(Name::of).toList(),
                null,
                null,
                null);
        while (card.status() == Status.PLAYING) {
            clock.holdAt(clock.instant().plusSeconds(20));
            card = games.send(
                    new GameCommand.RecordMoves(card.id(), Request.by(by), kind.demoCall(card.play(), skill, random)));
        }
        return card;
    }
}
