package dev.scorebook.kinds.dartboard;

import dev.scorebook.rules.Call;
import dev.scorebook.rules.Move;
import dev.scorebook.rules.Notation;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Stat;
import dev.scorebook.rules.Table;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A game at a dartboard: seats throw strictly in turn, and each word of notation is one move. */
public interface Throwing extends Play {
    Stat WINS = Stat.sum("wins", Phrase.of("Wins", "승리"), "wins");

    /** The seat whose turn it is, or was when the game ended. */
    int up();

    /** The move that a word stands for from here. */
    Move move(String word, int seat);

    @Override
    Throwing after(Move move, Instant at);

    @Override
    default List<Move> read(Call call) {
        List<String> words = Notation.groups(call.plainNotation());
        List<Move> moves = new ArrayList<>();
        Throwing game = this;
        for (String word : words) {
            try {
                Move move = game.move(word, Objects.requireNonNullElse(call.seat(), game.up()));
                game = game.after(move, Instant.EPOCH);
                moves.add(move);
            } catch (Refusal refusal) {
                throw words.size() == 1 ? refusal : refusal.at(Phrase.of("entry {0}", "{0}번째 입력", moves.size() + 1));
            }
        }
        return moves;
    }

    default void requireUnfinished() {
        if (finished()) {
            throw Refusal.Code.GAME_OVER.because("the game is already over", "게임이 이미 끝났습니다");
        }
    }

    /** This also keeps a ruling from putting one player's dart into another's hand. */
    default void requireUp(int seat) {
        if (seat != up()) {
            throw Table.outOfTurn(seat, up());
        }
    }

    /** 1 for beating someone, so neither for a draw nor for practising alone. */
    default int wins(int seat) {
        return wonBy(seat) ? 1 : 0;
    }
}
