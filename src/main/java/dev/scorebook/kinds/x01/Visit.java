package dev.scorebook.kinds.x01;

import dev.scorebook.kinds.dartboard.Dart;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Trail;
import org.jspecify.annotations.Nullable;

/**
 * One player's turn at the board.
 *
 * @param darts those that count toward an average: three for a bust, however many were thrown
 * @param thrown the darts that were kept one by one
 * @param atAFinish how many of those were thrown when one dart could have won the leg
 * @param whole whether it was given as a total or as BUST, so that not all of its darts are known
 */
record Visit(Start start, int points, int darts, boolean bust, Trail<Dart> thrown, int atAFinish, boolean whole) {

    /**
     * @param number among the seat's visits of this leg, from 1
     * @param move the replay's number for its first move
     */
    record Start(int seat, int leg, int number, int move, int remaining) {}

    static Visit from(Start start) {
        return new Visit(start, 0, 0, false, Trail.empty(), 0, false);
    }

    int remaining() {
        return start.remaining() - points;
    }

    boolean checkedOut() {
        return remaining() == 0;
    }

    boolean isOver() {
        return darts == Dart.IN_A_VISIT || checkedOut();
    }

    Visit with(Dart dart, Format format) {
        int scored = format.needsDoubleIn(remaining()) && dart.times() != 2 ? 0 : dart.points();
        int left = remaining() - scored;
        int tries = atAFinish + (Checkouts.route(format, remaining(), 1).isEmpty() ? 0 : 1);
        Out out = format.outRule();
        return out.canLeave(left) || (left == 0 && out.allows(dart))
                ? new Visit(start, points + scored, darts + 1, false, thrown.with(dart), tries, false)
                : new Visit(start, 0, Dart.IN_A_VISIT, true, thrown.with(dart), tries, false);
    }

    /** @param finishDarts counts only if the total is what is left, which a ruling on an earlier visit can change */
    Visit totalling(int total, @Nullable Integer finishDarts, Format format) {
        if (darts > 0) {
            throw Refusal.illegalMove(
                    "this visit was begun dart by dart, so it cannot take the total {0}; give its other darts, such as S20 or MISS",
                    "다트를 하나씩 적기 시작한 라운드에는 합계({0})를 적을 수 없습니다. 남은 다트를 S20이나 MISS처럼 적으세요", total);
        }
        boolean doubleIn = format.needsDoubleIn(remaining());
        if (!Totals.canBeMade(total, doubleIn)) {
            throw doubleIn
                    ? Refusal.illegalMove(
                            "three darts cannot make {0}, starting on a double",
                            "더블로 시작해서 다트 세 개로 {0}점을 낼 수는 없습니다", total)
                    : Refusal.illegalMove("three darts cannot make {0}", "다트 세 개로 {0}점을 낼 수는 없습니다", total);
        }
        if (total == remaining()) {
            return finishedWith(finishDarts == null ? Dart.IN_A_VISIT : finishDarts, format);
        }
        return format.outRule().canLeave(remaining() - total)
                ? new Visit(start, total, Dart.IN_A_VISIT, false, thrown, 0, true)
                : busted();
    }

    Visit busted() {
        return new Visit(start, 0, Dart.IN_A_VISIT, true, thrown, atAFinish, true);
    }

    private Visit finishedWith(int used, Format format) {
        if (Checkouts.route(format, remaining(), used).isEmpty()) {
            throw Refusal.illegalMove(
                    "{0} cannot be finished with {1} ({2}); if the visit was a bust, write BUST",
                    "{0}점은 {1}로 끝낼 수 없습니다 ({2}). 버스트였다면 BUST라고 적으세요",
                    remaining(),
                    Phrase.of(used == 1 ? "one dart" : "{0} darts", "다트 {0}개", used),
                    format.outRule().title());
        }
        return new Visit(start, remaining(), used, false, thrown, 0, true);
    }
}
