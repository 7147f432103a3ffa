package dev.scorebook.competition.season;

import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Rules;
import dev.scorebook.rules.Table;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The game that a slot takes.
 *
 * @param players on each side
 */
public record Match(String kind, Map<String, Object> options, int players) {
    /** Where there is no card: the competition's own game, for whole rosters. */
    static Match usualIn(CompetitionState state) {
        int players = state.rosterSizes().stream().findFirst().orElse(1);
        return new Match(state.created().kind(), state.created().options(), players);
    }

    public Rules rules() {
        return Kinds.named(kind);
    }

    /** With a game's own options over these. */
    Match with(@Nullable Map<String, Object> own) {
        return new Match(kind, rules().optionsOver(options, Entering.options(own)), players);
    }

    /** For one side against another. */
    Table table() {
        Table table = Table.of(kind, players > 1 ? rules().inTwoSides(options) : options, 2 * players);
        // Only now does a kind see how many there are.
        table.begin(Instant.EPOCH);
        return table;
    }
}
