package dev.scorebook.kinds.bowling;

import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import java.util.ArrayList;
import java.util.List;

/** The balls of one frame. The tenth holds its bonus balls too. */
record Frame(int number, List<BallRolled> balls) {
    static final int PINS = 10;
    static final int LAST = 10;

    static Frame fresh(int number) {
        return new Frame(number, List.of());
    }

    Frame with(BallRolled ball) {
        if (ball.pins() < 0 || ball.pins() > standing()) {
            throw atFullRack()
                    ? Refusal.illegalMove("a ball cannot take {0} pins", "한 번에 {0}핀을 쓰러뜨릴 수 없습니다", ball.pins())
                    : Refusal.illegalMove(
                            "{0} + {1} is more than 10 pins",
                            "{0} + {1}은(는) 10핀을 넘습니다", PINS - standing(), ball.pins());
        }
        if (ball.standing() != null) {
            requireCouldLeave(ball.standing(), ball.pins());
        }
        List<BallRolled> more = new ArrayList<>(balls);
        more.add(ball);
        return new Frame(number, more);
    }

    void requireCouldLeave(List<Integer> left, int taken) {
        List<Integer> stood = atFullRack() ? null : balls.get(balls.size() - 1).standing();
        if (taken < 0 || taken + left.size() != standing() || (stood != null && !stood.containsAll(left))) {
            throw Refusal.illegalMove(
                    "a ball cannot leave [{0}] when what stood was {1}",
                    "남아 있던 핀이 {1}인데 [{0}]이(가) 남을 수는 없습니다",
                    Leave.named(left),
                    stood != null
                            ? Phrase.plain("[" + Leave.named(stood) + "]")
                            : Phrase.of("{0} pins", "{0}개", standing()));
        }
    }

    /** Like {@link #mark}, but with the pins where they are known, so that it reads back whole. */
    String notation(int ball) {
        BallRolled rolled = balls.get(ball);
        return rolled.standing() == null
                ? mark(ball)
                : (rolled.markedSplit() ? "S[" : "[") + Leave.named(rolled.standing()) + "]";
    }

    /** Completed with balls that take every pin. */
    Frame cleared() {
        return isComplete()
                ? this
                : with(new BallRolled(0, standing(), false, false)).cleared();
    }

    /** Whether the next ball is the first at its rack. After a miss all ten stand, but the rack is not fresh. */
    boolean atFullRack() {
        return opensRack(balls.size());
    }

    boolean opensRack(int ball) {
        return ball == 0 || !opensRack(ball - 1) || pins(ball - 1) == PINS;
    }

    int standing() {
        return atFullRack() ? PINS : PINS - pins(balls.size() - 1);
    }

    boolean isStrike() {
        return !balls.isEmpty() && pins(0) == PINS;
    }

    boolean isSpare() {
        return balls.size() > 1 && !isStrike() && pins(0) + pins(1) == PINS;
    }

    /** How many later balls count again toward this frame. */
    int bonusBalls() {
        if (isStrike()) {
            return 2;
        }
        return isSpare() ? 1 : 0;
    }

    /** The balls that are the frame's own, as against its bonus. */
    int ownBalls() {
        return isStrike() ? 1 : 2;
    }

    boolean isComplete() {
        return balls.size() == ownBalls() + (number == LAST ? bonusBalls() : 0);
    }

    int pins(int ball) {
        return balls.get(ball).pins();
    }

    /** How a ball is written on a score sheet. */
    String mark(int ball) {
        BallRolled rolled = balls.get(ball);
        if (rolled.foul()) {
            return "F";
        }
        if (opensRack(ball) ? rolled.pins() == PINS : pins(ball - 1) + rolled.pins() == PINS) {
            return opensRack(ball) ? "X" : "/";
        }
        return (opensRack(ball) && rolled.leftASplit() ? "S" : "")
                + (rolled.pins() == 0 ? "-" : String.valueOf(rolled.pins()));
    }
}
