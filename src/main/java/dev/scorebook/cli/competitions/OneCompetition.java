package dev.scorebook.cli.competitions;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.api.BadJson;
import dev.scorebook.api.Ids;
import dev.scorebook.cli.Client;
import dev.scorebook.cli.Grid;
import dev.scorebook.cli.Output;
import dev.scorebook.cli.StoreAction;
import dev.scorebook.club.players.Name;
import dev.scorebook.club.players.Player;
import dev.scorebook.competition.CompetitionView;
import dev.scorebook.competition.FixtureView;
import dev.scorebook.competition.TermsInWords;
import dev.scorebook.competition.season.CellStatus;
import dev.scorebook.competition.season.CompetitionState;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.Json;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Parameters;

/** A command about one competition. */
abstract class OneCompetition extends StoreAction {
    @Parameters(index = "0", paramLabel = "COMPETITION", description = "Its name or its id.")
    String named;

    abstract void run(Remote remote);

    @Override
    protected int run(Client client, Output out) {
        run(new Remote(find(named, client), client, out));
        return 0;
    }

    static CompetitionView find(String named, Client client) {
        if (Ids.parse(named).isPresent()) {
            return client.get("/competitions/" + named, CompetitionView.class);
        }
        List<CompetitionView> found = client.all("/competitions", CompetitionView.class).stream()
                .filter(one -> Name.of(one.name()).key().equals(Name.of(named).key()))
                .toList();
        if (found.size() > 1) {
            throw Refusal.Code.AMBIGUOUS.because(
                    "several competitions are called {0}; give one of {1}",
                    "{0} 대회가 여럿입니다. 하나를 지정하세요: {1}",
                    Phrase.quote(named),
                    found.stream().map(CompetitionView::id).toList());
        }
        return found.stream().findFirst().orElseThrow(() -> Ids.notFound(CompetitionState.NOUN, named));
    }

    /** As it is, so that the server says what is wrong with it. */
    static JsonNode json(String text, String source) {
        try {
            return Json.mapper().readTree(text);
        } catch (JsonProcessingException e) {
            throw BadJson.explain(e).at(Phrase.plain(source));
        }
    }

    static void show(CompetitionView competition, Output out) {
        out.result(competition, () -> {
            Grid grid = new Grid("rll");
            competition
                    .entrants()
                    .forEach(entrant -> grid.row(
                            entrant.entrant(),
                            entrant.name(),
                            entrant.players().stream()
                                    .map(player ->
                                            player.name() + (player.average() == null ? "" : " " + player.average()))
                                    .collect(Collectors.joining(", "))));
            return Stream.concat(
                            Stream.of(
                                            competition.name() + "  " + competition.id(),
                                            TermsInWords.of(competition.rules(), false)
                                                    .in(out.language()))
                                    .filter(line -> !line.isEmpty()),
                            grid.lines().stream())
                    .toList();
        });
    }

    static void show(CompetitionView competition, FixtureView fixture, Output out) {
        out.result(fixture, () -> {
            Grid grid = new Grid("l"
                    + "r"
                            .repeat(2
                                    + fixture.sides().stream()
                                            .mapToInt(side -> side.totals().size())
                                            .max()
                                            .orElse(0)));
            for (FixtureView.Side side : fixture.sides()) {
                if (side.lines().size() != 1 || side.points() != null) {
                    grid.row(Stream.of(
                                    Stream.of(nameOf(competition, side)),
                                    side.totals().stream(),
                                    Stream.ofNullable(side.points())
                                            .map(points -> out.say("{0} points", "승점 {0}", points)))
                            .flatMap(cells -> cells)
                            .toArray());
                }
                side.lines()
                        .forEach(line -> grid.row(Stream.concat(
                                        Stream.of("  "
                                                + line.cells().stream()
                                                        .flatMap(cell -> Stream.ofNullable(cell.player()))
                                                        .map(Player.Tag::name)
                                                        .distinct()
                                                        .collect(Collectors.joining(" / "))),
                                        line.cells().stream().map(OneCompetition::cell))
                                .toArray()));
            }
            return Stream.concat(
                            Stream.of(fixture.fixture() + "  " + fixture.date() + "  "
                                    + fixture.status().title().in(out.language())),
                            grid.lines().stream())
                    .toList();
        });
    }

    static String nameOf(CompetitionView competition, FixtureView.Side side) {
        return competition.entrants().stream()
                .filter(entrant -> Objects.equals(entrant.entrant(), side.entrant()))
                .map(CompetitionView.Entrant::name)
                .findFirst()
                .orElse("-");
    }

    private static String cell(FixtureView.Cell cell) {
        String mark = cell.status() == CellStatus.ABSENT ? "a" : cell.status() == CellStatus.VACANT ? "v" : "";
        return cell.status() == CellStatus.EMPTY ? "·" : mark + Objects.toString(cell.score(), "");
    }
}
