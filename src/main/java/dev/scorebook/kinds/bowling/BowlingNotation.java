package dev.scorebook.kinds.bowling;

import dev.scorebook.rules.Notation;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells marks, ball lists and totals apart, and reads each into {@link Mark}s. */
final class BowlingNotation {
    private static final Pattern TOTAL = Pattern.compile("TOTAL:(-?)(\\d+)");

    private static final Pattern BRACKETS = Pattern.compile("\\[([^\\[\\]]*)]");

    private BowlingNotation() {}

    /** @param wholeGame whether this could be all of one bowler's game, which a padded list has to be */
    static List<Mark> read(String plain, boolean wholeGame, @Nullable String strikes) {
        if (plain.startsWith("TOTAL")) {
            return totals(plain);
        }
        List<String> groups = groups(plain);
        if (!isBallList(groups)) {
            return marks(groups);
        }
        List<Integer> balls = balls(groups);
        List<Mark> marks = new ArrayList<>();
        for (int pins : wholeGame ? PaddedList.settle(balls, strikes) : balls) {
            marks.add(Mark.pins(pins));
        }
        return marks;
    }

    /** Inside brackets, a space or a comma parts pins and not balls. */
    static List<String> groups(String plain) {
        if (plain.indexOf('[') < 0) {
            return Notation.groups(plain);
        }
        StringBuilder joined = new StringBuilder();
        int from = 0;
        for (Matcher pins = BRACKETS.matcher(plain); pins.find(); from = pins.end(1)) {
            joined.append(plain, from, pins.start(1))
                    .append(pins.group(1).strip().replaceAll("[ ,-]+", "-"));
        }
        return Notation.groups(joined + plain.substring(from));
    }

    private static List<Mark> totals(String plain) {
        String tight = String.join(
                ":", Arrays.stream(plain.split(":", -1)).map(String::strip).toList());
        return Notation.groups(tight).stream()
                .map(group -> {
                    Matcher total = TOTAL.matcher(group);
                    if (!total.matches()) {
                        throw Refusal.badNotation(
                                "{0} is not a total; write one as total:113",
                                "{0}은(는) 총점이 아닙니다. total:113처럼 적어 주세요", Phrase.quote(group));
                    }
                    return new Mark(
                            Mark.Sign.TOTAL,
                            (total.group(1).isEmpty() ? 1 : -1) * Notation.number(total.group(2)),
                            false);
                })
                .toList();
    }

    /** Digits alone are frames ("81 72") only where no group could be a lone ball and some group cannot be one. */
    static boolean isBallList(List<String> groups) {
        boolean loneDigit = false;
        boolean allBalls = true;
        for (String group : groups) {
            for (int at = 0; at < group.length(); at++) {
                if (group.charAt(at) < '0' || group.charAt(at) > '9') {
                    return false;
                }
            }
            loneDigit |= group.length() == 1;
            allBalls &= Notation.number(group) <= Frame.PINS;
        }
        return loneDigit || allBalls;
    }

    static List<Integer> balls(List<String> groups) {
        List<Integer> balls = new ArrayList<>();
        for (String group : groups) {
            if (Notation.number(group) > Frame.PINS) {
                throw Refusal.badNotation(
                        "ball {0}: {1} is not a number from 0 to 10; is a comma missing?",
                        "{0}번째 투구: {1}은(는) 0부터 10까지의 수가 아닙니다. 쉼표가 빠지지 않았나요?", balls.size() + 1, Phrase.quote(group));
            }
            balls.add(Notation.number(group));
        }
        return balls;
    }

    static List<Mark> marks(List<String> groups) {
        List<Mark> marks = new ArrayList<>();
        for (String group : groups) {
            boolean split = false;
            int at = 0;
            while (at < group.length()) {
                int sign = group.codePointAt(at);
                int close = sign == '[' ? group.indexOf(']', at) : -1;
                if (sign == 'S' && !split) {
                    split = true;
                } else if (close > 0) {
                    marks.add(new Mark(Mark.Sign.PINS, 0, split, Leave.read(group.substring(at + 1, close))));
                    split = false;
                    at = close;
                } else {
                    marks.add(mark(sign, split, marks.size() + 1));
                    split = false;
                }
                at = group.offsetByCodePoints(at, 1);
            }
            if (split) {
                throw Refusal.badNotation(
                        "ball {0}: S needs the ball that left the split after it, as in S8",
                        "{0}번째 투구: S 뒤에는 S8처럼 핀 수가 와야 합니다", marks.size() + 1);
            }
        }
        String joined = String.join(" ", groups);
        String written = joined.contains("[") ? BRACKETS.matcher(joined).replaceAll(" ") : joined;
        if (written.contains("10") && !written.replace("10", "").contains("0")) {
            throw Refusal.Code.AMBIGUOUS.because(
                    "\"10\" among marks could be a strike or one pin and a miss; write X or 1-",
                    "기호 사이의 \"10\"은 스트라이크일 수도, 1핀과 0핀일 수도 있습니다. X 또는 1-로 적어 주세요");
        }
        return marks;
    }

    private static Mark mark(int sign, boolean split, int ball) {
        return switch (sign) {
            case 'X' -> new Mark(Mark.Sign.STRIKE, 0, split);
            case '/' -> new Mark(Mark.Sign.SPARE, 0, split);
            case 'F' -> new Mark(Mark.Sign.FOUL, 0, split);
            case '-', 'G' -> new Mark(Mark.Sign.PINS, 0, split);
            case '0', '1', '2', '3', '4', '5', '6', '7', '8', '9' -> new Mark(Mark.Sign.PINS, sign - '0', split);
            default ->
                throw Refusal.badNotation(
                        "ball {0}: {1} is not a bowling mark (use 0-9, X, /, -, G, F, S or [7-10])",
                        "{0}번째 투구: {1}은(는) 볼링 기호가 아닙니다 (0-9, X, /, -, G, F, S, [7-10]을 쓰세요)",
                        ball,
                        Phrase.quote(Text.of(sign)));
        };
    }
}
