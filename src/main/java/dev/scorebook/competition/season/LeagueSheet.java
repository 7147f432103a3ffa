package dev.scorebook.competition.season;

import java.util.ArrayList;
import java.util.Arrays;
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

/** The standing sheet that a league hands out each week. */
final class LeagueSheet {
    private static final int HIGHS = 3;

    /** A list of equals has to end somewhere, for the sheet to keep to its pages. */
    private static final int HIGHS_WITH_TIES = 6;

    private final SheetParts parts;
    private final League league;
    private final Season season;
    private final Standings standings;
    private final boolean byTotals;
    private final int round;
    private final int games;

    LeagueSheet(SheetParts parts, League league, int round) {
        this.league = league;
        this.parts = parts;
        this.season = parts.season();
        this.standings = parts.standings();
        this.byTotals = season.state().byTotals();
        this.round = round;
        this.games = byTotals ? season.scoring().slots() : 0;
    }

    List<Section> sections() {
        List<Section> sections = new ArrayList<>(List.of(table(), results(), coming()));
        if (byTotals) {
            List<Standings.Bowler> bowlers = standings.bowlers(round);
            sections.addAll(teams(bowlers));
            sections.addAll(highs(bowlers));
        }
        return sections;
    }

    private Section table() {
        Section table = Section.of(
                parts.say("Standings", "팀 순위"),
                Section.Role.TABLE,
                parts.rank(),
                parts.text("Team", "팀"),
                parts.named("Points", "승점"),
                parts.detail("Against", "실점"),
                parts.detail("W–D–L", "승–무–패"),
                byTotals
                        ? List.of(parts.detail("Scratch", "스크래치"), parts.named("Total", "총점"))
                        : List.of(parts.named("Matches", "매치")));
        for (StandingsRow.LeagueRow row : league.table(standings, 1, round)) {
            table.add(
                    row.rank(),
                    row.name(),
                    row.points(),
                    row.against(),
                    row.won() + "–" + row.drawn() + "–" + row.lost(),
                    byTotals
                            ? Arrays.asList(row.scratch(), row.total())
                            : List.of(row.matchesWon() + "–" + row.matchesLost()));
        }
        return table;
    }

    private Section results() {
        Section results = Section.of(
                parts.say("Round {0}", "{0}라운드 결과", round),
                Section.Role.RESULTS,
                parts.text("Fixture", "경기"),
                parts.text("Team", "팀"),
                parts.games(games),
                byTotals ? parts.named("Total", "총점") : parts.named("Matches", "매치"),
                parts.named("Points", "승점"));
        for (Fixture fixture : season.round(round)) {
            for (Side side : fixture.sides()) {
                boolean shown =
                        fixture.hasBegun() && (!byTotals || !side.lines().isEmpty());
                boolean first = side.equals(fixture.sides().get(0));
                results.add(
                        first ? parts.inFixture(fixture.id(), fixture) : "",
                        parts.name(side, fixture)
                                + (fixture.isForfeitedBy(side) ? parts.say(" (forfeit)", " (기권)") : ""),
                        IntStream.range(0, games)
                                .mapToObj(slot -> shown && side.hasBegun(slot)
                                        ? parts.inFixture(side.totals().get(slot), fixture)
                                        : "")
                                .toList(),
                        shown ? Integer.valueOf(byTotals ? side.total() : side.matchesWon()) : null,
                        side.points());
            }
        }
        return results;
    }

    private Section coming() {
        boolean lanes = league.firstLane() != null;
        Section coming = Section.of(
                parts.say(
                        "Next: round {0}, {1}",
                        "다음 경기: {0}라운드, {1}", round + 1, season.state().dateOf(round + 1)),
                Section.Role.COMING,
                lanes
                        ? new Section.Column(parts.say("Lanes", "레인"), false, parts.say("Lanes ", "레인 "))
                        : parts.text("Fixture", "경기"),
                parts.text("Teams", "대진"));
        for (Fixture fixture : season.round(round + 1)) {
            Integer lane = fixture.lanes();
            coming.add(
                    lane == null ? fixture.id() : lane + "–" + (lane + 1),
                    parts.inFixture(
                            parts.name(fixture.sides().get(0), fixture)
                                    + parts.say(" v ", " 대 ")
                                    + parts.name(fixture.sides().get(1), fixture),
                            fixture));
        }
        return coming;
    }

    /** Each roster, and then the substitutes, with their games of this round. */
    private List<Section> teams(List<Standings.Bowler> bowlers) {
        Map<UUID, Map<Integer, Cell>> tonight = new HashMap<>();
        season.round(round).stream()
                .flatMap(Fixture::cells)
                .filter(cell -> cell.entered() && cell.player() != null)
                .forEach(
                        cell -> tonight.computeIfAbsent(Objects.requireNonNull(cell.player()), first -> new HashMap<>())
                                .put(cell.at().slot(), cell));
        Map<UUID, Standings.Bowler> left = new LinkedHashMap<>();
        bowlers.forEach(bowler -> left.put(bowler.player(), bowler));

        List<Section> teams = new ArrayList<>();
        for (CompetitionState.Entrant entrant : season.state().entrants()) {
            teams.add(team(
                    parts.nameOf(entrant.number()),
                    season.rosterIn(entrant.number(), round).stream()
                            .flatMap(player -> Stream.ofNullable(left.remove(player)))
                            .toList(),
                    tonight));
        }
        teams.add(team(
                parts.say("Substitutes", "대타"),
                left.values().stream()
                        .filter(bowler -> bowler.tally().games() > 0)
                        .sorted(Comparator.comparing(bowler -> parts.players().apply(bowler.player())))
                        .toList(),
                tonight));
        return teams;
    }

    private Section team(String name, List<Standings.Bowler> bowlers, Map<UUID, Map<Integer, Cell>> tonight) {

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
            Map<Integer, Cell> cells = tonight.getOrDefault(bowler.player(), Map.of());
            team.add(
                    parts.player(bowler.player()),
                    bowler.tally().games(),
                    bowler.tally().pins(),
                    bowler.average(),
                    bowler.handicap(),
                    IntStream.rangeClosed(1, round == 0 ? 0 : games)
                            .mapToObj(slot -> cells.containsKey(slot) ? parts.score(cells.get(slot)) : "")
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
        return Section.of(title, Section.Role.HIGHS, parts.text("Name", "이름"), figure);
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
