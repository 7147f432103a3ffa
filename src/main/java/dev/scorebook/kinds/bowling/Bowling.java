package dev.scorebook.kinds.bowling;

import dev.scorebook.rules.Board;
import dev.scorebook.rules.Dimension;
import dev.scorebook.rules.Feat;
import dev.scorebook.rules.Field;
import dev.scorebook.rules.Move;
import dev.scorebook.rules.Options;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Questions.Question;
import dev.scorebook.rules.Rules;
import dev.scorebook.rules.Scoresheet;
import dev.scorebook.rules.Stat;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Ten-pin bowling. */
public final class Bowling implements Rules {

    /** @param strikes {@code plain} or {@code padded}, for ball lists that read both ways; null refuses those */
    public record Lane(@Nullable String strikes) implements Setup {
        @Override
        public Play begin(int seats, Instant at) {
            return new BowlingGame(this, Collections.nCopies(seats, Line.EMPTY), 0);
        }
    }

    @Override
    public String kind() {
        return "bowling";
    }

    @Override
    public Phrase title() {
        return Phrase.of("Bowling", "볼링");
    }

    @Override
    public boolean allowsOutOfTurn() {
        return true;
    }

    @Override
    public Setup setUp(Options options) {
        return new Lane(options.choice("strikes", List.of("plain", "padded")).orElse(null));
    }

    @Override
    public Class<BowlingSheet> sheetType() {
        return BowlingSheet.class;
    }

    @Override
    public Map<String, Class<? extends Move>> moveTypes() {
        return Map.of("BallRolled", BallRolled.class, "TotalRecorded", TotalRecorded.class);
    }

    @Override
    public Optional<Scoresheet> scoresheet() {
        return Optional.of(new BowlingColumns());
    }

    @Override
    public List<Stat> stats() {
        return List.of(
                Stat.GAMES,
                Stat.BEST,
                Stat.AVERAGE,
                Stat.rate("strikeRate", Phrase.of("Strike rate", "스트라이크 비율"), "strikes", "firstBalls"),
                Stat.rate("spareRate", Phrase.of("Spare rate", "스페어 처리율"), "spares", "secondBalls"),
                Stat.sum("cleanGames", Phrase.of("Clean games", "올 커버 게임"), "clean"),
                Stat.average(
                        "firstBallAverage", Phrase.of("First-ball average", "초구 평균"), "firstBallPins", "firstBalls"),
                Stat.longest("longestStrikeRun", Phrase.of("Longest strike run", "최다 연속 스트라이크"), "strikeRun"),
                Stat.sum("splits", Phrase.of("Splits left", "스플릿 횟수"), "splits"),
                Stat.rate("splitRate", Phrase.of("Splits made", "스플릿 처리율"), "splitsMade", "splits"),
                Stat.rate("singlePinRate", Phrase.of("Single pins made", "싱글 핀 처리율"), "singlesMade", "singles"),
                Stat.rate("openRate", Phrase.of("Open frames", "오픈 비율"), "opens", "frames"));
    }

    @Override
    public Optional<Breakdown<?>> breakdown() {
        return Optional.of(new Breakdown<>(BowlingTally.class, LeaveReport::of));
    }

    @Override
    public List<Field> fields() {
        return BowlingQuestions.FIELDS;
    }

    @Override
    public List<Dimension> dimensions() {
        return BowlingQuestions.DIMENSIONS;
    }

    @Override
    public List<Question> questions() {
        return BowlingQuestions.USUAL;
    }

    @Override
    public List<Feat> feats() {
        return List.of(
                new Feat(Phrase.of("First 200", "첫 200점"), Stat.BEST.name(), 200),
                new Feat(Phrase.of("First 250", "첫 250점"), Stat.BEST.name(), 250),
                new Feat(Phrase.of("First 300", "첫 퍼펙트 게임"), Stat.BEST.name(), 300),
                new Feat(Phrase.of("First clean game", "첫 올 커버"), "cleanGames", 1));
    }

    @Override
    public List<Example> examples() {
        return List.of(
                new Example(Phrase.of("200 Club", "200 클럽"), "count(score >= 200)"),
                new Example(Phrase.of("Marks a game", "게임당 스트라이크와 스페어"), "avg(strikes + spares)"));
    }

    @Override
    public List<Board> boards() {
        return List.of(
                new Board("bowling-high", Phrase.of("Bowling: high game", "볼링 최고 점수"), Stat.BEST, 1),
                new Board("bowling-average", Phrase.of("Bowling: average", "볼링 에버리지"), Stat.AVERAGE, 3),
                Board.bestOf("bowling-series", Phrase.of("Bowling: high series", "볼링 3게임 합계"), Board.Scores.SERIES),
                Board.bestOf(
                        "bowling-handicap",
                        Phrase.of("Bowling: high game with handicap", "볼링 최고 점수 (핸디캡 포함)"),
                        Board.Scores.GAMES_WITH_HANDICAP),
                Board.bestOf(
                        "bowling-handicap-series",
                        Phrase.of("Bowling: high series with handicap", "볼링 3게임 합계 (핸디캡 포함)"),
                        Board.Scores.SERIES_WITH_HANDICAP));
    }
}
