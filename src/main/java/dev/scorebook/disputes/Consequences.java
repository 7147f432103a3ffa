package dev.scorebook.disputes;

import dev.scorebook.game.Scorecard;
import dev.scorebook.players.Player;
import dev.scorebook.rules.MoveId;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Timeline;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;

/** What a ruling does beyond its edits, which is easy to miss on a long sheet: a later visit that now busts, say. */
public final class Consequences {
    private Consequences() {}

    public static List<Phrase> of(Scorecard before, Scorecard after, Function<UUID, Player.Tag> tags) {
        Map<MoveId, Phrase> were = new HashMap<>();
        before.timeline().moves().forEach(step -> step.outcome().ifPresent(outcome -> were.put(step.id(), outcome)));
        List<Phrase> changes = new ArrayList<>();
        for (Timeline.Step step : after.timeline().moves()) {
            Optional<Phrase> was = Optional.ofNullable(were.get(step.id()));
            Optional<Phrase> now = step.outcome();
            if (!now.equals(was)) {
                changes.add(Phrase.of(
                        now.isPresent() ? "{0}, {1}: {2} is now {3}" : "{0}, {1}: {2} is no longer {3}",
                        now.isPresent() ? "{0}, {1}: {2}은(는) 이제 {3}입니다" : "{0}, {1}: {2}은(는) 더 이상 {3}이(가) 아닙니다",
                        tags.apply(after.players().get(step.move().seat())).name(),
                        step.place(),
                        step.plainly(),
                        now.or(() -> was).orElseThrow()));
            }
        }
        return changes;
    }
}
