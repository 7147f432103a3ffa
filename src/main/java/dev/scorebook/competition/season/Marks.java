package dev.scorebook.competition.season;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Which of a fixture's scores are disputed, and which were corrected: by a ruling, or by a void and a new entry. */
public record Marks(Map<CellAt, Set<Section.Mark>> cells) {

    public static Marks in(Season season, Fixture fixture) {
        Set<CompetitionEvent.GameLinked> counting = Set.copyOf(fixture.games());
        Map<CellAt, Set<Section.Mark>> cells = new HashMap<>();
        for (CompetitionEvent.GameLinked link :
                season.state().entriesOf(fixture.key()).links()) {
            Outcome game = season.facts().outcomeOf(link.game());
            // A false start that was abandoned corrects no score.
            Set<Section.Mark> marks = counting.contains(link)
                    ? of(game)
                    : game.results().stream().anyMatch(result -> result > 0)
                            ? Set.of(Section.Mark.CORRECTED)
                            : Set.of();
            for (Section.Mark mark : marks) {
                link.seats()
                        .forEach(seat -> cells.computeIfAbsent(
                                        new CellAt(seat.entrant(), seat.position(), link.slot()),
                                        first -> EnumSet.noneOf(Section.Mark.class))
                                .add(mark));
            }
        }
        return new Marks(cells);
    }

    static Set<Section.Mark> of(Outcome game) {
        Set<Section.Mark> marks = EnumSet.noneOf(Section.Mark.class);
        if (game.disputed()) {
            marks.add(Section.Mark.DISPUTED);
        }
        if (game.corrected()) {
            marks.add(Section.Mark.CORRECTED);
        }
        return marks;
    }

    public Set<Section.Mark> at(CellAt cell) {
        return cells.getOrDefault(cell, Set.of());
    }

    /** Of a sum of those cells. */
    public Set<Section.Mark> where(Predicate<CellAt> counted) {
        return cells.entrySet().stream()
                .filter(cell -> counted.test(cell.getKey()))
                .flatMap(cell -> cell.getValue().stream())
                .collect(Collectors.toSet());
    }
}
