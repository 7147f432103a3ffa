package dev.scorebook.kinds.bowling;

import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One bowler's game: the frames begun, or only a total.
 *
 * @param total set where the balls were not kept
 * @param finalScore null until it is finished. It is kept, because every ball and every view asks for it
 */
record Line(
        List<Frame> frames,
        @Nullable Integer total,
        @Nullable Integer finalScore) {
    static final Line EMPTY = new Line(List.of(), null, null);
    private static final int PERFECT = 300;
    private static final int MOST_BALLS = 21;
    private static final List<Frame> PERFECT_FRAMES = IntStream.rangeClosed(1, Frame.LAST)
            .mapToObj(number -> Frame.fresh(number).cleared())
            .toList();

    boolean isEmpty() {
        return frames.isEmpty() && total == null;
    }

    boolean isMidFrame() {
        return !frames.isEmpty() && !frames.get(frames.size() - 1).isComplete();
    }

    int framesDone() {
        return total != null ? Frame.LAST : frames.size() - (isMidFrame() ? 1 : 0);
    }

    boolean isFinished() {
        return finalScore != null;
    }

    /** The frame that the next ball belongs to. */
    Frame upNext() {
        if (isFinished()) {
            throw total == null
                    ? Refusal.Code.GAME_OVER.because(
                            "the tenth frame is complete, so there is no further ball", "10프레임이 끝나서 더 던질 수 없습니다")
                    : Refusal.Code.GAME_OVER.because("the game is already finished with a total", "이미 총점으로 끝난 게임입니다");
        }
        return isMidFrame() ? frames.get(frames.size() - 1) : Frame.fresh(frames.size() + 1);
    }

    Line roll(BallRolled ball) {
        Frame frame = upNext();
        Frame[] more = frames.toArray(new Frame[frame.number()]);
        try {
            more[more.length - 1] = frame.with(ball);
        } catch (Refusal refusal) {
            throw refusal.at(place(frame));
        }
        return of(Arrays.asList(more));
    }

    private static Line of(List<Frame> frames) {
        Line line = new Line(frames, null, null);
        return line.framesDone() == Frame.LAST ? new Line(frames, null, line.score()) : line;
    }

    Line totalOnly(int pins) {
        if (upNext().number() > 1 || !isEmpty()) {
            throw Refusal.illegalMove(
                    "a total cannot follow balls that were already rolled", "이미 투구가 기록되어 있어 총점만 적을 수 없습니다");
        }
        if (pins < 0 || pins > PERFECT) {
            throw Refusal.illegalMove("a total runs from 0 to 300", "총점은 0점부터 300점까지입니다");
        }
        return new Line(List.of(), pins, pins);
    }

    /** In marks, with a space between frames. */
    String written() {
        if (total != null) {
            return "total:" + total;
        }
        StringBuilder marks = new StringBuilder();
        for (Frame frame : frames) {
            marks.append(marks.isEmpty() ? "" : " ");
            for (int ball = 0; ball < frame.balls().size(); ball++) {
                marks.append(frame.notation(ball));
            }
        }
        return marks.toString();
    }

    static Phrase place(Frame frame) {
        return Phrase.of("frame {0}", "{0}프레임", frame.number());
    }

    /** The pins and bonuses earned so far. */
    int score() {
        if (finalScore != null) {
            return finalScore;
        }
        int[] rolled = rolled();
        int score = 0;
        int first = 0;
        for (Frame frame : frames) {
            score += sum(rolled, first, first + frame.ownBalls() + frame.bonusBalls());
            first += frame.ownBalls();
        }
        return score;
    }

    /** The score if every pin left to bowl at falls. */
    int bestPossible() {
        if (isFinished()) {
            return score();
        }
        Frame frame = upNext();
        List<Frame> best = new ArrayList<>(frames.subList(0, frame.number() - 1));
        best.add(frame.cleared());
        best.addAll(PERFECT_FRAMES.subList(frame.number(), Frame.LAST));
        return of(best).score();
    }

    /** @param settled whether every ball that counts toward the frame has been rolled */
    record Worth(Frame frame, int pins, int bonus, boolean settled) {}

    List<Worth> worths() {
        int[] rolled = rolled();
        List<Worth> worths = new ArrayList<>();
        int first = 0;
        for (Frame frame : frames) {
            int firstBonus = first + frame.ownBalls();
            int end = firstBonus + frame.bonusBalls();
            worths.add(new Worth(
                    frame, sum(rolled, first, firstBonus), sum(rolled, firstBonus, end), end <= rolled.length));
            first = firstBonus;
        }
        return worths;
    }

    private int[] rolled() {
        int[] rolled = new int[MOST_BALLS];
        int count = 0;
        for (Frame frame : frames) {
            for (int ball = 0; ball < frame.balls().size(); ball++) {
                rolled[count++] = frame.pins(ball);
            }
        }
        return Arrays.copyOf(rolled, count);
    }

    private static int sum(int[] rolled, int from, int to) {
        int sum = 0;
        for (int ball = from; ball < Math.min(to, rolled.length); ball++) {
            sum += rolled[ball];
        }
        return sum;
    }
}
