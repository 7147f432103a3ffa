package dev.scorebook.kinds.bowling;

import dev.scorebook.rules.Notation;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Scoresheet;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Bowling in spreadsheets: a column for each ball, for each frame, or for each running total. */
final class BowlingColumns implements Scoresheet {
    private static final String FRAME = "(?:(?:frame|frm|fr|f|프레임) )?(1[0-2]|[1-9])(?: (?:프레임|f))?";
    private static final String BALL = "(?:ball|throw|roll|shot|bowl|attempt|t|b|r|투구)";
    private static final Pattern BALL_OF_FRAME =
            Pattern.compile(FRAME + " (?:" + BALL + " )?([1-3]|[abc]|first|second|third)(?: (?:구|" + BALL + "))?");
    private static final Pattern WHOLE_FRAME = Pattern.compile(FRAME);
    private static final Pattern RUNNING_TOTAL =
            Pattern.compile(FRAME + " (?:score|total|running|running total|cumulative|cum|점수|누계|합계)");
    private static final Pattern NUMBERED_BALL = Pattern.compile("(?:" + BALL + " \\d\\d?|\\d\\d? 구)");
    private static final List<String> ORDINALS = List.of("1", "2", "3", "a", "b", "c", "first", "second", "third");

    @Override
    public Optional<Box> box(String header) {
        Matcher ball = BALL_OF_FRAME.matcher(header.replaceFirst("^(" + BALL + " \\d) ((?:frame|f) \\d+)$", "$2 $1"));
        if (ball.matches()) {
            return Optional.of(new Box(Notation.number(ball.group(1)), ORDINALS.indexOf(ball.group(2)) % 3 + 1));
        }
        Matcher numbered = NUMBERED_BALL.matcher(header);
        if (numbered.matches()) {
            return Optional.of(new Box(0, 1 + Notation.number(numbered.group().replaceAll("\\D", ""))));
        }
        return frame(WHOLE_FRAME, header, Box.WHOLE).or(() -> frame(RUNNING_TOTAL, header, Box.RUNNING_TOTAL));
    }

    private static Optional<Box> frame(Pattern pattern, String header, int move) {
        Matcher frame = pattern.matcher(header);
        return frame.matches() ? Optional.of(new Box(Notation.number(frame.group(1)), move)) : Optional.empty();
    }

    @Override
    public UnaryOperator<String> boxReader(Map<Box, List<String>> sample) {
        return PartedBalls.areIn(sample) ? PartedBalls::spaced : UnaryOperator.identity();
    }

    @Override
    public String notation(String cell) {
        return PartedBalls.spacedGame(cell);
    }

    /** Each frame is checked in its own boxes, so that a gap can never shift a ball into the wrong frame. */
    @Override
    public String notation(SortedMap<Box, String> boxes) {
        if (boxes.firstKey().round() == 0) {
            return numberedThrough(boxes.values().stream().map(Notation::plain).toList());
        }
        Line line = Line.EMPTY;
        for (int frame = 1;
                frame <= Frame.LAST && !boxes.tailMap(new Box(frame, 0)).isEmpty();
                frame++) {
            List<Mark> marks = marks(frame, boxes.subMap(new Box(frame, 0), new Box(frame + 1, 0)));
            if (frame == Frame.LAST) {
                marks = withBonusFrames(marks, marks(frame, boxes.tailMap(new Box(frame + 1, 0))));
            }
            line = fill(line, frame, marks);
        }
        return line.written();
    }

    /** A column can hold only one ball, so a 10 among marks is a ten there. */
    private static String numberedThrough(List<String> balls) {
        if (balls.stream().allMatch(ball -> ball.matches("\\d+"))) {
            return String.join(",", balls) + ",";
        }
        // A miss after a strike may be padding, which only the whole file can tell, and it does so from numbers.
        if (balls.stream().noneMatch(ball -> ball.contains("["))
                && String.join(" ", balls).matches(".*X [-0].*")) {
            List<Integer> pins = new ArrayList<>();
            balls.stream()
                    .map(BowlingColumns::ball)
                    .forEach(mark -> pins.add(
                            switch (mark.sign()) {
                                case STRIKE -> Frame.PINS;
                                case SPARE -> Frame.PINS - (pins.isEmpty() ? -1 : pins.get(pins.size() - 1));
                                default -> mark.number();
                            }));
            return numberedThrough(pins.stream().map(String::valueOf).toList());
        }
        Line line = Line.EMPTY;
        for (String ball : balls) {
            line = line.roll((BallRolled) ball(ball).on(line, 0));
        }
        return line.written();
    }

