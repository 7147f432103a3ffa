package dev.scorebook.kinds.addition;

import dev.scorebook.rules.Board;
import dev.scorebook.rules.Field;
import dev.scorebook.rules.Move;
import dev.scorebook.rules.Options;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Rules;
import dev.scorebook.rules.Stat;
import dev.scorebook.rules.Trail;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** 덧셈왕: five numbers rain down, and the player answers with their sum. */
public final class Addition implements Rules {
    static final Pace CLASSIC = new Pace("classic", 3, 1300);
    private static final Pace CASUAL = new Pace("casual", 10, 1000);

    /** @param intervalMs between one number and the next */
    public record Pace(String preset, int lives, int intervalMs) implements Setup {
        @Override
        public Play begin(int seats, Instant at) {
            return new AdditionGame(this, Trail.empty(), 0, null, at, 0);
        }
    }

    public record NumbersDealt(int seat, List<Integer> numbers) implements Move.Dealt {}

    public record SumAnswered(int seat, long answer) implements Move {}

    @Override
    public String kind() {
        return "addition";
    }

    @Override
    public Phrase title() {
        return Phrase.of("Addition King", "덧셈왕");
    }

    @Override
    public int mostSeats() {
        return 1;
    }

    @Override
    public boolean allowsCorrections() {
        return false;
    }

    @Override
    public Setup setUp(Options options) {
        Pace preset = options.choice("preset", List.of(CLASSIC.preset(), CASUAL.preset()))
                        .filter(CASUAL.preset()::equals)
                        .isPresent()
                ? CASUAL
                : CLASSIC;
        return new Pace(
                preset.preset(),
                options.number("lives", 1, 99).orElse(preset.lives()),
                options.number("intervalMs", 20, 10_000).orElse(preset.intervalMs()));
    }

    @Override
    public Class<AdditionSheet> sheetType() {
        return AdditionSheet.class;
    }

    @Override
    public Map<String, Class<? extends Move>> moveTypes() {
        return Map.of("NumbersDealt", NumbersDealt.class, "SumAnswered", SumAnswered.class);
    }

    @Override
    public List<Stat> stats() {
        return List.of(
                Stat.GAMES,
                Stat.BEST,
                Stat.AVERAGE,
                Stat.rate("accuracy", Phrase.of("Accuracy", "정답률"), Stat.SCORE, "answers"),
                Stat.average("meanAnswerMs", Phrase.of("Time to answer (ms)", "평균 답변 시간(ms)"), "answerMs", "answers"));
    }

    @Override
    public List<Field> fields() {
        return List.of(
                Field.of("answers", "Answers given", "답한 횟수"),
                Field.of("answerMs", "Time for all answers (ms)", "답변 시간 합계(ms)"));
    }

    @Override
    public List<Board> boards() {
        return List.of(
                new Board("addition-level", Phrase.of("Addition King: levels cleared", "덧셈왕 최고 단계"), Stat.BEST, 1));
    }
}
