package dev.scorebook.competition.sheet;

import dev.scorebook.competition.season.CellStatus;
import dev.scorebook.competition.season.Fixture;
import dev.scorebook.competition.season.Side;
import dev.scorebook.competition.season.StandingsRow;
import dev.scorebook.competition.season.Terms;
import dev.scorebook.rules.Figures;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** A club night's result, and its teams'. */
record MeetSheet(SheetParts parts) {
    List<Section> sections() {
        Fixture night = parts.season().fixtures().get(0);
        List<StandingsRow.MeetRow> rows = parts.named().standings().meet();
        boolean over = "overAverage".equals(parts.season().state().terms(1).rankBy());
        Section table = new Section(
                parts.say("Results", "개인 순위"),
                Section.Role.TABLE,
                SheetParts.columns(
                        parts.rank(),
                        Section.Column.text(parts.say("Name", "이름")),
                        parts.games(night.slots()),
                        Section.Column.named(parts.say("Hcp", "핸디")),
                        Section.Column.named(parts.say("Total", "총점")),
                        Section.Column.named(parts.say("Avg", "에버")),
                        over ? List.of(Section.Column.named(parts.say("Over avg", "에버 대비"))) : List.of()));
        Map<Integer, Side> sides =
                night.sides().stream().collect(Collectors.toMap(side -> Terms.or0(side.entrant()), side -> side));
        for (StandingsRow.MeetRow row : rows) {
            boolean played = row.games() > 0;
            table.add(
                    row.rank(),
                    row.name() + (row.guest() ? parts.say(" (guest)", " (게스트)") : ""),
                    Objects.requireNonNull(sides.get(row.entrant()))
                            .cells()
                            .map(cell -> cell.status() == CellStatus.ABSENT ? "-" : parts.score(cell))
                            .toList(),
                    played ? Integer.valueOf(row.handicap()) : null,
                    played ? Integer.valueOf(row.total()) : null,
                    row.average(),
                    over ? List.of(row.overAverage() == null ? "" : Figures.signed(row.overAverage())) : List.of());
        }
        Section teams = new Section(
                parts.say("Teams", "팀 순위"),
                Section.Role.TABLE,
                SheetParts.columns(
                        parts.rank(),
                        Section.Column.text(parts.say("Team", "팀")),
                        Section.Column.named(parts.say("Total", "총점")),
                        Section.Column.named(parts.say("Avg", "에버"))));
        for (StandingsRow.TeamRow team : parts.named().standings().teams()) {
            teams.add(
                    team.rank(),
                    parts.say(
                            "Team {0} ({1})",
                            "{0}팀 ({1})",
                            team.team(),
                            team.entrants().stream().map(parts.named()::nameOf).collect(Collectors.joining(", "))),
                    team.total(),
                    team.average());
        }
        return List.of(table, teams);
    }
}
