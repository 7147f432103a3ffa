package dev.scorebook.competition.season;

import dev.scorebook.club.groups.Group;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Each player's games round by round, and the averages and handicaps that follow. Rounds count, and not the day of entry. */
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

    /** A player's games in one fixture. */
    private record Night(Occasion occasion, Tally tally) {}

    /**
     * @param byRound their games up to each round in which they have some
     * @param byPlace the same in the order that averages go by, which differs once a fixture is moved
     */
    private record Career(
            List<Night> nights, NavigableMap<Integer, Tally> byRound, NavigableMap<Calendar.Place, Tally> byPlace) {
        static final Career NONE = new Career(List.of(), new TreeMap<>(), new TreeMap<>());
    }

    private final CompetitionState state;

    /** For each player, the ids that something was said under. Their own goes before a misspelling's. */
    private final Map<UUID, List<UUID>> spellings;

    private final Map<UUID, Career> careers;

    /** Before any game. */
    Averages(Facts facts) {
        this(
                facts.state(),
                facts.state().notes().byPlayer().keySet().stream()
                        .sorted(Comparator.<UUID, Boolean>comparing(facts.heirs()::containsKey)
                                .thenComparing(Comparator.naturalOrder()))
                        .collect(Collectors.groupingBy(facts::heirOf)),
                Map.of());
    }

    private Averages(CompetitionState state, Map<UUID, List<UUID>> spellings, Map<UUID, Career> careers) {
        this.state = state;
        this.spellings = spellings;
        this.careers = careers;
    }

    /** Without the games of some fixtures, and with those of others. Only their players are worked out again. */
    Averages replacing(Facts facts, List<Drawn> stale, List<Drawn> fresh) {
        Map<UUID, List<Night>> nights = new HashMap<>();
        Function<UUID, List<Night>> own =
                player -> nights.computeIfAbsent(player, first -> new ArrayList<>(careerOf(player).nights));
        for (Drawn fixture : stale) {
            played(fixture)
                    .keySet()
                    .forEach(player ->
                            own.apply(player).removeIf(night -> fixture.id().equals(night.occasion.fixture())));
        }
        for (Drawn fixture : fresh) {
            Occasion occasion = fixture.occasion(facts);
            played(fixture).forEach((player, tally) -> own.apply(player).add(new Night(occasion, tally)));
        }
        Map<UUID, Career> changed = new HashMap<>(careers);
        nights.forEach((player, all) -> changed.compute(player, (same, was) -> all.isEmpty() ? null : career(all)));
        return new Averages(facts.state(), spellings, changed);
    }

    private static Map<UUID, Tally> played(Drawn fixture) {
        return fixture.cells()
                .filter(Cell::isPlayed)
                .collect(Collectors.toMap(
                        cell -> Objects.requireNonNull(cell.player()),
                        cell -> new Tally(1, cell.pins(), cell, null),
                        Tally::and));
    }

    private Career career(List<Night> nights) {
        nights.sort(Comparator.comparing((Night night) -> night.occasion.place())
                .thenComparingInt(night ->
                        Objects.requireNonNull(night.occasion.fixture()).number()));
        NavigableMap<Integer, Tally> byRound = new TreeMap<>();
        NavigableMap<Calendar.Place, Tally> byPlace = new TreeMap<>();
        for (Night night : nights) {
            byRound.merge(night.occasion.round(), night.tally, Tally::and);
            byPlace.merge(night.occasion.place(), night.tally, Tally::and);
        }
        byRound.replaceAll((round, own) -> own.games == rules(round).slots()
                ? new Tally(own.games, own.pins, own.best, new Series(round, own.pins))
                : own);
        return new Career(nights, running(byRound), running(byPlace));
    }

    private static <K> NavigableMap<K, Tally> running(NavigableMap<K, Tally> tallies) {
        Tally soFar = Tally.NONE;
        for (Map.Entry<K, Tally> next : tallies.entrySet()) {
            soFar = soFar.and(next.getValue());
            next.setValue(soFar);
        }
        return tallies;
    }

    /** What was last said of them. */
    public Member member(UUID player) {
        return member(player, Occasion.LATEST, 0);
    }

    Member member(UUID player, Occasion occasion, int slot) {
        Member known = Member.plain(player);
        for (UUID spelling : spellings.getOrDefault(player, List.of())) {
            known = known.over(state.notes().of(spelling, occasion, slot));
        }
        return known.as(player);
    }

    /** Their games in this round and those before. */
    public Tally upTo(UUID player, int round) {
        return tally(careerOf(player).byRound.floorEntry(round));
    }

    /** Whoever has a game. */
    Set<UUID> players() {
        return careers.keySet();
    }

    /** The average that a player began with: the entering one, or that of their first night. */
    @Nullable
    Integer first(UUID player) {
        List<Night> nights = careerOf(player).nights;
        return nights.isEmpty()
                ? member(player).average()
                : Optional.ofNullable(member(player, nights.get(0).occasion, 1).average())
                        .orElse(tally(careerOf(player).byPlace.firstEntry()).average());
    }

    @Nullable
    Integer of(Member member, Occasion occasion) {
        NavigableMap<Calendar.Place, Tally> games = careerOf(member.player()).byPlace;
        Tally before = tally(games.lowerEntry(occasion.place()));
        if (member.average() != null && before.games < rules(occasion.round()).enteringGames()) {
            return member.average();
        }
        return (before.games > 0 ? before : tally(games.floorEntry(occasion.place()))).average();
    }

    /** Null while there is a rule, and no average to apply it to. */
    @Nullable
    Integer handicap(@Nullable Member member, @Nullable Integer average, int round) {
        Integer fixed = member == null ? null : member.handicap();
        Group.Handicap rule = rules(round).handicap();
        if (fixed != null || rule == null) {
            return Objects.requireNonNullElse(fixed, 0);
        }
        return average == null ? null : Integer.valueOf(rule.of(average, 1));
    }

    /** With averages and handicaps, and the scores of the cells that are taken as absent or vacant. */
    Side priced(Side side, Occasion occasion, Function<Cell, CellStatus> taken) {
        return side.with(side.lines().stream()
                .map(line -> line.stream()
                        .map(cell -> priced(cell, taken.apply(cell), occasion))
                        .toList())
                .toList());
    }

    private Cell priced(Cell cell, CellStatus as, Occasion occasion) {
        int round = occasion.round();
        UUID player = cell.player();
        Member member =
                player == null ? null : member(player, occasion, cell.at().slot());
        Integer average = member == null ? null : of(member, occasion);
        ByTotals.Absence absence = rules(round).absence();
        if ((as != CellStatus.ABSENT && as != CellStatus.VACANT) || absence == null) {
            return cell.scoring(cell.score(), average, handicap(member, average, round));
        }
        return average == null
                ? cell.scoring(absence.vacancyScore(), null, handicap(member, absence.vacancyScore(), round))
                : cell.scoring(average - absence.penalty(), average, handicap(member, average, round));
    }

    private Career careerOf(UUID player) {
        return careers.getOrDefault(player, Career.NONE);
    }

    private static Tally tally(Map.@Nullable Entry<?, Tally> last) {
        return last == null ? Tally.NONE : last.getValue();
    }

    /** By wins there are no cells, and no average is asked for. */
    private ByTotals rules(int round) {
        return (ByTotals) state.scoring(round);
    }
}
