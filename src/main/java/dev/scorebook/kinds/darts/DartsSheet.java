package dev.scorebook.kinds.darts;

import dev.scorebook.rules.Named;
import java.util.List;

/** One player's throws. */
public record DartsSheet(@Named("throws") List<Throw> thrown) {

    /** @param points after all prizes so far */
    public record Throw(String notation, int points) {}
}
