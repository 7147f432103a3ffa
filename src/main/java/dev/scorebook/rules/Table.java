package dev.scorebook.rules;

import java.time.Instant;
import java.util.List;
import java.util.Map;

/** A kind of game with its options and seats settled, and the checks that every kind shares. */
public record Table(Rules rules, Rules.Setup setup, int seats) {

    public static Table of(String kind, Map<String, ?> given, int seats) {
        return of(Kinds.named(kind), given, seats);
    }

    public static Table of(Rules rules, Map<String, ?> given, int seats) {
        String kind = rules.kind();
        if (seats < 1 || seats > rules.mostSeats()) {
            Phrase allowed = rules.mostSeats() == 1
                    ? Phrase.of("one player", "1명")
                    : Phrase.of("1 to {0} players", "1~{0}명", rules.mostSeats());
            throw Refusal.badRequest("{0} takes {1}, not {2}", "{0} 게임은 {1}이 합니다. 받은 인원: {2}명", kind, allowed, seats)
                    .about("players");
        }
        Options options = new Options(given);
        Rules.Setup setup = rules.setUp(options);
        options.refuseUnknown(kind);
        return new Table(rules, setup, seats);
    }

    public Play begin(Instant at) {
        return setup.begin(seats, at);
    }

    /** Reads a call made during play, when turns count. */
    public List<Move> read(Play play, Call call, Instant at) {
        Integer named = call.seat();
        if (named != null) {
            requireSeat(named);
        }
        if (play.finished()) {
            throw Refusal.Code.GAME_OVER.because("the game is over", "이미 끝난 게임입니다");
        }
        List<Move> moves = call.reading(() -> play.read(call));
        if (named != null && !rules.allowsOutOfTurn()) {
            requireInTurn(play, moves, at);
        }
        return moves;
    }

    public void requireSeat(int seat) {
        if (seat < 0 || seat >= seats) {
            throw Refusal.badRequest("there is no {0}{1}", "{0}은(는) 없습니다{1}", Wording.seat(seat), seatsUpTo(seats - 1))
                    .about("seat");
        }
    }

    public static Wording seatsUpTo(int last) {
        return Wording.aside("; this game has seats 0 to {0}", ". 이 게임의 자리는 0번부터 {0}번까지입니다", last);
    }

    public static Refusal outOfTurn(int seat, int due) {
        return Refusal.illegalMove(
                "it is {1}'s turn, not {0}'s", "{0} 차례가 아니라 {1} 차례입니다", Wording.seat(seat), Wording.seat(due));
    }

    /** The game after a call, with nothing stored. */
    public Play after(Play play, Call call, Instant at) {
        Play reached = play;
        for (Move move : read(play, call, at)) {
            Play before = reached;
            reached = call.reading(() -> before.after(move, at));
        }
        return reached;
    }

    private static void requireInTurn(Play from, List<Move> moves, Instant at) {
        Play play = from;
        for (Move move : moves) {
            int due = play.next().orElse(move.seat());
            if (due != move.seat()) {
                throw outOfTurn(move.seat(), due);
            }
            play = play.after(move, at);
        }
    }
}
