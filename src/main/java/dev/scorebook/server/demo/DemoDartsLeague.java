package dev.scorebook.server.demo;

import dev.scorebook.club.players.Caller;
import dev.scorebook.competition.CompetitionBodies;
import dev.scorebook.competition.Competitions;
import dev.scorebook.competition.Fixtures;
import dev.scorebook.competition.NamedSeason;
import dev.scorebook.competition.Write;
import dev.scorebook.competition.season.Change;
import dev.scorebook.competition.season.Fixture;
import dev.scorebook.competition.season.Side;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Table;
import dev.scorebook.web.KindPage;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.springframework.stereotype.Component;

/** The nights of a darts league: line-ups, matches thrown dart by dart, paper results, and a postponement. */
@Component
final class DemoDartsLeague {
    static final List<Map<String, Object>> CARD =
            List.of(Map.of(), Map.of(), Map.of("players", 2), Map.of("kind", "cricket", "options", Map.of("legs", 2)));

    private final Competitions competitions;
    private final Fixtures fixtures;
    private final List<KindPage> kinds;
    private final Random random = new Random(180);

    DemoDartsLeague(Competitions competitions, Fixtures fixtures, List<KindPage> kinds) {
        this.competitions = competitions;
        this.fixtures = fixtures;
        this.kinds = kinds;
    }

    static List<CompetitionBodies.NewEntrant> teams() {
        List<String> names = List.of("The Crown", "Oche Dokey", "불스아이", "Double Trouble");
        return IntStream.range(0, names.size())
                .mapToObj(team -> new CompetitionBodies.NewEntrant(
                        names.get(team),
                        IntStream.range(0, 3)
                                .mapToObj(place -> CompetitionBodies.GivenPlayer.of(
                                        "Demo " + (team + 1) + DemoCompetitions.NAMES.get(place),
                                        null,
                                        false,
                                        place == 0))
                                .toList(),
                        null))
                .toList();
    }

    /** @param latest whether to leave one fixture half played, and to postpone the other */
    void play(Caller by, NamedSeason league, int round, boolean latest) {
        for (Fixture fixture : league.season().round(round)) {
            if (latest && fixture.key().number() > 1) {
                competitions.change(
                        Write.by(by, league.id()),
                        () -> new Change.MoveFixture(
                                fixture.id(), league.season().dateOf(fixture).plusDays(10)));
                continue;
            }
            fixture.sides().forEach(side -> name(by, league, fixture, side));
            for (int slot = 1; slot <= (latest ? 2 : CARD.size()); slot++) {
                // Paper results keep the demo quick to fill.
                String notation = round % 2 == 1 ? thrown(league, slot) : random.nextBoolean() ? "2-1" : "0-2";
                fixtures.start(
                        Write.by(by, league.id()),
                        fixture.id(),
                        new CompetitionBodies.SlotGame(slot, null, null, notation, null, null, null));
            }
        }
    }

    private void name(Caller by, NamedSeason league, Fixture fixture, Side side) {
        List<String> roster = side.roster().stream().map(league::nameOf).toList();
        List<List<String>> slots = IntStream.rangeClosed(1, CARD.size())
                .mapToObj(slot -> IntStream.range(0, league.season().match(slot).players())
                        .mapToObj(place -> roster.get((fixture.round() + slot + place) % roster.size()))
                        .toList())
                .toList();
        fixtures.setLineup(
                Write.by(by, league.id()), fixture.id(), new CompetitionBodies.Lineup(side.entrant(), slots, null));
    }

    private String thrown(NamedSeason league, int slot) {
        Table table =
                league.season().table(slot, 2 * league.season().match(slot).players());
        KindPage kind = kinds.stream()
                .filter(page -> page.kind().equals(table.rules().kind()))
                .findFirst()
                .orElseThrow();
        StringJoiner darts = new StringJoiner(" ");
        for (Play play = table.begin(Instant.EPOCH); !play.finished(); ) {
            Call call = kind.demoCall(play, 0.55, random);
            darts.add(call.plainNotation());
            play = table.after(play, call, Instant.EPOCH);
        }
        return darts.toString();
    }
}
