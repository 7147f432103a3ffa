package dev.scorebook.competition.season;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** By totals: the part of a league's sheet that has each team's players, and the season's highs. */
final class BowlersSheet {
    private static final int HIGHS = 3;
    /** A list of equals has to end somewhere, for the sheet to keep to its pages. */
    private static final int HIGHS_WITH_TIES = 6;

    private final SheetParts parts;
    private final Season season;
    private final Standings standings;
    private final int round;
    private final int games;

    BowlersSheet(SheetParts parts, int round) {
        this.parts = parts;
        this.season = parts.season();
        this.standings = parts.standings();
        this.round = round;
        this.games = season.scoring().slots();
    }

    List<Section> sections() {
        List<Standings.Bowler> bowlers = standings.bowlers(round);
        return Stream.concat(teams(bowlers).stream(), highs(bowlers).stream()).toList();
    }

    /** Each roster, and then whoever else has bowled, with their games of this round. */
    private List<Section> teams(List<Standings.Bowler> bowlers) {
        Map<UUID, Map<Integer, Section.Item>> tonight = new HashMap<>();
        for (Fixture fixture : season.entered()) {
            if (fixture.round() == round) {
                Marks marks = Marks.in(season, fixture);
                fixture.cells()
                        .filter(cell -> cell.entered() && cell.player() != null)
                        .forEach(cell -> tonight.computeIfAbsent(
                                        Objects.requireNonNull(cell.player()), first -> new HashMap<>())
                                .put(cell.at().slot(), parts.score(cell).marked(marks.at(cell.at()))));
            }
        }
        Map<UUID, Standings.Bowler> left = new LinkedHashMap<>();
        bowlers.forEach(bowler -> left.put(bowler.player(), bowler));
        List<Section> teams = new ArrayList<>();
        parts.rosters(round)
                .forEach((entrant, roster) -> teams.add(team(
                        parts.nameOf(entrant),
                        roster.stream()
                                .flatMap(player -> Stream.ofNullable(left.remove(player)))
                                .toList(),
                        tonight)));
        teams.add(team(
                parts.say("Substitutes", "대타"),
                left.values().stream()
                        .filter(bowler -> bowler.tally().games() > 0)
                        .sorted(Comparator.comparing(bowler -> parts.players().apply(bowler.player())))
                        .toList(),
                tonight));
        return teams;
    }

    private Section team(String name, List<Standings.Bowler> bowlers, Map<UUID, Map<Integer, Section.Item>> tonight) {

        Section team = Section.of(
                name,
                Section.Role.TEAM,
                parts.text("Name", "이름"),
                parts.detail("Games", "게임"),
                parts.detail("Pins", "총핀"),
                parts.detail("Avg", "에버"),
                parts.detail("Hcp", "핸디"),
                parts.games(round == 0 ? 0 : games));
        for (Standings.Bowler bowler : bowlers) {
            Map<Integer, Section.Item> cells = tonight.getOrDefault(bowler.player(), Map.of());
            team.add(
                    parts.player(bowler.player()),
                    bowler.tally().games(),
                    bowler.tally().pins(),
                    bowler.average(),
                    bowler.handicap(),
                    IntStream.rangeClosed(1, round == 0 ? 0 : games)
                            .mapToObj(slot -> Section.Item.of(cells.get(slot)))
                            .toList());
        }
        return team;
    }

    private List<Section> highs(List<Standings.Bowler> bowlers) {
        Section game = high(parts.say("High games", "하이 게임"), parts.bare("Score", "점수"));
        best(bowlers, Averages.Tally::best, Cell::pins)
                .forEach((player, cell) -> game.add(parts.player(player), parts.score(cell)));
        Section series = high(parts.say("High series", "하이 시리즈"), parts.bare("Score", "점수"));
        best(bowlers, Averages.Tally::series, Averages.Series::pins)
                .forEach((player, own) -> series.add(
                        parts.player(player), new Section.Item(own.pins(), parts.path() + "?round=" + own.round())));
        Section improved = high(parts.say("Most improved", "에버 상승"), parts.bare("Gain", "상승"));
        top(standings.mostImproved(bowlers), Comparator.comparing(Standings.Improvement::gain))
                .forEach(one -> improved.add(parts.player(one.player()), one.gain()));
        return List.of(game, series, improved);
    }

    private Section high(String title, Section.Column figure) {
        return Section.of(title, Section.Role.HIGHS, parts.text("Name", "이름"), figure.leading());
    }

    /** The bowlers with the highest of a feat that not all of them have. */
    private static <T> Map<UUID, T> best(
            List<Standings.Bowler> bowlers, Function<Averages.Tally, @Nullable T> feat, ToIntFunction<T> score) {
        List<Map.Entry<UUID, T>> feats = new ArrayList<>();
        for (Standings.Bowler bowler : bowlers) {
            Optional.ofNullable(feat.apply(bowler.tally()))
                    .ifPresent(own -> feats.add(Map.entry(bowler.player(), own)));
        }
        Map<UUID, T> best = new LinkedHashMap<>();
        top(feats, Map.Entry.comparingByValue(Comparator.comparingInt(score)))
                .forEach(one -> best.put(one.getKey(), one.getValue()));
        return best;
    }

    /** The highest few, and whoever equals the last of them. */
    private static <T> List<T> top(List<T> all, Comparator<T> order) {
        List<T> sorted = all.stream().sorted(order.reversed()).toList();
        return sorted.stream()
                .limit(HIGHS_WITH_TIES)
                .filter(one -> sorted.size() <= HIGHS || order.compare(one, sorted.get(HIGHS - 1)) >= 0)
                .toList();
    }
}
