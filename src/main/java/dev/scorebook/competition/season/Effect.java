package dev.scorebook.competition.season;

import dev.scorebook.rules.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A finished fixture whose points or winner a change would move.
 *
 * @param after null where a new draw or another result has left no such fixture
 */
public record Effect(Fixture before, @Nullable Fixture after, Phrase title) {

    /** In order of play. */
    public static List<Effect> between(Season before, Season after) {
        List<Effect> effects = new ArrayList<>();
        for (Fixture was : before.entered()) {
            Fixture is = was.hasResult() ? after.find(was.key()).orElse(null) : was;
            if (is == null
                    || !Objects.equals(was.winner(), is.winner())
                    || !halves(was).equals(halves(is))) {
                effects.add(new Effect(was, is, before.titleOf(was)));
            }
        }
        return effects;
    }

    private static List<@Nullable Integer> halves(Fixture fixture) {
        return fixture.sides().stream().<@Nullable Integer>map(Side::halves).toList();
    }
}
