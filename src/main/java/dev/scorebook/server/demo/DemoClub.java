package dev.scorebook.server.demo;

import dev.scorebook.club.groups.AverageRule;
import dev.scorebook.club.groups.Group;
import dev.scorebook.club.groups.Groups;
import dev.scorebook.club.groups.HandAverages;
import dev.scorebook.club.groups.SeasonRule;
import dev.scorebook.club.players.Caller;
import dev.scorebook.club.players.Name;
import dev.scorebook.club.players.Players;
import dev.scorebook.cqrs.commands.Request;
import dev.scorebook.game.BulkWriter;
import dev.scorebook.game.GameCommand;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Table;
import java.time.Clock;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** A bowling club with half a year of weekly nights. They are stored at once, as its old spreadsheet would be. */
@Component
record DemoClub(Groups groups, HandAverages hands, Players players, BulkWriter writer, Clock clock) {
    private static final int NIGHTS = 26;
    private static final List<String> MEMBERS = List.of(
            "데모 가온", "데모 나래", "데모 다솜", "데모 라온", "데모 마루", "데모 보람", "Demo Cy", "Demo Di", "Demo Eve", "Demo Finn");

    void fill(Caller by) {
        Group group = groups.add(
                new Group.Details(
                        "데모 볼링 클럽",
                        MEMBERS,
                        new Group.Handicap(200, 80),
                        new AverageRule(null, null, "quarter", null, 200),
                        new SeasonRule(null, List.of(10, 7, 5, 3, 2), 1, 3),
                        null,
                        null),
                null);
        Table table = Table.of("bowling", Map.of(), 1);
        LocalDate first = LocalDate.now(clock).minusWeeks(NIGHTS);
        Random random = new Random(200);
        List<HandAverages.GivenAverage> old = new ArrayList<>();
        List<GameCommand.StartGame> games = new ArrayList<>();
        for (int member = 0; member < MEMBERS.size(); member++) {
            int usual = 125 + member * 23 % 70;
            old.add(new HandAverages.GivenAverage(MEMBERS.get(member), usual));
            List<UUID> seat =
                    List.of(players.enrol(Name.of(MEMBERS.get(member))).id());
            for (int night = 0; night < NIGHTS; night++) {
                boolean came = random.nextInt(20) >= member;
                for (int game = 0; came && game < 3; game++) {
                    games.add(new GameCommand.StartGame(
                            UUID.randomUUID(),
                            Request.by(by),
                            table,
                            seat,
                            first.plusWeeks(night)
                                    .atTime(19 + game, 0)
                                    .atZone(clock.getZone())
                                    .toInstant(),
                            Call.of(table.rules().total(usual - 35 + night * (member % 3) / 3 + random.nextInt(70))),
                            group.id(),
                            List.of(),
                            new GameCommand.Origin.Arranged()));
                }
            }
        }
        hands.set(group, table.rules(), new HandAverages.GivenAverages(first.toString(), old));
        writer.store(games.iterator(), stored -> {});
    }
}
