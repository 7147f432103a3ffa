package dev.scorebook.server.demo;

import dev.scorebook.club.players.Caller;
import dev.scorebook.competition.CompetitionBodies;
import dev.scorebook.competition.Competitions;
import dev.scorebook.competition.Fixtures;
import dev.scorebook.competition.NamedSeason;
import dev.scorebook.competition.Write;
import dev.scorebook.competition.season.CellAt;
import dev.scorebook.competition.season.Change;
import dev.scorebook.competition.season.Fixture;
import dev.scorebook.competition.season.Terms;
import dev.scorebook.cqrs.commands.Request;
import dev.scorebook.store.Json;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.SortedMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** A bowling league and a darts league in mid-season, a club night, a knockout that is under way, and a tournament between its stages. */
@Component
final class DemoCompetitions {
    private static final List<String> TEAMS =
            List.of("Pin Pals", "Split Ends", "터키 삼총사", "Spare Parts", "올 커버", "Gutter Club");
    static final List<String> NAMES = List.of("가", "나", "다", "라");
    private static final int ROUNDS_BOWLED = 5;

    private final Competitions competitions;
    private final Fixtures fixtures;
    private final DemoDartsLeague dartsLeague;
    private final Random random = new Random(501);

    DemoCompetitions(Competitions competitions, Fixtures fixtures, DemoDartsLeague dartsLeague) {
        this.dartsLeague = dartsLeague;
        this.competitions = competitions;
        this.fixtures = fixtures;
    }

    /** Makes the leagues, and adds their nights to what is to be played. The log's times have to rise, or it would have no past. */
    void planLeagues(Caller by, DemoClock clock, SortedMap<Instant, Runnable> nights) {
        LocalDate today = LocalDate.now(clock);
        LocalDate first = today.minusWeeks(ROUNDS_BOWLED);
        clock.holdAt(first.atStartOfDay(clock.getZone()).toInstant());
        NamedSeason bowling = make(
                by,
                "Demo Tuesday League",
                "league",
                "bowling",
                first,
                Map.of(),
                Map.of("handicap", Map.of("base", 220, "percent", 90), "rounds", 10, "firstLane", 1),
                teams(6, 4));
        NamedSeason darts = make(
                by,
                "Demo Darts League",
                "league",
                "x01",
                first,
                Map.of("legs", 2),
                Map.of("card", DemoDartsLeague.CARD, "rounds", 9),
                DemoDartsLeague.teams());
        for (int round = 1; round <= ROUNDS_BOWLED; round++) {
            int due = round;
            nights.put(
                    bowling.season()
                            .state()
                            .dateOf(round)
                            .atTime(21, 0)
                            .atZone(clock.getZone())
                            .toInstant(),
                    () -> {
                        bowling.season().round(due).forEach(fixture -> bowl(by, bowling, fixture));
                        dartsLeague.play(by, darts, due, due == ROUNDS_BOWLED);
                    });
        }
    }

    void playTonight(Caller by, LocalDate today) {
        List<CompetitionBodies.NewEntrant> singles = teams(3, 4).stream()
                .flatMap(team -> Objects.requireNonNull(team.players()).stream())
                .map(player -> new CompetitionBodies.NewEntrant(null, List.of(player), null))
                .toList();
        NamedSeason night = make(
                by,
                "데모 정기전",
                "meet",
                "bowling",
                today,
                Map.of(),
                Map.of("handicap", Map.of("base", 200, "percent", 80)),
                singles);
        competitions.change(Write.by(by, night.id()), () -> new Change.DrawTeams(3));
        bowl(by, night, night.season().fixtures().get(0));
        NamedSeason cup = make(
                by,
                "Demo Friday Knockout",
                "knockout",
                "x01",
                today,
                Map.of("legs", 2),
                Map.of("elimination", "double"),
                singles.subList(0, 11));
        cup.season().fixtures().stream()
                .filter(fixture -> fixture.status() == Fixture.Progress.READY)
                .forEach(fixture -> report(by, cup, fixture));
        NamedSeason groups = make(
                by,
                "Demo Open",
                "league",
                "x01",
                today,
                Map.of("legs", 2),
                Map.of("pools", 2, "everyDays", 0),
                singles.subList(0, 8));
        groups.season().fixtures().forEach(fixture -> report(by, groups, fixture));
    }

    private NamedSeason make(
            Caller by,
            String name,
            String format,
            String kind,
            LocalDate day,
            Map<String, Object> options,
            Map<String, Object> rules,
            List<CompetitionBodies.NewEntrant> entrants) {
        return competitions.create(
                Request.by(by),
                new CompetitionBodies.NewCompetition(
                        name,
                        format,
                        kind,
                        options,
                        null,
                        day.toString(),
                        Json.convert(rules, Terms.class),
                        null,
                        entrants,
                        null));
    }

    private List<CompetitionBodies.NewEntrant> teams(int count, int size) {
        return IntStream.range(0, count)
                .mapToObj(team -> new CompetitionBodies.NewEntrant(
                        TEAMS.get(team),
                        IntStream.range(0, size)
                                .mapToObj(place -> CompetitionBodies.GivenPlayer.of(
                                        "Demo " + (team + 1) + NAMES.get(place),
                                        130 + 15 * place + 3 * team,
                                        false,
                                        false))
                                .toList(),
                        null))
                .toList();
    }

    private void bowl(Caller by, NamedSeason named, Fixture fixture) {
        List<CompetitionBodies.TypedLine> lines = fixture.sides().stream()
                .flatMap(side -> side.lines().stream())
                .map(line -> {
                    boolean absent = random.nextInt(15) == 0;
                    CellAt at = line.get(0).at();
                    return new CompetitionBodies.TypedLine(
                            at.entrant(),
                            at.position(),
                            null,
                            line.stream()
                                    .<@Nullable Object>map(cell -> absent
                                            ? "absent"
                                            : Objects.requireNonNull(cell.average()) - 30 + random.nextInt(70))
                                    .toList());
                })
                .toList();
        fixtures.type(Write.by(by, named.id()), fixture.id(), new CompetitionBodies.TypedLines(lines, null, null));
    }

    private void report(Caller by, NamedSeason named, Fixture fixture) {
        fixtures.start(
                Write.by(by, named.id()),
                fixture.id(),
                new CompetitionBodies.SlotGame(
                        1, null, null, List.of("2-0", "2-1", "1-2", "0-2").get(random.nextInt(4)), null, null, null));
    }
}
