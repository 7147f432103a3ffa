package dev.scorebook.kinds.bowling;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** @param max the best score still possible */
public record BowlingSheet(List<FrameBox> frames, int max) {

    /**
     * @param marks each ball as a score sheet writes it
     * @param standing the pins that each ball left; null where it was only counted
     * @param type {@code strike}, {@code spare} or {@code open}; null while undecided
     * @param total the running total; like the bonus, null until it is known
     */
    public record FrameBox(
            List<Integer> balls,
            List<String> marks,
            List<@Nullable List<Integer>> standing,
            @Nullable String type,
            @Nullable Integer bonus,
            @Nullable Integer total) {
        /** Whether a ball is the first at its rack. */
        public boolean opensRack(int ball) {
            return ball == 0 || !opensRack(ball - 1) || balls.get(ball - 1) == Frame.PINS;
        }
    }

    /** What the next ball is rolled at, where it is a second ball and the pins are known. Otherwise empty. */
    public List<Integer> rack() {
        if (frames.isEmpty()) {
            return List.of();
        }
        FrameBox last = frames.get(frames.size() - 1);
        return last.opensRack(last.balls().size())
                ? List.of()
                : Objects.requireNonNullElse(last.standing().get(last.balls().size() - 1), List.of());
    }

    static BowlingSheet of(Line line) {
        List<FrameBox> boxes = new ArrayList<>();
        int running = 0;
        for (Line.Worth worth : line.worths()) {
            Frame frame = worth.frame();
            running += worth.pins() + worth.bonus();
            // Loops, since a rebuild draws every frame of every game.
            List<Integer> balls = new ArrayList<>(3);
            List<String> marks = new ArrayList<>(3);
            List<@Nullable List<Integer>> standing = new ArrayList<>(3);
            for (int ball = 0; ball < frame.balls().size(); ball++) {
                balls.add(frame.pins(ball));
                marks.add(frame.mark(ball));
                standing.add(frame.balls().get(ball).standing());
            }
            boxes.add(new FrameBox(
                    balls,
                    marks,
                    standing,
                    type(frame),
                    worth.settled() ? worth.bonus() : null,
                    worth.settled() ? running : null));
        }
        return new BowlingSheet(boxes, line.bestPossible());
    }

    private static @Nullable String type(Frame frame) {
        if (frame.isStrike()) {
            return "strike";
        }
        if (frame.isSpare()) {
            return "spare";
        }
        return frame.isComplete() ? "open" : null;
    }
}
