package dev.scorebook.kinds.dartboard;

import dev.scorebook.rules.Award;
import dev.scorebook.rules.Move;
import dev.scorebook.rules.Notation;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** What settles a leg, or who begins it, without a dart. Its {@code seat} is the one that was up. */
public sealed interface LegMove extends Award {
    /** From 1, counted through the sets. It is stored so that no ruling can slide a move into another leg. */
    int leg();

    /** @param winner any seat of the side */
    record LegAwarded(int seat, int leg, int winner) implements LegMove {}

    /** One leg of a result from a paper card. */
    record LegReported(int seat, int leg, int winner) implements LegMove, Bare {}

    /** @param first the seat that begins the leg */
    record FirstThrowGiven(int seat, int leg, int first) implements LegMove {}

    /** With those of a kind's own. */
    static Map<String, Class<? extends Move>> typesAnd(Map<String, Class<? extends Move>> own) {
        Map<String, Class<? extends Move>> types = new HashMap<>(own);
        types.putAll(Map.of(
                "LegAwarded",
                LegAwarded.class,
                "LegReported",
                LegReported.class,
                "FirstThrowGiven",
                FirstThrowGiven.class));
        return types;
    }

    static Optional<Move> read(String word, int seat, int leg) {
        if (word.contains("-") && word.matches("\\d+-\\d+")) {
            throw Refusal.illegalMove(
                    "a result such as {0} stands alone, before any move",
                    "{0} 같은 결과는 다른 기록 없이 그것만 적습니다", Phrase.quote(word));
        }
        if (!word.contains(":") || !word.matches("(WIN|FIRST):\\d+")) {
            return Optional.empty();
        }
        int named = Notation.number(word.substring(word.indexOf(':') + 1));
        return Optional.of(
                word.startsWith("WIN") ? new LegAwarded(seat, leg, named) : new FirstThrowGiven(seat, leg, named));
    }

    /** The seat that it gives the leg, or the throw, to. */
    @Override
    default int named() {
        return this instanceof LegAwarded awarded
                ? awarded.winner()
                : this instanceof LegReported reported ? reported.winner() : ((FirstThrowGiven) this).first();
    }

    default String notation() {
        return (this instanceof FirstThrowGiven ? "FIRST:" : "WIN:") + named();
    }

    default Phrase place() {
        if (this instanceof FirstThrowGiven) {
            return Phrase.of("leg {0}, first throw", "{0}레그 선공", leg());
        }
        return this instanceof LegReported
                ? Phrase.of("leg {0}, from the card", "{0}레그 결과", leg())
                : Phrase.of("leg {0}, throw at the bull", "{0}레그 불 던지기", leg());
    }

    @Override
    default Phrase deed() {
        if (this instanceof FirstThrowGiven) {
            return Phrase.of("throws first in leg {0}", "{0}레그 선공", leg());
        }
        return this instanceof LegReported
                ? Phrase.of("wins leg {0}", "{0}레그 승리", leg())
                : Phrase.of("wins leg {0} at the bull", "{0}레그 불 던지기로 승리", leg());
    }
}
