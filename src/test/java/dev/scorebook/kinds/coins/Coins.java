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

/** A kind that only the tests have: call a coin, heads or tails, for some rounds. It needs nothing from shared code. A right call was worth 10 under version 1 of its rules, and is now worth 1. */
public record Coins(int version) implements Rules {
    public Coins() {
        this(2);
    }

    public record Tossed(int seat, int face) implements Move.Dealt {}

    public record Called(int seat, int face) implements Move {}

    public record Rounds(int rounds) implements Setup {
        @Override
        public Play begin(int seats, Instant at) {
            return new Tossing(1, rounds, 0, 0, -1);
        }
    }

    public record FirstRounds(int rounds) implements Setup {
        @Override
        public Play begin(int seats, Instant at) {
            return new Tossing(10, rounds, 0, 0, -1);
        }
    }

    public record Calls(int made, int right) {}

    private record Tossing(int worth, int rounds, int made, int right, int lying) implements Play {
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
                    ? new Tossing(worth, rounds, made, right, toss.face())
                    : new Tossing(worth, rounds, made + 1, right + (((Called) move).face() == lying ? 1 : 0), -1);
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
            return right * worth;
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
        int rounds = options.number("rounds", 1, 9).orElse(3);
        return version == 1 ? new FirstRounds(rounds) : new Rounds(rounds);
    }

    @Override
    public Class<? extends Setup> setupType() {
        return version == 1 ? FirstRounds.class : Rounds.class;
    }

    @Override
    public Rules earlier(int than) {
        return new Coins(than);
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
