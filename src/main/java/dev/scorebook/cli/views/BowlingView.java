package dev.scorebook.cli.views;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.cli.Grid;
import dev.scorebook.cli.KindView;
import dev.scorebook.cli.Output;
import dev.scorebook.cli.Sheets;
import dev.scorebook.kinds.bowling.BowlingSheet;
import dev.scorebook.kinds.bowling.LeaveReport;
import dev.scorebook.store.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The sheet as it hangs over a lane. It fits 80 columns. */
public final class BowlingView implements KindView {
    private static final int FRAMES = 10;
    private static final int BOX = 6;
    private static final int LAST_BOX = 8;
    private static final int LEAVES_LISTED = 5;

    @Override
    public String kind() {
        return "bowling";
    }

    @Override
    public List<String> draw(List<Sheets.Seat> seats, Output out) {
        List<String> lines = new ArrayList<>();
        for (Sheets.Seat seat : seats) {
            BowlingSheet sheet = seat.sheet(BowlingSheet.class);
            String score = sheet.max() == seat.score()
                    ? out.say("Score {0}", "점수 {0}", seat.score())
                    : out.say("Score {0}, {1} still possible", "점수 {0}, 최대 {1}점 가능", seat.score(), sheet.max());
            boolean totalOnly = sheet.frames().isEmpty() && sheet.max() == seat.score();
            lines.add((seat.name().isEmpty() ? "" : seat.name() + "  ")
                    + score
                    + (totalOnly ? out.say(" (total only)", " (총점만 기록)") : ""));
            if (!totalOnly) {
                lines.addAll(boxes(sheet.frames()));
            }
        }
        return lines;
    }

    @Override
    public List<String> breakdown(JsonNode stats, Output out) {
        return Json.convert(stats, LeaveReport.class).leaves().stream()
                .limit(LEAVES_LISTED)
                .map(leave -> out.say(
                        "  Left [{0}]: made {1} of {2}",
                        "  남은 핀 [{0}]: {2}번 중 {1}번 처리", leave.pins(), leave.made(), leave.left()))
                .toList();
    }

    @Override
    public String announce(String notation, Output out) {
        return switch (notation) {
            case "X" -> out.say("X STRIKE", "X 스트라이크");
            case "/" -> out.say("/ SPARE", "/ 스페어");
            case "F" -> out.say("F foul", "F 파울");
            default -> notation;
        };
    }

    private static List<String> boxes(List<BowlingSheet.FrameBox> frames) {
        return List.of(
                rule("┌", "┬", "┐", frame -> String.valueOf(frame + 1)),
                row(frames, frame -> String.join(" ", frame.marks())),
                row(frames, frame -> Objects.toString(frame.total(), "")),
                row(frames, BowlingView::name),
                row(frames, frame -> frame.bonus() == null || name(frame).isEmpty() ? "" : "+" + frame.bonus()),
                rule("└", "┴", "┘", frame -> ""));
    }

    /** 스트라이크 is too wide for a box, and Korean lane screens show the English words too. */
    private static String name(BowlingSheet.FrameBox frame) {
        return frame.type() == null || frame.type().equals("open")
                ? ""
                : frame.type().toUpperCase(Locale.ROOT);
    }

    private static String row(List<BowlingSheet.FrameBox> frames, Function<BowlingSheet.FrameBox, String> cell) {
        return IntStream.range(0, FRAMES)
                .mapToObj(
                        frame -> Grid.centre(frame < frames.size() ? cell.apply(frames.get(frame)) : "", width(frame)))
                .collect(Collectors.joining("│", "│", "│"));
    }

    private static String rule(String left, String between, String right, IntFunction<String> label) {
        return IntStream.range(0, FRAMES)
                .mapToObj(frame -> Grid.centre(label.apply(frame), width(frame)).replace(' ', '─'))
                .collect(Collectors.joining(between, left, right));
    }

    private static int width(int frame) {
        return frame == FRAMES - 1 ? LAST_BOX : BOX;
    }
}
