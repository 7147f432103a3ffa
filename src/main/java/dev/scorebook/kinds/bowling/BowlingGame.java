package dev.scorebook.kinds.bowling;

import dev.scorebook.rules.Call;
import dev.scorebook.rules.Move;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Wording;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** Every bowler's line, and whose turn it is. */
record BowlingGame(Bowling.Lane lane, List<Line> lines, int lastUp) implements Play {

    @Override
    public List<Move> read(Call call) {
        Integer named = call.seat();
        boolean wholeGame = named != null
                ? lines.get(named).isEmpty()
                : lines.size() == 1 && lines.get(0).isEmpty();
        List<Move> moves = new ArrayList<>();
        BowlingGame game = this;
        for (Mark mark : BowlingNotation.read(call.plainNotation(), wholeGame, lane.strikes())) {
            int seat = named != null ? named : game.next().orElse(game.lastUp);
            Move move;
            try {
                move = mark.on(game.lines.get(seat), seat);
            } catch (Refusal refusal) {
                throw atSeat(refusal, seat);
            }
            game = game.with(move);
            moves.add(move);
        }
        return moves;
    }

    @Override
    public Play after(Move move, Instant at) {
        return with(move);
    }

    private BowlingGame with(Move move) {
        List<Line> after = new ArrayList<>(lines);
        Line line = lines.get(move.seat());
        try {
            after.set(
                    move.seat(),
                    move instanceof TotalRecorded total ? line.totalOnly(total.total()) : line.roll((BallRolled) move));
        } catch (Refusal refusal) {
            throw atSeat(refusal, move.seat());
        }
        return new BowlingGame(lane, after, move.seat());
    }

    private Refusal atSeat(Refusal refusal, int seat) {
        return lines.size() == 1
                ? refusal.aboutSeat(seat)
                : refusal.code().because("{0}: {1}", "{0}: {1}", Wording.seat(seat), refusal.wording());
    }

    @Override
    public int seats() {
        return lines.size();
    }

    /** Whoever is in the middle of a frame finishes it. Then the first of those who are furthest behind is up. */
    @Override
    public OptionalInt next() {
        if (lines.get(lastUp).isMidFrame()) {
            return OptionalInt.of(lastUp);
        }
        int up = 0;
        for (int seat = 0; seat < lines.size(); seat++) {
            if (lines.get(seat).isMidFrame()) {
                return OptionalInt.of(seat);
            }
            up = lines.get(seat).framesDone() < lines.get(up).framesDone() ? seat : up;
        }
        return lines.get(up).isFinished() ? OptionalInt.empty() : OptionalInt.of(up);
    }

    @Override
    public boolean finished() {
        for (Line line : lines) {
            if (!line.isFinished()) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int score(int seat) {
        return lines.get(seat).score();
    }

    @Override
    public BowlingSheet sheet(int seat) {
        return BowlingSheet.of(lines.get(seat));
    }

    @Override
    public BowlingTally tally(int seat) {
        return BowlingTally.of(lines.get(seat).frames());
    }

    @Override
    public String notation(Move move) {
        if (move instanceof TotalRecorded total) {
            return "total:" + total.total();
        }
        Frame frame = lines.get(move.seat()).upNext();
        return frame.with((BallRolled) move).notation(frame.balls().size());
    }

    @Override
    public boolean isRelative(Move move) {
        return notation(move).equals("/")
                || (move instanceof BallRolled ball
                        && ball.standing() != null
                        && !lines.get(move.seat()).upNext().atFullRack());
    }

    /** A bare 131 would read as three balls, and turn a finished game into a scrap of one. */
    @Override
    public void requireFitToReplace(Move old, List<Move> moves) {
        BowlingGame game = this;
        for (Move move : moves) {
            game = game.with(move);
        }
        if (old instanceof TotalRecorded
                && !moves.isEmpty()
                && !game.lines.get(old.seat()).isFinished()) {
            throw Refusal.illegalMove(
                    "a total is replaced by another, written as total:131, or by a whole game",
                    "총점은 total:131처럼 적은 다른 총점이나 온전한 한 게임으로만 바꿀 수 있습니다");
        }
    }

    @Override
    public String written(int seat) {
        return lines.get(seat).written();
    }

    @Override
    public String plainly(Move move) {
        if (move instanceof BallRolled ball) {
            return ball.foul()
                    ? "F"
                    : ball.pins() + (ball.standing() == null ? "" : " [" + Leave.named(ball.standing()) + "]");
        }
        return String.valueOf(((TotalRecorded) move).total());
    }

    @Override
    public Phrase place(Move move) {
        if (move instanceof TotalRecorded) {
            return Phrase.of("whole game", "게임 전체");
        }
        Frame frame = lines.get(move.seat()).upNext();
        return Phrase.of(
                "frame {0}, ball {1}",
                "{0}프레임 {1}구", frame.number(), frame.balls().size() + 1);
    }
}