    private static List<Mark> marks(int frame, SortedMap<Box, String> boxes) {
        try {
            return boxes.entrySet().stream()
                    .flatMap(box -> {
                        String plain = Notation.plain(box.getValue());
                        return box.getKey().move() == Box.WHOLE
                                ? wholeFrame(plain).stream()
                                : Stream.of(ball(plain.replaceFirst("(?<=\\d),0$", "")));
                    })
                    .toList();
        } catch (Refusal refusal) {
            throw refusal.at(Line.place(Frame.fresh(frame)));
        }
    }

    /** A lone 10 stays ambiguous, as it is in notation. Set apart from other balls it is ten pins. */
    private static List<Mark> wholeFrame(String plain) {
        List<String> groups = BowlingNotation.groups(plain);
        return groups.size() > 1 && groups.contains("10")
                ? groups.stream().map(BowlingColumns::ball).toList()
                : BowlingNotation.marks(groups);
    }

    /** Sheets with an eleventh frame pad a strike in the tenth like any other. */
    private static List<Mark> withBonusFrames(List<Mark> tenth, List<Mark> bonus) {
        List<Mark> marks = new ArrayList<>(tenth);
        if (!bonus.isEmpty()
                && tenth.size() == 2
                && isTen(tenth.get(0))
                && tenth.get(1).equals(Mark.pins(0))) {
            marks.remove(1);
        }
        marks.addAll(bonus);
        return marks;
    }

    private static boolean isTen(Mark mark) {
        return mark.sign() == Mark.Sign.STRIKE || mark.equals(Mark.pins(Frame.PINS));
    }

    private static Mark ball(String plain) {
        List<Mark> marks = plain.matches("\\d+")
                ? List.of(Mark.pins(Notation.number(plain)))
                : BowlingNotation.marks(plain.contains("[") ? BowlingNotation.groups(plain) : List.of(plain));
        if (marks.size() != 1) {
            throw Refusal.badNotation("{0} is not one ball", "{0}은(는) 투구 하나가 아닙니다", Phrase.quote(plain));
        }
        return marks.get(0);
    }

    private static Line fill(Line before, int frame, List<Mark> marks) {
        Line line = before;
        for (Mark mark : marks) {
            if (line.framesDone() < frame) {
                line = line.roll((BallRolled) mark.on(line, 0));
            } else if (!mark.equals(Mark.pins(0))) {
                throw Refusal.illegalMove("frame {0} has a ball too many", "{0}프레임에 투구가 하나 더 있습니다", frame);
            }
        }
        if (line.framesDone() < frame) {
            throw Refusal.illegalMove("frame {0} has a ball missing", "{0}프레임에 투구가 빠졌습니다", frame);
        }
        return line;
    }

    @Override
    public String totalOnly(int total) {
        return "total:" + total;
    }

    @Override
    public Optional<Habit> habit() {
        return Optional.of(new Habit("strikes", List.of("plain", "padded")));
    }

    /** Rows of a fixed width end in zeros that are no balls. Those are dropped only where nothing else reads. */
    @Override
    public String settle(String notation, String way) {
        String plain = Notation.plain(notation);
        if (!plain.matches("[\\d ,|]+") || !BowlingNotation.isBallList(Notation.groups(plain))) {
            return notation;
        }
        List<Integer> numbers = BowlingNotation.balls(Notation.groups(plain));
        Optional<List<Integer>> padded = withoutFiller(numbers)
                .map(PaddedList::unpad)
                .filter(PaddedList::finishes)
                .findFirst();
        List<Integer> balls;
        if (way.equals("padded") && (padded.isPresent() || numbers.contains(Frame.PINS))) {
            balls = padded.orElseThrow(() -> Refusal.illegalMove(
                    "this is not a whole game with a 0 after each strike, as the file's other games are",
                    "파일의 다른 게임처럼 스트라이크 뒤에 0을 적은 온전한 게임이 아닙니다"));
        } else {
            balls = withoutFiller(numbers)
                    .limit(padded.isPresent() && numbers.contains(Frame.PINS) ? 1 : numbers.size())
                    .filter(PaddedList::finishes)
                    .findFirst()
                    .orElse(numbers);
        }
        Line line = Line.EMPTY;
        for (int pins : balls) {
            line = line.roll(new BallRolled(0, pins, false, false));
        }
        return line.written();
    }

    /** The list, and then the list with one more of its last zeros taken off each time. */
    private static Stream<List<Integer>> withoutFiller(List<Integer> numbers) {
        return IntStream.iterate(
                        numbers.size(),
                        end -> end == numbers.size() || (end > 0 && numbers.get(end) == 0),
                        end -> end - 1)
                .mapToObj(end -> numbers.subList(0, end));
    }
}
