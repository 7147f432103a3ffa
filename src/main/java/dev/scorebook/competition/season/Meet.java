package dev.scorebook.competition.season;

import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Rules;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A club night: one fixture, with a side of one player for each entrant. */
public record Meet(String rankBy) implements Format {
    static final String SCRATCH = "scratch";
    static final String OVER_AVERAGE = "overAverage";
    static final List<String> RANK_BY = List.of("total", SCRATCH, OVER_AVERAGE);
    private static final FixtureId NIGHT = new FixtureId.InRound(1, 1);

    static Meet of(Terms terms) {
        return new Meet(Objects.requireNonNullElse(terms.rankBy(), RANK_BY.get(0)));
    }

    @Override
    public String id() {
        return "meet";
    }

    @Override
    public Phrase title() {
        return Phrase.of("Club night", "정기전");
    }

    @Override
    public List<String> rules(Rules kind) {
        return List.of("games", "handicap", "enteringGames", "rankBy");
    }

    @Override
    public int everyDays() {
        return 0;
    }

    @Override
    public boolean fits(Rules kind) {
        return Format.super.fits(kind) && kind.scoresAddUp();
    }

    @Override
    public boolean pairsSides() {
        return false;
    }

    @Override
    public Meet asMeet() {
        return this;
    }

    @Override
    public Programme play(Facts facts, @Nullable Programme earlier, @Nullable Set<UUID> changed) {
        Scoring scoring = facts.state().scoring(1);
        FixtureEntries entries = facts.state().entriesOf(NIGHT);
        List<Side> sides = facts.state().numbers().stream()
                .map(entrant -> scoring.side(facts, entries, entrant, scoring.slots()))
                .toList();
        Drawn night = new Drawn(NIGHT, 1, entries, sides, null);
        Averages averages = new Averages(facts).replacing(facts, List.of(), List.of(night));
        return new Programme.Whole(List.of(scoring.score(night, facts, averages)), averages, new Bracket(), Map.of());
    }

    @Override
    public Phrase titleOf(Fixture fixture, Bracket bracket) {
        return title();
    }

    @Override
    public List<Section> sheet(SheetParts parts, int round) {
        return new MeetSheet(parts, this).sections();
    }

    @Override
    public List<StandingsRow.MeetRow> table(Standings standings, int fromRound, int round) {
        Function<StandingsRow.MeetRow, @Nullable Integer> figure = row -> row.games() == 0
                ? null
                : switch (rankBy) {
                    case SCRATCH -> Integer.valueOf(row.scratch());
                    case OVER_AVERAGE -> row.overAverage();
                    default -> Integer.valueOf(row.total());
                };
        return Standings.ranked(
                standings.season().fixtures().get(0).sides().stream()
                        .map(side -> night(standings, side))
                        .toList(),
                Comparator.comparing(figure, Comparator.nullsLast(Comparator.<Integer>reverseOrder())),
                (rank, row) -> new StandingsRow.MeetRow(
                        Standings.onlyIf(figure.apply(row) != null, rank),
                        row.entrant(),
                        row.name(),
                        row.guest(),
                        row.scores(),
                        row.scratch(),
                        row.handicap(),
                        row.total(),
                        row.average(),
                        row.overAverage(),
                        row.team()));
    }

    private static StandingsRow.MeetRow night(Standings standings, Side side) {
        Season season = standings.season();
        int entrant = side.number();
        Member member = season.averages().member(season.facts().roster(entrant).get(0));
        List<Cell> played = side.cells().filter(Cell::isPlayed).toList();
        int scratch = Side.sum(played, Cell::pins);
        int total = Side.sum(played, Cell::total);
        List<List<Integer>> teams = season.state().teams();
        int team = IntStream.range(0, teams.size())
                        .filter(index -> teams.get(index).contains(entrant))
                        .findFirst()
                        .orElse(-1)
                + 1;
        return new StandingsRow.MeetRow(
                null,
                entrant,
                standings.names().apply(entrant),
                member.visits(),
                side.cells()
                        .<@Nullable Integer>map(cell -> cell.isPlayed() ? cell.score() : null)
                        .toList(),
                scratch,
                total - scratch,
                total,
                Standings.mean(scratch, played.size()),
                member.average() == null || played.isEmpty()
                        ? null
                        : Integer.valueOf(scratch - member.average() * played.size()),
                Standings.onlyIf(team > 0, team));
    }

    /** Empty until they are drawn. */
    public List<StandingsRow.TeamRow> teams(Standings standings) {
        Map<Integer, List<StandingsRow.MeetRow>> teams = table(standings, 1, 1).stream()
                .filter(row -> row.team() != null)
                .collect(Collectors.groupingBy(
                        row -> Objects.requireNonNull(row.team()), TreeMap::new, Collectors.toList()));
        List<StandingsRow.TeamRow> rows = new ArrayList<>();
        teams.forEach((team, members) -> {
            int total = members.stream().mapToInt(StandingsRow.MeetRow::total).sum();
            rows.add(new StandingsRow.TeamRow(
                    null,
                    team,
                    members.stream().map(StandingsRow.MeetRow::entrant).sorted().toList(),
                    total,
                    Standings.mean(
                            total,
                            members.stream()
                                    .mapToInt(StandingsRow.MeetRow::games)
                                    .sum())));
        });
        return Standings.ranked(
                rows,
                Comparator.comparing(
                        StandingsRow.TeamRow::average, Comparator.nullsLast(Comparator.<BigDecimal>reverseOrder())),
                (rank, row) -> new StandingsRow.TeamRow(
                        Standings.onlyIf(row.average() != null, rank),
                        row.team(),
                        row.entrants(),
                        row.total(),
                        row.average()));
    }
}
