package dev.scorebook.kinds.bowling;

import java.util.ArrayList;
import java.util.List;

/**
 * Counted by rack, not by frame, so that the tenth frame's bonus balls count: {@code X7/} is a strike and a spare.
 *
 * @param clean 1 for a game with no open frame
 */
public record BowlingTally(
        int firstBalls,
        int firstBallPins,
        int strikes,
        int secondBalls,
        int spares,
        int strikeRun,
        int clean,
        int frames,
        int opens,
        int splits,
        int splitsMade,
        int singles,
        int singlesMade,
        List<LeaveReport.LeaveCount> leaves) {

    static BowlingTally of(List<Frame> frames) {
        int firstBalls = 0;
        int firstBallPins = 0;
        int strikes = 0;
        int secondBalls = 0;
        int spares = 0;
        int run = 0;
        int longestRun = 0;
        int opens = 0;
        int splits = 0;
        int splitsMade = 0;
        int singles = 0;
        int singlesMade = 0;
        List<LeaveReport.LeaveCount> leaves = new ArrayList<>();
        for (Frame frame : frames) {
            opens += frame.bonusBalls() == 0 ? 1 : 0;
            for (int ball = 0; ball < frame.balls().size(); ball++) {
                int pins = frame.pins(ball);
                if (frame.opensRack(ball)) {
                    firstBalls++;
                    firstBallPins += pins;
                    strikes += pins == Frame.PINS ? 1 : 0;
                    run = pins == Frame.PINS ? run + 1 : 0;
                    longestRun = Math.max(longestRun, run);
                } else {
                    secondBalls++;
                    BallRolled first = frame.balls().get(ball - 1);
                    int made = first.pins() + pins == Frame.PINS ? 1 : 0;
                    spares += made;
                    if (first.leftASplit()) {
                        splits++;
                        splitsMade += made;
                    }
                    if (first.pins() == Frame.PINS - 1) {
                        singles++;
                        singlesMade += made;
                    }
                    if (first.standing() != null) {
                        leaves.add(new LeaveReport.LeaveCount(Leave.named(first.standing()), 1, made));
                    }
                }
            }
        }
        boolean clean = frames.size() == Frame.LAST && opens == 0;
        return new BowlingTally(
                firstBalls,
                firstBallPins,
                strikes,
                secondBalls,
                spares,
                longestRun,
                clean ? 1 : 0,
                frames.size(),
                opens,
                splits,
                splitsMade,
                singles,
                singlesMade,
                leaves);
    }
}
