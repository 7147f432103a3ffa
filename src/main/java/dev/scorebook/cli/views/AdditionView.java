package dev.scorebook.cli.views;

import dev.scorebook.cli.KindView;
import dev.scorebook.cli.Output;
import dev.scorebook.cli.Sheets;
import dev.scorebook.cli.play.Screen;
import dev.scorebook.cli.play.Sitting;
import dev.scorebook.game.GameBodies;
import dev.scorebook.game.GameView;
import dev.scorebook.game.Status;
import dev.scorebook.kinds.addition.AdditionSheet;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Timeline;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** 덧셈왕 in a terminal: the numbers fall one under another, each as far to the right as it is large. */
public final class AdditionView implements KindView {
    private static final int VERDICT_MS = 1000;
    private static final int NUMBER_WIDTH = 4;
    private static final int MOST_HEARTS = 10;

    @Override
    public String kind() {
        return "addition";
    }

    @Override
    public List<String> draw(List<Sheets.Seat> seats, Output out) {
        Sheets.Seat seat = seats.get(0);
        return List.of(out.say(
                "{0}  levels cleared: {1}  lives left: {2}",
                "{0}  통과한 단계: {1}  남은 목숨: {2}",
                seat.name(),
                seat.score(),
                seat.sheet(AdditionSheet.class).lives()));
    }

    @Override
    public void play(Sitting sitting, GameView begun) {
        Screen screen = sitting.screen();
        screen.print("", screen.say("덧셈왕! Add up the five numbers as they fall.", "덧셈왕! 떨어지는 다섯 수를 모두 더하세요."));
        GameView game = begun;
        while (game.status() == Status.PLAYING) {
            rain(sheet(game), screen, 1);
            game = answer(sitting, game);
            verdict(sheet(game), screen, 1);
        }
        sitting.draw(game);
    }

    @Override
    public Optional<Playback> playback() {
        return Optional.of((card, screen, speed) -> {
            Instant dealtAt = card.timeline().beganAt();
            for (Timeline.Step step : card.timeline().moves()) {
                AdditionSheet sheet = (AdditionSheet) step.before().sheet(0);
                long fallMs = rain(sheet, screen, speed);
                screen.pause(Math.min(
                                Duration.between(dealtAt, step.at()).toMillis() - fallMs, Playback.LONGEST_PAUSE_MS)
                        / speed);
                screen.print(screen.say("Sum: ", "합: ") + step.notation());
                verdict((AdditionSheet) step.after().sheet(0), screen, speed);
                dealtAt = step.at().plusMillis(VERDICT_MS);
            }
        });
    }

    /** How far each number is indented: by its value, or in proportion where the largest would not fit. */
    static List<Integer> indents(List<Integer> numbers, int width) {
        int room = Math.max(0, width - NUMBER_WIDTH);
        int largest = Collections.max(numbers);
        return numbers.stream()
                .map(number -> largest <= room ? number : number * room / largest)
                .toList();
    }

    /** Returns how long the fall takes at its own pace. */
    private static long rain(AdditionSheet sheet, Screen screen, double speed) {
        List<Integer> numbers = Objects.requireNonNull(sheet.numbers());
        List<Integer> indents = indents(numbers, screen.width());
        screen.print(
                "",
                screen.say(
                        "Level {0}  Lives {1} {2}",
                        "{0}단계  목숨 {1} {2}",
                        sheet.level(),
                        sheet.lives(),
                        "♥".repeat(Math.min(sheet.lives(), MOST_HEARTS))));
        for (int index = 0; index < numbers.size(); index++) {
            screen.print(" ".repeat(indents.get(index)) + numbers.get(index));
            screen.pause(sheet.intervalMs() / speed);
        }
        return (long) numbers.size() * sheet.intervalMs();
    }

    private static GameView answer(Sitting sitting, GameView game) {
        Screen screen = sitting.screen();
        while (true) {
            try {
                return sitting.move(game, new GameBodies.Moves(screen.ask(screen.say("Sum: ", "합: ")), null, null));
            } catch (Refusal refusal) {
                if (refusal.code() != Refusal.Code.BAD_NOTATION && refusal.code() != Refusal.Code.TOO_EARLY) {
                    throw refusal;
                }
                screen.print(refusal.detail().in(screen.out().language()));
            }
        }
    }

    private static void verdict(AdditionSheet after, Screen screen, double speed) {
        AdditionSheet.Round round = after.rounds().get(after.rounds().size() - 1);
        int sum = round.numbers().stream().mapToInt(Integer::intValue).sum();
        screen.print(
                round.right()
                        ? screen.say("정답! Right!", "정답!")
                        : screen.say("틀렸습니다. Wrong: it was {0}.", "틀렸습니다. 답은 {0}입니다.", sum));
        screen.pause(VERDICT_MS / speed);
    }

    private static AdditionSheet sheet(GameView game) {
        return Sheets.seats(game).get(0).sheet(AdditionSheet.class);
    }
}
