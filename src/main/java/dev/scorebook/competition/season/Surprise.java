package dev.scorebook.competition.season;

import dev.scorebook.rules.Refusal;
import java.util.List;

/** Refuses a change that would move results, and came with no reason. Its cause is the refusal in words. */
public final class Surprise extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient List<Effect> effects;

    Surprise(Refusal refusal, List<Effect> effects) {
        super(refusal.getMessage(), refusal.about("reason"), false, false);
        this.effects = effects;
    }

    public List<Effect> effects() {
        return effects;
    }
}
