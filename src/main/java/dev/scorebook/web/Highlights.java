package dev.scorebook.web;

import dev.scorebook.rules.Phrase;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a kind has to say of a finished game, beyond who won it.
 *
 * @param cry what is called out at the end
 * @param format what was played, where a kind has several
 * @param art the drawing behind the headline, {@code darts} or {@code bowling}
 * @param stats the names of those to compare the players by, the chief one first. More is better, but for a lowest
 * @param feats the best first
 * @param legs how each was won, where the kind can say
 */
public record Highlights(
        Phrase cry, @Nullable Phrase format, String art, List<String> stats, List<Phrase> feats, List<Phrase> legs) {
    public static final Phrase FINAL = Phrase.of("Final", "경기 종료");
    public static final Phrase GAME_SHOT = Phrase.of("Game shot!", "게임 샷!");
    public static final Highlights NONE = new Highlights(FINAL, null, "", List.of(), List.of(), List.of());

    /** A feat, after the name of whoever made it unless they played alone. */
    public static Phrase feat(List<String> names, int seat, Phrase feat) {
        return names.size() == 1 ? feat : Phrase.of("{0} · {1}", "{0} · {1}", feat, names.get(seat));
    }
}
