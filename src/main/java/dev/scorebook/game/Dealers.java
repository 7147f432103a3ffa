package dev.scorebook.game;

import dev.scorebook.rules.Library;
import java.util.UUID;
import java.util.random.RandomGenerator;

/** The chance and the texts that games are dealt from. */
public record Dealers(RandomGenerator random, Library library) {

    /** @param firstSeq that of the command's first event */
    Dealing of(UUID game, int firstSeq) {
        return new Dealing(this, game, firstSeq);
    }
}
