package dev.scorebook.competition;

import dev.scorebook.competition.season.Effect;
import dev.scorebook.competition.season.Fixture;
import dev.scorebook.competition.season.Side;
import dev.scorebook.rules.Language;
import io.swagger.v3.oas.annotations.media.Schema;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A finished fixture that a write would change, as the API shows it.
 *
 * @param before the sides' points, and likewise {@code after}. They are null in a knockout, and once it is no longer finished
 * @param entrants by side, with null for a bye
 */
@Schema(name = "FixtureEffect")
public record EffectView(
        String fixture,
        List<@Nullable BigDecimal> before,
        List<@Nullable BigDecimal> after,
        String title,
        List<@Nullable Integer> entrants,
        @Nullable Integer winnerBefore,
        @Nullable Integer winnerAfter) {

    public static List<EffectView> of(List<Effect> effects, Language language) {
        return effects.stream().map(effect -> of(effect, language)).toList();
    }

    EffectView reversed() {
        return new EffectView(
                fixture,
                /* before= */ after,
                /* after= */ before,
                title,
                entrants,
                /* winnerBefore= */ winnerAfter,
                /* winnerAfter= */ winnerBefore);
    }

    private static EffectView of(Effect effect, Language language) {
        Fixture before = effect.before();
        Fixture after = effect.after();
        return new EffectView(
                before.id(),
                points(before),
                after == null ? Collections.nCopies(before.sides().size(), null) : points(after),
                effect.title().in(language),
                before.sides().stream().<@Nullable Integer>map(Side::entrant).toList(),
                before.winner(),
                after == null ? null : after.winner());
    }

    private static List<@Nullable BigDecimal> points(Fixture fixture) {
        return fixture.sides().stream().<@Nullable BigDecimal>map(Side::points).toList();
    }
}
