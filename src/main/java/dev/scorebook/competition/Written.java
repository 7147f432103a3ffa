package dev.scorebook.competition;

import dev.scorebook.competition.season.Decision;
import dev.scorebook.competition.season.Effect;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A competition after a write, or as it would be after one.
 *
 * @param effects of a dry run, and null otherwise
 * @param games what a dry run would write to games
 */
public record Written(NamedSeason named, @Nullable List<Effect> effects, List<Decision.GameChange> games) {

    /** With a name that a dry run has not stored, or that was stored after the events. */
    Written naming(UUID label, @Nullable String name) {
        Map<UUID, String> labels = new HashMap<>(named.labels());
        labels.compute(label, (same, was) -> name != null ? name : was);
        return new Written(new NamedSeason(named.season(), labels, named.tags()), effects, games);
    }
}
