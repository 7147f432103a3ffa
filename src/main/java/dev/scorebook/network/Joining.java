package dev.scorebook.network;

import dev.scorebook.rules.Phrase;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Whether phones can join just now, and where.
 *
 * @param origin null while they cannot
 * @param chosen the adapter that has that address
 * @param picked whether the admin picked it
 * @param arrived how many other devices have come to that address
 * @param trouble why the port could not be opened there
 */
public record Joining(
        Way way,
        boolean on,
        @Nullable String origin,
        List<Adapter> adapters,
        @Nullable Adapter chosen,
        boolean picked,
        int arrived,
        @Nullable Phrase trouble) {
    /** What decides whether they can. */
    public enum Way {
        /** The switch on the Admin page. */
        SWITCH,
        /** Nothing: whoever reached a demo would be its admin. */
        DEMO,
        /** {@code --host} names every address. */
        EVERYWHERE,
        /** The operator has named the one address. */
        NAMED
    }
}
