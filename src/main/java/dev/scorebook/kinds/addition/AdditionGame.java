package dev.scorebook.kinds.addition;

import dev.scorebook.rules.Call;
import dev.scorebook.rules.Dealer;
import dev.scorebook.rules.Move;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Trail;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** @param answerMs the time taken over all answers, each from the moment that its numbers had fallen */
record AdditionGame(
        Addition.Pace pace,
        Trail<AdditionSheet.Round> rounds,
        int cleared,
        @Nullable List<Integer> numbers,
        Instant dealtAt,
        long answerMs)
        implements Play {
    private static final int NUMBERS = 5;
    private static final List<Range> LEVELS = List.of(
            new Range(0, 5),
            new Range(5, 10),
            new Range(5, 20),
            new Range(10, 20),
            new Range(10, 30),
            new Range(20, 30),
            new Range(30, 40),
            new Range(35, 50),
            new Range(50, 70),
            new Range(70, 200));

    private record Range(int least, int most) {}

    public record Tally(int answers, long answerMs) {}

    @Override
    public List<Move> read(Call call) {
        String answer = call.plainNotation();
        if (!answer.matches("\\d{1,15}")) {
            throw Refusal.badNotation(
                    "{0} is not a whole number of up to 15 digits", "{0}은(는) 15자리 이내의 정수가 아닙니다", Phrase.quote(answer));
        }
        return List.of(new Addition.SumAnswered(0, Long.parseLong(answer)));
    }

    @Override
    public Optional<Move.Dealt> deal(Dealer dealer) {
        if (numbers != null || finished()) {
            return Optional.empty();
        }
        Range range = LEVELS.get(cleared);
        return Optional.of(new Addition.NumbersDealt(
                0,
                Stream.generate(() -> dealer.between(range.least(), range.most()))
                        .limit(NUMBERS)
                        .toList()));
    }

    @Override
    public Play after(Move move, Instant at) {
        if (move instanceof Addition.NumbersDealt dealt) {
            return new AdditionGame(pace, rounds, cleared, dealt.numbers(), at, answerMs);
        }
        if (numbers == null) {
            throw Refusal.Code.GAME_OVER.because("there are no numbers to add", "더할 숫자가 없습니다");
        }
        long thoughtMs = Duration.between(dealtAt, at).toMillis() - (long) NUMBERS * pace.intervalMs();
        if (thoughtMs < 0) {
            throw Refusal.Code.TOO_EARLY.because(
                    "the numbers are still falling; answer in {0} ms", "숫자가 아직 떨어지고 있습니다. {0} ms 뒤에 답하세요", -thoughtMs);
        }
        long answer = ((Addition.SumAnswered) move).answer();
        boolean right = answer == numbers.stream().mapToInt(Integer::intValue).sum();
        return new AdditionGame(
                pace,
                rounds.with(new AdditionSheet.Round(level(), numbers, answer, right)),
                cleared + (right ? 1 : 0),
                null,
                dealtAt,
                answerMs + thoughtMs);
    }

    private int level() {
        return Math.min(cleared + 1, LEVELS.size());
    }

    private int lives() {
        return pace.lives() - (rounds.size() - cleared);
    }

    @Override
    public int seats() {
        return 1;
    }

    @Override
    public OptionalInt next() {
        return cleared < LEVELS.size() && lives() > 0 ? OptionalInt.of(0) : OptionalInt.empty();
    }

    @Override
    public int score(int seat) {
        return cleared;
    }

    @Override
    public boolean ranked() {
        return finished() && pace.equals(Addition.CLASSIC);
    }

    @Override
    public AdditionSheet sheet(int seat) {
        return new AdditionSheet(level(), lives(), pace.intervalMs(), numbers, rounds.toList(), ranked());
    }

    @Override
    public Tally tally(int seat) {
        return new Tally(rounds.size(), answerMs);
    }

    @Override
    public String notation(Move move) {
        return String.valueOf(((Addition.SumAnswered) move).answer());
    }

    @Override
    public Phrase place(Move move) {
        return Phrase.of("level {0}", "{0}단계", level());
    }
}
