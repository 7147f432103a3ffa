package dev.scorebook.competition.season;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What has been entered for one fixture.
 *
 * @param links in the order they were made, whatever became of their games
 * @param sides in a knockout, those that it last began with
 * @param kept the settlement by which the bracket stands
 */
record FixtureEntries(
        List<CompetitionEvent.GameLinked> links,
        Map<CellAt, Entry> cells,
        @Nullable Integer forfeit,
        @Nullable List<Integer> sides,
        CompetitionEvent.@Nullable ConflictSettled kept) {
    static final FixtureEntries NONE = new FixtureEntries(List.of(), Map.of(), null, null, null);

    /**
     * @param mark what the cell is while it has no game that counts
     * @param player null to follow the roster
     */
    record Entry(
            CellStatus mark,
            @Nullable UUID player,
            @Nullable UUID game,
            int seat) {}

    FixtureEntries with(CompetitionEvent.GameLinked link) {
        Map<CellAt, Entry> more = new HashMap<>(cells);
        for (int seat = 0; seat < link.seats().size(); seat++) {
            CompetitionEvent.Seating seating = link.seats().get(seat);
            more.put(
                    new CellAt(seating.entrant(), seating.position(), link.slot()),
                    new Entry(CellStatus.EMPTY, seating.standIn(), link.game(), seat));
        }
        return new FixtureEntries(Stream.concat(links.stream(), Stream.of(link)).toList(), more, forfeit, sides, kept);
    }

    FixtureEntries with(List<CompetitionEvent.Typed> typed) {
        Map<CellAt, Entry> more = new HashMap<>(cells);
        for (CompetitionEvent.Typed cell : typed) {
            if (!cell.mark().equals(CompetitionEvent.Typed.CORRECTED)) {
                more.put(
                        new CellAt(cell.entrant(), cell.position(), cell.slot()),
                        new Entry(CellStatus.of(cell.mark()), cell.player(), null, 0));
            }
        }
        return new FixtureEntries(links, more, forfeit, sides, kept);
    }

    FixtureEntries without(UUID game) {
        Map<CellAt, Entry> fewer = new HashMap<>(cells);
        fewer.values().removeIf(entry -> game.equals(entry.game()));
        return new FixtureEntries(
                links.stream().filter(link -> !link.game().equals(game)).toList(), fewer, forfeit, sides, kept);
    }

    FixtureEntries forfeitedBy(@Nullable Integer entrant) {
        return new FixtureEntries(links, cells, entrant, sides, kept);
    }

    /** What was entered for other sides is dropped. */
    FixtureEntries begunBy(List<Integer> entrants) {
        return new FixtureEntries(List.of(), Map.of(), null, entrants, null);
    }

    FixtureEntries keptBy(CompetitionEvent.@Nullable ConflictSettled settled) {
        return new FixtureEntries(links, cells, forfeit, sides, settled);
    }
}
