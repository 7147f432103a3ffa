package dev.scorebook.game;

import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.rules.Language;
import dev.scorebook.rules.Timeline;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One move that counts.
 *
 * @param event the {@code seq} of the event that brought it
 * @param scores every seat's, after it
 */
public record ReplayStep(
        int move, int seat, String notation, String place, Instant at, int event, List<Integer> scores) {

    public static Page<ReplayStep> page(Scorecard card, Paging paging, Language language) {
        List<Timeline.Step> moves = card.timeline().moves();
        return paging.slice(IntStream.range(0, moves.size()).boxed().toList()).map(index -> {
            Timeline.Step step = moves.get(index);
            return new ReplayStep(
                    index + 1,
                    step.move().seat(),
                    step.notation(),
                    step.place().in(language),
                    step.at(),
                    step.id().event(),
                    step.after().scores());
        });
    }
}
