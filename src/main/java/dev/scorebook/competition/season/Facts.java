package dev.scorebook.competition.season;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * All that a competition's fixtures follow from.
 *
 * @param outcomes of its games
 * @param heirs for each player who has been merged away, whom they count for
 */
public record Facts(CompetitionState state, Map<UUID, Outcome> outcomes, Map<UUID, UUID> heirs) {
    public Outcome outcomeOf(UUID game) {
        Outcome known = outcomes.get(game);
        return known != null ? known : Outcome.lost(game);
    }

    public UUID heirOf(UUID player) {
        return heirs.getOrDefault(player, player);
    }

    /** Today's. Two spellings of one player that have been merged since are one. */
    public List<UUID> roster(int entrant) {
        return rosterAt(entrant, Occasion.NOT_BEGUN);
    }

    List<UUID> rosterAt(int entrant, int version) {
        return state.entrant(entrant).playersAt(version).stream()
                .map(this::heirOf)
                .distinct()
                .toList();
    }

    /**
     * The version whose rosters and averages a fixture keeps. One whose entries were all taken back has not begun. A meet
     * goes by today's, since there an entrant who has played keeps its players.
     */
    int begunAt(FixtureEntries entries) {
        return state.format().pairsSides()
                        && entries.cells().values().stream()
                                .anyMatch(entry -> entry.player() != null
                                        || entry.mark() != CellStatus.EMPTY
                                        || (entry.game() != null
                                                && outcomeOf(entry.game()).counts()))
                ? entries.begunAt()
                : Occasion.NOT_BEGUN;
    }

    /** Whether a referee recorded that, or the entrant withdrew before the fixture began. */
    boolean forfeits(FixtureEntries entries, int entrant) {
        return entries.forfeits().contains(entrant)
                || (state.withdrawn().contains(entrant) && !entries.spared().contains(entrant));
    }

    /** With its roster, and no cells. */
    Side side(FixtureEntries entries, int entrant) {
        List<UUID> roster = rosterAt(entrant, begunAt(entries));
        // A match whose player has left the team since is open again.
        List<List<UUID>> lineup = entries.lineupOf(entrant).stream()
                .map(match -> match.stream().map(this::heirOf).toList())
                .map(match -> roster.containsAll(match) ? match : List.<UUID>of())
                .toList();
        return new Side(entrant, roster, lineup, List.of(), null, 0, 0);
    }

    /** The games that count, by slot. A game that another has replaced in a cell or on a card no longer does. */
    List<CompetitionEvent.GameLinked> games(FixtureEntries entries) {
        return entries.links().stream()
                .filter(link -> outcomeOf(link.game()).counts()
                        && link.seats().stream().anyMatch(seat -> {
                            FixtureEntries.Entry entry =
                                    entries.cells().get(new CellAt(seat.entrant(), seat.position(), link.slot()));
                            return entry != null && link.game().equals(entry.game());
                        }))
                .sorted(Comparator.comparingInt(CompetitionEvent.GameLinked::slot))
                .toList();
    }

    /** The entrants who won a match: both after a draw, and none while it is on. */
    Set<Integer> winnersOf(CompetitionEvent.GameLinked link) {
        return outcomeOf(link.game()).winners().stream()
                .map(seat -> link.seats().get(seat).entrant())
                .collect(Collectors.toSet());
    }

    /** A side's cells, with only the scores that were bowled. */
    Side side(FixtureEntries entries, int entrant, int positions, int slots) {
        Side side = side(entries, entrant);
        List<UUID> roster = side.roster();
        List<List<Cell>> lines = new ArrayList<>();
        for (int position = 1; position <= positions; position++) {
            List<Cell> line = new ArrayList<>();
            for (int slot = 1; slot <= slots; slot++) {
                CellAt at = new CellAt(entrant, position, slot);
                line.add(
                        cell(at, entries.cells().get(at), position <= roster.size() ? roster.get(position - 1) : null));
            }
            lines.add(line);
        }
        return side.with(lines);
    }

    private Cell cell(CellAt at, FixtureEntries.@Nullable Entry entry, @Nullable UUID regular) {
        UUID game = entry == null ? null : entry.game();
        Outcome outcome = game == null ? null : outcomeOf(game);
        if (entry != null && outcome != null && outcome.counts()) {
            return new Cell(
                    at,
                    heirOf(outcome.players().get(entry.seat())),
                    outcome.finished() ? CellStatus.PLAYED : CellStatus.PLAYING,
                    true,
                    game,
                    outcome.results().get(entry.seat()),
                    null,
                    null);
        }
        UUID named = entry == null ? null : entry.player();
        if (entry != null && (named != null || entry.mark() != CellStatus.EMPTY)) {
            return new Cell(at, named == null ? null : heirOf(named), entry.mark(), true, null, null, null, null);
        }
        return new Cell(
                at, regular, regular == null ? CellStatus.VACANT : CellStatus.EMPTY, false, null, null, null, null);
    }
}
