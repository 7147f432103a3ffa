package dev.scorebook.kinds.bowling;

import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A whole game written with a 0 after each strike, as programs that keep two boxes a frame write it. */
final class PaddedList {
    private static final int NINE_PAIRS = 18;
    private static final int ELEVEN_PAIRS = 22;

    private PaddedList() {}

    /** The balls that were really rolled. The padded reading wins only where it alone finishes the game. */
    static List<Integer> settle(List<Integer> numbers, @Nullable String strikes) {
        List<Integer> unpadded = "plain".equals(strikes) ? List.of() : unpad(numbers);
        OptionalInt padded = finalScore(unpadded);
        if (padded.isEmpty()) {
            return numbers;
        }
        OptionalInt plain = finalScore(numbers);
        if (plain.isEmpty() || "padded".equals(strikes)) {
            return unpadded;
        }
        if (plain.equals(padded)) {
            return numbers;
        }
        throw Refusal.Code.AMBIGUOUS.because(
                "this list scores {0} ball by ball, and {1} if each strike is padded with a 0; write each strike as X{2}",
                "이 목록은 그대로 읽으면 {0}점, 스트라이크 뒤의 0을 빈칸으로 읽으면 {1}점입니다. 스트라이크를 X로 적어 주세요{2}",
                plain.getAsInt(),
                padded.getAsInt(),
                Wording.aside(
                        ", or set the option strikes=plain or strikes=padded",
                        ". strikes=plain 또는 strikes=padded 옵션을 지정해도 됩니다"));
    }

    /** Empty where the numbers do not have a padded list's shape. */
    static List<Integer> unpad(List<Integer> numbers) {
        if (numbers.size() < NINE_PAIRS + 2 || numbers.size() > ELEVEN_PAIRS) {
            return List.of();
        }
        int pairedUpTo = numbers.size() == ELEVEN_PAIRS ? NINE_PAIRS + 2 : NINE_PAIRS;
        List<Integer> balls = new ArrayList<>();
        for (int first = 0; first < pairedUpTo; first += 2) {
            balls.add(numbers.get(first));
            if (numbers.get(first) != Frame.PINS) {
                balls.add(numbers.get(first + 1));
            } else if (numbers.get(first + 1) != 0) {
                return List.of();
            }
        }
        List<Integer> rest = numbers.subList(pairedUpTo, numbers.size());
        int used = numbers.size() == ELEVEN_PAIRS
                ? bonusBalls(numbers.get(NINE_PAIRS), numbers.get(NINE_PAIRS + 1))
                : rest.size();
        balls.addAll(rest.subList(0, used));
        return rest.subList(used, rest.size()).stream().allMatch(unused -> unused == 0) ? balls : List.of();
    }

    static boolean finishes(List<Integer> balls) {
        return finalScore(balls).isPresent();
    }

    private static int bonusBalls(int first, int second) {
        if (first == Frame.PINS) {
            return 2;
        }
        return first + second == Frame.PINS ? 1 : 0;
    }

    private static OptionalInt finalScore(List<Integer> balls) {
        Line line = Line.EMPTY;
        for (int pins : balls) {
            if (line.isFinished() || pins > line.upNext().standing()) {
                return OptionalInt.empty();
            }
            line = line.roll(new BallRolled(0, pins, false, false));
        }
        return line.isFinished() ? OptionalInt.of(line.score()) : OptionalInt.empty();
    }
}
