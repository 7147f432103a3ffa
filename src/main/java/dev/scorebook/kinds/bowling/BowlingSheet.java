package dev.scorebook.kinds.bowling;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** @param max the best score still possible */
public record BowlingSheet(List<FrameBox> frames, int max) {

    /**
     * @param marks each ball as a score sheet writes it
     * @param type {@code strike}, {@code spare} or {@code open}; null while undecided
     * @param total the running total; like the bonus, null until it is known
     */
    public record FrameBox(
            List<Integer> balls,
            List<String> marks,
            @Nullable String type,
            @Nullable Integer bonus,
            @Nullable Integer total) {}

    static BowlingSheet of(Line line) {
        List<FrameBox> boxes = new ArrayList<>();
        int running = 0;
        for (Line.Worth worth : line.worths()) {
            Frame frame = worth.frame();
            running += worth.pins() + worth.bonus();
            // Loops, since a rebuild draws every frame of every game.
            List<Integer> balls = new ArrayList<>(3);
            List<String> marks = new ArrayList<>(3);
            for (int ball = 0; ball < frame.balls().size(); ball++) {
                balls.add(frame.pins(ball));
                marks.add(frame.mark(ball));
            }
            boxes.add(new FrameBox(
                    balls,
                    marks,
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
