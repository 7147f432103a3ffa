package dev.scorebook.competition.season;

import dev.scorebook.rules.Figures;
import dev.scorebook.rules.Rules;
import dev.scorebook.rules.Stat;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** By wins: a row for each player, with their record and the figures that each kind on the card asks for. */
final class PlayersSheet {
    private record Figure(Stat stat, SheetParts.Stats.Values values) {}

    private final SheetParts parts;
    private final List<Figure> figures = new ArrayList<>();
    private final Map<Integer, List<MatchRecords.Row>> teams = new LinkedHashMap<>();

    PlayersSheet(SheetParts parts, int round) {
        this.parts = parts;
        MatchRecords records = new MatchRecords(parts.season(), round);
        for (Rules kind : records.kinds()) {
            SheetParts.Stats.Values values = parts.stats().over(kind, records.games(kind));
            kind.onSheet().forEach(stat -> figures.add(new Figure(stat, values)));
        }
        Map<UUID, MatchRecords.Row> left = new LinkedHashMap<>();
        records.rows().forEach(row -> left.put(row.player(), row));
        parts.rosters(round).forEach((entrant, roster) -> {
            List<MatchRecords.Row> team = new ArrayList<>();
            for (UUID player : roster) {
                MatchRecords.Row row = left.remove(player);
                team.add(row == null ? MatchRecords.Row.none(player, entrant) : row);
            }
            teams.put(entrant, team);
        });
        left.values()
                .forEach(row -> teams.computeIfAbsent(row.entrant(), first -> new ArrayList<>())
                        .add(row));
    }

    /** A table for each team, unless they all play alone. */
    List<Section> byTeam() {
        if (parts.season().state().rosterSizes().stream().allMatch(size -> size == 1)) {
            return List.of(together());
        }
        return teams.entrySet().stream()
                .map(team -> section(parts.nameOf(team.getKey()), team.getValue()))
                .toList();
    }

    /** Those with the most wins first. */
    Section together() {
        return section(
                parts.say("Players", "선수 기록"),
                teams.values().stream()
                        .flatMap(List::stream)
                        .sorted(Comparator.comparingInt((MatchRecords.Row row) -> -row.won())
                                .thenComparingInt(row -> row.legsLost() - row.legsWon()))
                        .toList());
    }

    private Section section(String title, List<MatchRecords.Row> rows) {
        Section section = Section.of(
                title,
                Section.Role.PLAYERS,
                parts.text("Name", "이름"),
                parts.named("Played", "경기"),
                parts.named("Won", "승"),
                parts.named("Legs", "레그"),
                figures.stream()
                        .map(figure -> parts.named(
                                figure.stat.title().en(), figure.stat.title().ko()))
                        .toList());
        for (MatchRecords.Row row : rows) {
            section.add(
                    parts.player(row.player()),
                    row.played(),
                    row.won(),
                    row.legsWon() + "–" + row.legsLost(),
                    figures.stream()
                            .map(figure -> item(figure.stat, figure.values.of(row.player(), figure.stat)))
                            .toList());
        }
        return section;
    }

    /** Darts are quoted to two decimals. */
    private static Section.Item item(Stat stat, @Nullable BigDecimal value) {
        if (value == null) {
            return Section.Item.of(null);
        }
        return new Section.Item(
                stat.formula() == Stat.Formula.RATE
                        ? Figures.of(value, true)
                        : stat.formula() == Stat.Formula.AVERAGE ? value.setScale(2, RoundingMode.HALF_UP) : value,
                null);
    }
}
