package dev.scorebook.rules;

/** A move that gives something to the seat that it names, whoever was up. People speak of it by that seat. */
public interface Award extends Move {
    int named();

    /** What the named player does by it, such as "throws first in leg 2". */
    Phrase deed();

    /** The seat that a move is about. */
    static int seatOf(Move move) {
        return move instanceof Award award ? award.named() : move.seat();
    }
}
