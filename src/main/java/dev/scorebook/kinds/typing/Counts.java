package dev.scorebook.kinds.typing;

import org.jspecify.annotations.Nullable;

/** The keys and the time of some lines. */
public record Counts(int correct, int errors, int erased, long elapsedMs) {
    static final Counts NONE = new Counts(0, 0, 0, 0);
    private static final double MINUTE_MS = 60_000;

    Counts plus(Counts more) {
        return new Counts(
                correct + more.correct, errors + more.errors, erased + more.erased, elapsedMs + more.elapsedMs);
    }

    /** Correct keys a minute (타/분). Where no time passed there is no speed. */
    public @Nullable Double kpm() {
        return elapsedMs == 0 ? null : correct * MINUTE_MS / elapsedMs;
    }

    public int score() {
        return elapsedMs == 0 ? 0 : (int) Math.min(Integer.MAX_VALUE, correct * (long) MINUTE_MS / elapsedMs);
    }

    /** Every key that accuracy counts against: those left wrong, and those erased. */
    public int mistakes() {
        return errors + erased;
    }

    int pressed() {
        return correct + mistakes();
    }

    public @Nullable Double accuracy() {
        return pressed() == 0 ? null : (double) correct / pressed();
    }
}
