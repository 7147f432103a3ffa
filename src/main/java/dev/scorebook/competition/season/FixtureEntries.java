package dev.scorebook.competition.season;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What has been entered for one fixture. It is immutable: only a fresh copy is ever written to. */
final class FixtureEntries {
    static final FixtureEntries NONE = new FixtureEntries();

    /**
     * @param mark what the cell is while it has no game that counts
     * @param player null to follow the roster
     */
    record Entry(
            CellStatus mark,
            @Nullable UUID player,
            @Nullable UUID game,
            int seat) {}

    private List<CompetitionEvent.GameLinked> links = List.of();
    private Map<CellAt, Entry> cells = Map.of();
    private int begunAt = Occasion.NOT_BEGUN;
    private Set<Integer> forfeits = Set.of();
    private Set<Integer> spared = Set.of();
    private Map<Integer, List<List<UUID>>> lineups = Map.of();
    private @Nullable List<Integer> sides;
    private @Nullable String station;
    private CompetitionEvent.@Nullable ConflictSettled kept;

    private FixtureEntries() {}

    private FixtureEntries changed(Consumer<FixtureEntries> change) {
        FixtureEntries next = new FixtureEntries();
        next.links = links;
        next.cells = cells;
        next.begunAt = begunAt;
        next.forfeits = forfeits;
        next.spared = spared;
        next.lineups = lineups;
        next.sides = sides;
        next.station = station;
        next.kept = kept;
        change.accept(next);
        return next;
    }

    FixtureEntries with(CompetitionEvent.GameLinked link, int version) {
        return changed(next -> {
            next.begunAt = Math.min(begunAt, version);
            next.links = Stream.concat(links.stream(), Stream.of(link)).toList();
            next.cells = new HashMap<>(cells);
            for (int seat = 0; seat < link.seats().size(); seat++) {
                CompetitionEvent.Seating seating = link.seats().get(seat);
                next.cells.put(
                        new CellAt(seating.entrant(), seating.position(), link.slot()),
                        new Entry(CellStatus.EMPTY, seating.standIn(), link.game(), seat));
            }
        });
    }

    FixtureEntries with(List<CompetitionEvent.Typed> typed, int version) {
        return changed(next -> {
            next.cells = new HashMap<>(cells);
            for (CompetitionEvent.Typed cell : typed) {
                next.begunAt = Math.min(begunAt, version);
                if (!cell.mark().equals(CompetitionEvent.Typed.CORRECTED)) {
                    next.cells.put(
                            new CellAt(cell.entrant(), cell.position(), cell.slot()),
                            new Entry(CellStatus.of(cell.mark()), cell.player(), null, 0));
                }
            }
        });
    }

    FixtureEntries with(CompetitionEvent.LineupSet lineup) {
        return changed(next -> {
            next.lineups = new HashMap<>(lineups);
            next.lineups.put(lineup.entrant(), lineup.slots());
        });
    }

    FixtureEntries without(UUID game) {
        return changed(next -> {
            next.links =
                    links.stream().filter(link -> !link.game().equals(game)).toList();
            next.cells = new HashMap<>(cells);
            next.cells.values().removeIf(entry -> game.equals(entry.game()));
        });
    }

    /** @param entrant null for neither side */
    FixtureEntries forfeitedBy(@Nullable Integer entrant, boolean also) {
        return changed(next ->
                next.forfeits = Stream.concat(also ? forfeits.stream() : Stream.empty(), Stream.ofNullable(entrant))
                        .collect(Collectors.toUnmodifiableSet()));
    }

    FixtureEntries sparing(Collection<Integer> withdrawn, boolean stands) {
        return changed(next -> {
            next.spared = new HashSet<>(spared);
            next.spared.removeAll(withdrawn);
            next.spared.addAll(stands ? withdrawn : List.of());
        });
    }

    /** What was entered for other sides is dropped. */
    FixtureEntries begunBy(CompetitionEvent.FixtureBegan began, int version) {
        return (sides == null || sides.equals(began.sides()) ? this : NONE).changed(next -> {
            next.sides = began.sides();
            next.station = began.station();
            next.begunAt = version;
        });
    }

    FixtureEntries keptBy(CompetitionEvent.@Nullable ConflictSettled settled) {
        return changed(next -> next.kept = settled);
    }

    /** In the order they were made, whatever became of their games. */
    List<CompetitionEvent.GameLinked> links() {
        return links;
    }

    Map<CellAt, Entry> cells() {
        return cells;
    }

    /** The competition's version at its first game or typed cell. */
    int begunAt() {
        return begunAt;
    }

    /** Those that a referee recorded. */
    Set<Integer> forfeits() {
        return forfeits;
    }

    /** The entrants who have withdrawn, and for whom this fixture stands all the same. */
    Set<Integer> spared() {
        return spared;
    }

    List<List<UUID>> lineupOf(int entrant) {
        return lineups.getOrDefault(entrant, List.of());
    }

    /** In a knockout, those that it last began with. */
    @Nullable
    List<Integer> sides() {
        return sides;
    }

    @Nullable
    String station() {
        return station;
    }

    /** The settlement by which the bracket stands. */
    CompetitionEvent.@Nullable ConflictSettled kept() {
        return kept;
    }
}
