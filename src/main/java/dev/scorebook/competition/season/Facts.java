package dev.scorebook.competition.season;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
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

    /** Two spellings of one player that have been merged since are one. */
    public List<UUID> roster(int entrant) {
        return state.entrant(entrant).players().stream()
                .map(this::heirOf)
                .distinct()
                .toList();
    }

    /** What was said of each player. What was said under their own id goes before a misspelling's. */
    Map<UUID, Member> members() {
        Map<UUID, Member> members = new HashMap<>();
        state.members().stream()
                .sorted(Comparator.comparing((Member member) -> heirs.containsKey(member.player()))
                        .thenComparing(Member::player))
                .forEach(member -> members.merge(heirOf(member.player()), member, Member::over));
        return members;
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
        List<UUID> roster = roster(entrant);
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
        return new Side(entrant, lines, null, 0);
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
