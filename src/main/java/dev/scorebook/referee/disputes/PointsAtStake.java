package dev.scorebook.referee.disputes;

import dev.scorebook.game.Scorecard;
import dev.scorebook.rules.Language;
import dev.scorebook.rules.Phrase;
import io.swagger.v3.oas.annotations.media.Schema;
import java.math.BigDecimal;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What a game's result decides beyond the boards. Competitions know that, and disputes know no competition. */
public interface PointsAtStake {
    /** @param text the same in words */
    @Schema(name = "PointsChange")
    record Change(
            UUID competition,
            String fixture,
            int entrant,
            @Nullable BigDecimal before,
            @Nullable BigDecimal after,
            String text) {}

    /** Each side of a fixture whose points, place in a night, or way through a bracket, would change if the game stood as given. */
    List<Change> supposing(Scorecard game, Language language);

    /** What the game's event at that position did move, in words. */
    List<Phrase> movedBy(UUID game, long position);
}
