package dev.scorebook.competition.season;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The standing sheet that a league hands out each week. */
final class LeagueSheet {
    private final SheetParts parts;
    private final League league;
    private final Season season;
    private final Agenda agenda;
    private final boolean byTotals;
    private final int round;

    LeagueSheet(SheetParts parts, League league, int round) {
        this.league = league;
        this.parts = parts;
        this.season = parts.season();
        this.agenda = new Agenda(season);
        this.byTotals = season.state().byTotals();
        this.round = round;
    }

    List<Section> sections() {
        List<Section> sections = new ArrayList<>();
        league.table(parts.standings(), 1, round).stream()
                .collect(Collectors.groupingBy(
                        row -> Objects.toString(row.pool(), ""), TreeMap::new, Collectors.toList()))
                .forEach((pool, rows) -> sections.add(table(pool, rows)));
        sections.addAll(List.of(results(), coming(), moved()));
        sections.addAll(byTotals ? new BowlersSheet(parts, round).sections() : new PlayersSheet(parts, round).byTeam());
        return sections;
    }

    /** @param pool empty where there are none */
    private Section table(String pool, List<StandingsRow.LeagueRow> rows) {
        Section table = Section.of(
                pool.isEmpty() ? parts.say("Standings", "팀 순위") : parts.say("Group {0}", "{0}조", pool),
                Section.Role.TABLE,
                parts.rank(),
                parts.text("Team", "팀"),
                parts.named("Played", "경기"),
                parts.named("Points", "승점").leading(),
                byTotals ? List.of(parts.detail("Against", "실점")) : List.of(),
                parts.detail("W–D–L", "승–무–패"),
                byTotals
                        ? List.of(parts.detail("Scratch", "스크래치"), parts.named("Total", "총점"))
                        : List.of(parts.named("Matches", "매치"), parts.named("Legs", "레그")));
        for (StandingsRow.LeagueRow row : rows) {
            table.add(
                    row.rank(),
                    parts.inTable(row.entrant()),
                    row.played(),
                    row.points(),
                    byTotals ? List.of(row.against()) : List.of(),
                    row.won() + "–" + row.drawn() + "–" + row.lost(),
                    byTotals
                            ? Arrays.asList(row.scratch(), row.total())
                            : List.of(
                                    row.matchesWon() + "–" + row.matchesLost(), row.legsWon() + "–" + row.legsLost()));
        }
        return table;
    }

    private Section results() {
        Section results = Section.of(
                parts.say("Round {0}", "{0}라운드 결과", round),
                Section.Role.RESULTS,
                parts.text("Fixture", "경기"),
                parts.text("Team", "팀"),
                byTotals ? parts.games(season.scoring().slots()) : List.of(parts.named("Matches", "매치")),
                byTotals ? parts.named("Total", "총점") : parts.named("Legs", "레그"),
                parts.named("Points", "승점").leading());
        for (Fixture fixture : season.round(round)) {
            Marks marks = Marks.in(season, fixture);
            boolean bye = parts.words(fixture).isBye();
            for (int index = 0; index < fixture.entrants().size(); index++) {
                Side side = fixture.sides().get(index);
                boolean plain = !bye || fixture.isForfeitedBy(side);
                results.add(
                        index == 0 ? parts.inFixture(fixture.id() + ownDate(fixture), fixture) : "",
                        plain
                                ? parts.side(fixture, index)
                                : parts.say(parts.words(fixture).versus()),
                        byTotals ? pins(fixture, side, marks) : matches(fixture, side, marks),
                        bye && !byTotals ? null : side.points());
            }
        }
        return results;
    }

    /** Each slot's total, and their sum. Until the fixture is over, an absentee counts only in the games that have begun. */
    private List<Object> pins(Fixture fixture, Side side, Marks marks) {
        List<Object> row = new ArrayList<>();
        List<Integer> totals = fixture.hasBegun() ? side.totals() : List.of();
        int[] begun = IntStream.range(0, totals.size())
                .filter(index -> fixture.isFinished()
                        || fixture.cells().anyMatch(cell -> cell.at().slot() == index + 1 && cell.game() != null))
                .toArray();
        for (int index = 0; index < season.scoring().slots(); index++) {
            int slot = index + 1;
            row.add(
                    Arrays.binarySearch(begun, index) < 0
                            ? ""
                            : parts.inFixture(totals.get(index), fixture)
                                    .marked(marks.where(cell -> side.is(cell.entrant()) && cell.slot() == slot)));
        }
        row.add(begun.length == 0 ? "" : Arrays.stream(begun).map(totals::get).sum());
        return row;
    }

    private List<Object> matches(Fixture fixture, Side side, Marks marks) {
        if (parts.words(fixture).isBye() || !(fixture.hasBegun() || fixture.isFinished())) {
            return List.of("", "");
        }
        return List.of(
                parts.inFixture(side.matchesWon(), fixture).marked(marks.where(cell -> !fixture.isUnopposed())),
                fixture.isUnopposed() ? "" : side.legsWon());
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
            String teams = parts.words(fixture).isBye()
                    ? parts.say(parts.words(fixture).versus())
                    : parts.say("{0} v {1}", "{0} 대 {1}", parts.side(fixture, 0), parts.side(fixture, 1));
            coming.add(
                    lane == null ? fixture.id() : lane + "–" + (lane + 1),
                    parts.inFixture(teams + ownDate(fixture), fixture));
        }
        return coming;
    }

    /** Those of other rounds than the two above, which would otherwise be on no sheet before they are played. */
    private Section moved() {
        Section moved = Section.of(
                parts.say("Moved fixtures", "날짜를 옮긴 경기"),
                Section.Role.COMING,
                parts.text("Date", "날짜"),
                parts.text("Fixture", "경기"),
                parts.text("Teams", "대진"));
        for (Fixture fixture : agenda.moved()) {
            if (fixture.round() != round && fixture.round() != round + 1) {
                moved.add(
                        season.dateOf(fixture).toString(),
                        fixture.id(),
                        parts.inFixture(parts.say(parts.words(fixture).versus()), fixture));
            }
        }
        return moved;
    }

    private String ownDate(Fixture fixture) {
        return agenda.isMoved(fixture) ? " (" + season.dateOf(fixture) + ")" : "";
    }
}
