package dev.scorebook.referee.audit;

import dev.scorebook.rules.Phrase;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Says what each event of one type of stream did, in words that a league secretary can read. */
public interface Narrator<S> {

    /** @param before null for the first event */
    Phrase tell(Object event, @Nullable S before, S after);

    /** Why, where the event says so. */
    default @Nullable String reason(Object event) {
        return null;
    }

    /** Empty for a stream that has no scores. */
    default List<Integer> scores(S state) {
        return List.of();
    }
}
