package dev.scorebook.game;

import dev.scorebook.rules.Library;
import java.security.SecureRandom;
import java.util.UUID;
import java.util.random.RandomGenerator;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.stereotype.Component;

/** The chance and the texts that games are dealt from. */
@Component
public record Dealers(RandomGenerator random, Library library) {

    @Autowired
    Dealers(Library library) {
        this(new SecureRandom(), library);
    }

    /** @param firstSeq that of the command's first event */
    Dealing of(UUID game, int firstSeq) {
        return new Dealing(this, game, firstSeq);
    }
}
