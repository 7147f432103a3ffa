package dev.scorebook.competition.season;

import dev.scorebook.rules.Figures;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** A club night's result, and its teams'. */
record MeetSheet(SheetParts parts, Meet meet) {
    List<Section> sections() {
        Fixture night = parts.season().fixtures().get(0);
        List<StandingsRow.MeetRow> rows = meet.table(parts.standings(), 1, 1);
        Marks marks = Marks.in(parts.season(), night);
        boolean over = "overAverage".equals(meet.rankBy());
        Section table = Section.of(
                parts.say("Results", "개인 순위"),
                Section.Role.TABLE,
                parts.rank(),
                parts.text("Name", "이름"),
                parts.games(night.slots()),
                parts.named("Hcp", "핸디"),
                parts.named("Total", "총점").leading(),
                parts.named("Avg", "에버"),
                over ? List.of(parts.named("Over avg", "에버 대비")) : List.of());
        Map<Integer, Side> sides = night.sides().stream().collect(Collectors.toMap(Side::number, side -> side));
        for (StandingsRow.MeetRow row : rows) {
            boolean played = row.games() > 0;
            table.add(
                    row.rank(),
                    row.name() + (row.guest() ? parts.say(" (guest)", " (게스트)") : ""),
                    Objects.requireNonNull(sides.get(row.entrant()))
                            .cells()
                            .map(cell -> cell.status() == CellStatus.ABSENT
                                    ? "-"
                                    : parts.score(cell).marked(marks.at(cell.at())))
                            .toList(),
                    played ? Integer.valueOf(row.handicap()) : null,
                    played ? Integer.valueOf(row.total()) : null,
                    row.average(),
                    over ? List.of(row.overAverage() == null ? "" : Figures.signed(row.overAverage())) : List.of());
        }
        Section teams = Section.of(
                parts.say("Teams", "팀 순위"),
                Section.Role.TABLE,
                parts.rank(),
                parts.text("Team", "팀"),
                parts.named("Total", "총점").leading(),
                parts.named("Avg", "에버"));
        for (StandingsRow.TeamRow team : meet.teams(parts.standings())) {
            teams.add(
                    team.rank(),
                    parts.say(
                            "Team {0} ({1})",
                            "{0}팀 ({1})",
                            team.team(),
                            team.entrants().stream().map(parts::nameOf).collect(Collectors.joining(", "))),
                    team.total(),
                    team.average());
        }
        return List.of(table, teams);
    }
}
