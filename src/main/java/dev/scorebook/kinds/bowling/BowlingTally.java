package dev.scorebook.kinds.bowling;

/**
 * Counted by rack, not by frame, so that the tenth frame's bonus balls count: {@code X7/} is a strike and a spare.
 *
 * @param clean 1 for a game with no open frame
 */
public record BowlingTally(
        int firstBalls, int firstBallPins, int strikes, int secondBalls, int spares, int strikeRun, int clean) {

    static BowlingTally of(Line line) {
        int firstBalls = 0;
        int firstBallPins = 0;
        int strikes = 0;
        int secondBalls = 0;
        int spares = 0;
        int run = 0;
        int longestRun = 0;
        for (Frame frame : line.frames()) {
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
                    spares += frame.pins(ball - 1) + pins == Frame.PINS ? 1 : 0;
                }
            }
        }
        boolean clean =
                line.frames().size() == Frame.LAST && line.frames().stream().allMatch(frame -> frame.bonusBalls() > 0);
        return new BowlingTally(firstBalls, firstBallPins, strikes, secondBalls, spares, longestRun, clean ? 1 : 0);
    }
}
