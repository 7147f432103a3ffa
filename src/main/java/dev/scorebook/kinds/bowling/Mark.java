package dev.scorebook.kinds.bowling;

import dev.scorebook.rules.Move;
import dev.scorebook.rules.Refusal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One thing written on a sheet. What it means depends on the rack: a {@code /} is however many pins stood. */
record Mark(Sign sign, int number, boolean split, @Nullable List<Integer> standing) {
    Mark(Sign sign, int number, boolean split) {
        this(sign, number, split, null);
    }

    enum Sign {
        PINS,
        STRIKE,
        SPARE,
        FOUL,
        TOTAL
    }

    static Mark pins(int pins) {
        return new Mark(Sign.PINS, pins, false);
    }

    Move on(Line line, int seat) {
        if (sign == Sign.TOTAL) {
            return new TotalRecorded(seat, number);
        }
        Frame frame = line.upNext();
        try {
            int pins = pinsAt(frame);
            return new BallRolled(seat, pins, sign == Sign.FOUL, split && pins < Frame.PINS - 1, standing);
        } catch (Refusal refusal) {
            throw refusal.at(Line.place(frame));
        }
    }

    private int pinsAt(Frame frame) {
        if (split && (!frame.atFullRack() || sign != Sign.PINS || List.of().equals(standing))) {
            throw Refusal.illegalMove("S marks a first ball that leaves pins standing", "S는 핀이 남은 첫 투구 앞에만 적습니다");
        }
        if (standing != null) {
            frame.requireCouldLeave(standing, frame.standing() - standing.size());
            return frame.standing() - standing.size();
        }
        if (sign == Sign.SPARE && frame.atFullRack()) {
            throw Refusal.illegalMove("a spare (/) cannot be the first ball at a rack", "첫 투구는 스페어(/)가 될 수 없습니다");
        }
        // In the tenth frame people write X for any ten pins, also after a miss. It still scores as a spare.
        boolean tenInTheTenth = frame.number() == Frame.LAST && frame.standing() == Frame.PINS;
        if (sign == Sign.STRIKE && !frame.atFullRack() && !tenInTheTenth) {
            throw Refusal.illegalMove(
                    "a strike (X) must be the first ball at a rack; clearing it with the second is a spare (/)",
                    "스트라이크(X)는 첫 투구여야 합니다. 두 번째 투구로 다 쓰러뜨리면 스페어(/)입니다");
        }
        return sign == Sign.STRIKE || sign == Sign.SPARE ? frame.standing() : number;
    }
}
