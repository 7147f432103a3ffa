package dev.scorebook.competition.season;

import dev.scorebook.rules.Options;
import dev.scorebook.rules.Phrase;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The shape of a knockout. The rules, the form, the table and the picture all follow from one of these. */
public interface Elimination {
    /** The first is the default. */
    static List<Elimination> all() {
        return List.of(new SingleElimination(), new DoubleElimination(), new Stepladder());
    }

    static Elimination named(@Nullable String id) {
        List<String> ids = all().stream().map(Elimination::id).toList();
        return all().get(id == null ? 0 : ids.indexOf(Options.oneOf("elimination", id, ids)));
    }

    /** It is stored, so it never changes. */
    String id();

    Phrase title();

    /** Adds its fixtures to an empty bracket. */
    void lay(Bracket bracket, int entrants);

    /** The losses that put an entrant out. */
    default int lives() {
        return 1;
    }

    /** Whether two losers come out of the round before the final, who could play for third place. */
    default boolean hasSemiFinals() {
        return false;
    }

    /** The seeds from the top of its bracket to the bottom, byes too. Empty where it is not one of two halves. */
    default List<Integer> seedsFromTheTop(int entrants) {
        return List.of();
    }

    /** Refuses a field that it cannot be played with. */
    default void requireEntrants(int entrants) {}

    /** Whether the results so far call for a fixture. */
    default boolean isPlayed(FixtureId fixture, Map<FixtureId, Fixture> earlier) {
        return true;
    }
}
