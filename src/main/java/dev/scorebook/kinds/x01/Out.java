package dev.scorebook.kinds.x01;

import dev.scorebook.kinds.dartboard.Dart;
import dev.scorebook.rules.Phrase;

/** What a leg's last dart has to be. */
enum Out {
    SINGLE,
    DOUBLE,
    /** A double or a treble. */
    MASTER;

    boolean allows(Dart last) {
        return switch (this) {
            case SINGLE -> last.times() >= 1;
            case DOUBLE -> last.times() == 2;
            case MASTER -> last.times() >= 2;
        };
    }

    /** Whether a leg can go on from this remainder. */
    boolean canLeave(int remaining) {
        return remaining >= (this == SINGLE ? 1 : 2);
    }

    Phrase title() {
        return switch (this) {
            case SINGLE -> Phrase.of("straight out", "오픈 아웃");
            case DOUBLE -> Phrase.of("double out", "더블 아웃");
            case MASTER -> Phrase.of("master out", "마스터 아웃");
        };
    }
}
