package dev.scorebook.kinds.bowling;

import dev.scorebook.rules.Dimension;
import dev.scorebook.rules.Field;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Questions.Question;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What bowlers ask about their games. */
final class BowlingQuestions {
    private static final List<String> OF_FRAMES =
            List.of("strikeRate", "spareRate", "firstBallAverage", "splits", "splitRate", "singlePinRate", "openRate");
    private static final List<String> ENDINGS = List.of("strike", "spare", "open");

    static final List<Field> FIELDS = Stream.of(
                    Field.of("strikes", "Strikes", "스트라이크"),
                    Field.of("spares", "Spares", "스페어"),
                    Field.of("opens", "Open frames", "오픈 프레임"),
                    Field.of("clean", "1 for a clean game, else 0", "올 커버면 1, 아니면 0"),
                    Field.of("strikeRun", "Longest strike run", "최다 연속 스트라이크"),
                    Field.of("frames", "Frames", "프레임 수"),
                    Field.of("firstBalls", "First balls", "초구 수"),
                    Field.of("firstBallPins", "Pins with first balls", "초구로 쓰러뜨린 핀"),
                    Field.of("secondBalls", "Tries at a spare", "스페어 시도"),
                    Field.of("splits", "Splits left", "스플릿"),
                    Field.of("splitsMade", "Splits made", "처리한 스플릿"),
                    Field.of("singles", "Single pins left", "싱글 핀"),
                    Field.of("singlesMade", "Single pins made", "처리한 싱글 핀"))
            .map(field -> field.toldBy("frames"))
            .toList();

    static final List<Dimension> DIMENSIONS = List.of(
            new Dimension(
                    "frame",
                    Phrase.of("Frame", "프레임"),
                    OF_FRAMES,
                    String::valueOf,
                    key -> Phrase.of("Frame {0}", "{0}프레임", key),
                    BowlingQuestions::byFrame),
            new Dimension(
                    "after",
                    Phrase.of("The frame before", "직전 프레임"),
                    OF_FRAMES,
                    ENDINGS::get,
                    key -> switch (key) {
                        case "strike" -> Phrase.of("After a strike", "스트라이크 다음");
                        case "spare" -> Phrase.of("After a spare", "스페어 다음");
                        default -> Phrase.of("After an open", "오픈 다음");
                    },
                    BowlingQuestions::byFrameBefore));

    static final List<Question> USUAL = List.of(
            new Question(Phrase.of("Am I worse in game three?", "3게임째에는 점수가 떨어질까?"), "average", "gameOfDay"),
            new Question(Phrase.of("How do I bowl after an open frame?", "오픈 다음 프레임은 어떨까?"), "strikeRate", "after"),
            new Question(Phrase.of("In which frame do I strike most?", "스트라이크는 몇 프레임에 많을까?"), "strikeRate", "frame"),
            new Question(Phrase.of("Are my spares improving?", "스페어 처리가 늘고 있을까?"), "spareRate", "month"));

    private BowlingQuestions() {}

    private static Map<Integer, BowlingTally> byFrame(Play play, int seat) {
        Map<Integer, BowlingTally> parts = new TreeMap<>();
        frames(play, seat).forEach(frame -> parts.put(frame.number(), BowlingTally.of(List.of(frame))));
        return parts;
    }

    private static Map<Integer, BowlingTally> byFrameBefore(Play play, int seat) {
        List<Frame> frames = frames(play, seat);
        Map<Integer, List<Frame>> following = new TreeMap<>();
        for (int next = 1; next < frames.size(); next++) {
            Frame before = frames.get(next - 1);
            int ending = before.isStrike() ? 0 : before.isSpare() ? 1 : 2;
            following.computeIfAbsent(ending, first -> new ArrayList<>()).add(frames.get(next));
        }
        Map<Integer, BowlingTally> parts = new TreeMap<>();
        following.forEach((ending, some) -> parts.put(ending, BowlingTally.of(some)));
        return parts;
    }

    private static List<Frame> frames(Play play, int seat) {
        return ((BowlingGame) play).lines().get(seat).frames();
    }
}
