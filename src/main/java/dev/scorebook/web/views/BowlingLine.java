package dev.scorebook.web.views;

import dev.scorebook.kinds.bowling.BowlingSheet;
import dev.scorebook.kinds.bowling.BowlingSheet.FrameBox;
import java.util.List;
import java.util.stream.Collectors;

/** What can be read off one bowler's frames at a glance. */
public record BowlingLine(BowlingSheet sheet) {
    private static final int FRAMES = 10;
    private static final int PINS = 10;
    private static final int FRAMES_LATELY = 3;

    /** The frame that the next ball belongs to. */
    public int frame() {
        int begun = sheet.frames().size();
        return begun == FRAMES || (begun > 0 && sheet.frames().get(begun - 1).type() == null) ? begun : begun + 1;
    }

    /** How many pins the next ball is rolled at. */
    public int standing() {
        if (frame() > sheet.frames().size()) {
            return PINS;
        }
        FrameBox box = sheet.frames().get(frame() - 1);
        int rolled = box.balls().size();
        return box.opensRack(rolled) ? PINS : PINS - box.balls().get(rolled - 1);
    }

    public List<String> marks() {
        return sheet.frames().stream().flatMap(box -> box.marks().stream()).toList();
    }

    /** The last few frames, for a bowler who is waiting. */
    public String lately() {
        return sheet.frames().stream()
                .skip(Math.max(0, sheet.frames().size() - FRAMES_LATELY))
                .map(box -> String.join("", box.marks()).replace("S", ""))
                .collect(Collectors.joining(" "));
    }

    /** Up to the last ball. */
    public int strikesInARow() {
        int run = 0;
        for (String mark : marks()) {
            run = mark.equals("X") ? run + 1 : 0;
        }
        return run;
    }
}
