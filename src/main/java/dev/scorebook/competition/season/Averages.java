package dev.scorebook.competition.season;

import dev.scorebook.club.groups.Group;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Each player's games round by round, and the averages and handicaps that follow. Rounds count, and dates do not. */
public final class Averages {
    /** @param series the best total of all the games of one round, or null */
    public record Tally(
            int games,
            int pins,
            @Nullable Cell best,
            @Nullable Series series) {
        static final Tally NONE = new Tally(0, 0, null, null);

        Tally and(Tally later) {
            return new Tally(
                    games + later.games,
                    pins + later.pins,
                    best == null || (later.best != null && later.best.pins() > best.pins()) ? later.best : best,
                    series == null || (later.series != null && later.series.pins > series.pins)
                            ? later.series
                            : series);
        }

        @Nullable
        Integer average() {
            return games == 0 ? null : Integer.valueOf(pins / games);
        }
    }

    public record Series(int round, int pins) {}

    private final CompetitionState state;
    private final Map<UUID, Member> members;

    /** For each player, their games up to each round in which they have some. */
    private final Map<UUID, NavigableMap<Integer, Tally>> soFar = new HashMap<>();

    Averages(Facts facts, List<Drawn> fixtures) {
        state = facts.state();
        members = facts.members();
        fixtures.stream()
                .collect(Collectors.groupingBy(Drawn::round, TreeMap::new, Collectors.toList()))
                .forEach(this::count);
    }

    private void count(int round, List<Drawn> fixtures) {
        Map<UUID, Tally> night = fixtures.stream()
                .flatMap(drawn -> drawn.sides().stream())
                .flatMap(Side::cells)
                .filter(Cell::isPlayed)
                .collect(Collectors.toMap(
                        cell -> Objects.requireNonNull(cell.player()),
                        cell -> new Tally(1, cell.pins(), cell, null),
                        Tally::and));
        night.forEach((player, own) -> {
            Series series = own.games == rules(round).slots() ? new Series(round, own.pins) : null;
            Tally all = upTo(player, round).and(new Tally(own.games, own.pins, own.best, series));
            soFar.computeIfAbsent(player, first -> new TreeMap<>()).put(round, all);
        });
    }

    public Member member(UUID player) {
        Member known = members.get(player);
        return known != null ? known : Member.plain(player);
    }

    /** Their games in this round and those before. */
    public Tally upTo(UUID player, int round) {
        NavigableMap<Integer, Tally> rounds = soFar.get(player);
        Map.Entry<Integer, Tally> last = rounds == null ? null : rounds.floorEntry(round);
        return last == null ? Tally.NONE : last.getValue();
    }

    /** Whoever has a game. */
    Set<UUID> players() {
        return soFar.keySet();
    }

    /** The average that a player began with: the entering one, or that of their first night. */
    @Nullable
    Integer first(UUID player) {
        Integer entering = member(player).average();
        NavigableMap<Integer, Tally> rounds = soFar.get(player);
        return entering != null || rounds == null
                ? entering
                : rounds.firstEntry().getValue().average();
    }

    @Nullable
    Integer of(UUID player, int round) {
        Tally before = upTo(player, round - 1);
        Integer entering = member(player).average();
        if (entering != null && before.games < rules(round).enteringGames()) {
            return entering;
        }
        return (before.games > 0 ? before : upTo(player, round)).average();
    }

    /** Null while there is a rule, and no average to apply it to. */
    @Nullable
    Integer handicap(@Nullable UUID player, @Nullable Integer average, int round) {
        Integer fixed = player == null ? null : member(player).handicap();
        Group.Handicap rule = rules(round).handicap();
        if (fixed != null || rule == null) {
            return Objects.requireNonNullElse(fixed, 0);
        }
        return average == null ? null : Integer.valueOf(rule.of(average, 1));
    }

    /** With averages and handicaps, and the scores of the cells that are taken as absent or vacant. */
    Side priced(Side side, int round, Function<Cell, CellStatus> taken) {
        List<List<Cell>> lines = side.lines().stream()
                .map(line -> line.stream()
                        .map(cell -> priced(cell, taken.apply(cell), round))
                        .toList())
                .toList();
        return new Side(side.entrant(), lines, null, 0);
    }

    private Cell priced(Cell cell, CellStatus as, int round) {
        UUID player = cell.player();
        Integer average = player == null ? null : of(player, round);
        ByTotals.Absence absence = rules(round).absence();
        if ((as != CellStatus.ABSENT && as != CellStatus.VACANT) || absence == null) {
            return cell.scoring(cell.score(), average, handicap(player, average, round));
        }
        return average == null
                ? cell.scoring(absence.vacancyScore(), null, handicap(player, absence.vacancyScore(), round))
                : cell.scoring(average - absence.penalty(), average, handicap(player, average, round));
    }

    /** By wins there are no cells, and no average is asked for. */
    private ByTotals rules(int round) {
        return (ByTotals) state.scoring(round);
    }
}
