package dev.scorebook.kinds.coins;

import dev.scorebook.rules.Board;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Dealer;
import dev.scorebook.rules.Move;
import dev.scorebook.rules.Options;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Rules;
import dev.scorebook.rules.Stat;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** A kind that only the tests have: call a coin, heads or tails, for some rounds. It needs nothing from shared code. */
public final class Coins implements Rules {

    public record Tossed(int seat, int face) implements Move.Dealt {}

    public record Called(int seat, int face) implements Move {}

    public record Rounds(int rounds) implements Setup {
        @Override
        public Play begin(int seats, Instant at) {
            return new Tossing(rounds, 0, 0, -1);
        }
    }

    public record Calls(int made, int right) {}

    private record Tossing(int rounds, int made, int right, int lying) implements Play {
        @Override
        public List<Move> read(Call call) {
            String called = call.plainNotation();
            if (!called.matches("[HT]")) {
                throw Refusal.badNotation("call H or T", "H나 T를 부르세요");
            }
            return List.of(new Called(0, "HT".indexOf(called)));
        }

        @Override
        public Play after(Move move, Instant at) {
            return move instanceof Tossed toss
                    ? new Tossing(rounds, made, right, toss.face())
                    : new Tossing(rounds, made + 1, right + (((Called) move).face() == lying ? 1 : 0), -1);
        }

        @Override
        public Optional<Move.Dealt> deal(Dealer dealer) {
            return lying < 0 && !finished() ? Optional.of(new Tossed(0, dealer.between(0, 1))) : Optional.empty();
        }

        @Override
        public int seats() {
            return 1;
        }

        @Override
        public OptionalInt next() {
            return made < rounds ? OptionalInt.of(0) : OptionalInt.empty();
        }

        @Override
        public int score(int seat) {
            return right;
        }

        @Override
        public Calls sheet(int seat) {
            return new Calls(made, right);
        }

        @Override
        public Calls tally(int seat) {
            return sheet(seat);
        }

        @Override
        public String notation(Move move) {
            return ((Called) move).face() == 0 ? "H" : "T";
        }

        @Override
        public Phrase place(Move move) {
            return Phrase.of("toss {0}", "{0}번째 동전", made + 1);
        }
    }

    private static final Stat LUCK = Stat.rate("luck", Phrase.of("Luck", "운"), "right", "made");

    @Override
    public String kind() {
        return "coins";
    }

    @Override
    public Phrase title() {
        return Phrase.of("Coins", "동전");
    }

    @Override
    public int mostSeats() {
        return 1;
    }

    @Override
    public Setup setUp(Options options) {
        return new Rounds(options.number("rounds", 1, 9).orElse(3));
    }

    @Override
    public Class<Rounds> setupType() {
        return Rounds.class;
    }

    @Override
    public Map<String, Class<? extends Move>> moveTypes() {
        return Map.of("CoinTossed", Tossed.class, "CoinCalled", Called.class);
    }

    @Override
    public List<Stat> stats() {
        return List.of(Stat.GAMES, LUCK);
    }

    @Override
    public Stat form() {
        return LUCK;
    }

    @Override
    public List<Stat> summary() {
        return stats();
    }

    @Override
    public List<Board> boards() {
        return List.of(new Board("coins-luck", Phrase.of("Coins: luck", "동전 운"), LUCK, 1));
    }
}
