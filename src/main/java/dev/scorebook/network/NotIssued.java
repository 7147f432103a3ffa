package dev.scorebook.network;

import dev.scorebook.rules.Phrase;
import java.time.Instant;

/** Why no certificate was to be had. */
final class NotIssued extends Exception {
    private static final long serialVersionUID = 1L;

    private final transient Phrase why;
    private final Instant notBefore;

    NotIssued(Phrase why) {
        this(why, Instant.EPOCH);
    }

    /** @param notBefore when the authority wants to be asked again */
    NotIssued(Phrase why, Instant notBefore) {
        super(why.en());
        this.why = why;
        this.notBefore = notBefore;
    }

    Phrase why() {
        return why;
    }

    Instant notBefore() {
        return notBefore;
    }
}
