package dev.scorebook.cli.views;

import dev.scorebook.cli.Output;
import dev.scorebook.cli.play.Screen;
import dev.scorebook.kinds.typing.Counts;
import dev.scorebook.kinds.typing.Keyboard;
import dev.scorebook.kinds.typing.Typing;
import dev.scorebook.kinds.typing.TypingGame;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Figures;
import java.time.Instant;
import java.util.List;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/** The line being typed, under its target and the running figures. Play and replay draw the same. */
final class TypingPanel {
    private static final AttributedStyle WRONG =
            AttributedStyle.DEFAULT.foreground(AttributedStyle.RED).underline();

    private static final int WORDS_IN_VIEW = 4;

    private TypingPanel() {}

    static void show(Screen screen, TypingGame game, long nowMs) {
        TypingGame.Live live = game.live(nowMs);
        Output out = screen.out();
        Long endMs = game.endMs();
        String place = endMs == null
                ? (live.line() + 1) + "/" + live.lines()
                : out.say("{0} s left", "{0}초 남음", Math.max(0, (endMs - nowMs + 999) / 1000));
        AttributedStringBuilder target = new AttributedStringBuilder().append(target(live));
        if (game.lesson().mode().equals("word")) {
            game.lines().stream()
                    .skip(live.line() + 1L)
                    .limit(WORDS_IN_VIEW)
                    .forEach(word -> target.styled(AttributedStyle.DEFAULT.faint(), "  " + Output.safe(word)));
        }
        screen.show(List.of(
                new AttributedString(hint(game, live, out), AttributedStyle.DEFAULT.faint()),
                new AttributedString(
                        place + "  "
                                + figures(
                                        live.counts(), game.lesson().language().equals("en"), out),
                        AttributedStyle.DEFAULT.faint()),
                target.toAttributedString(),
                typed(live)));
    }

    /** In a lesson the next key and its finger, and in a race where the ghost is. */
    private static String hint(TypingGame game, TypingGame.Live live, Output out) {
        Typing.Ghost ghost = game.ghost();
        if (ghost != null) {
            int line = 0;
            for (long left = live.counts().elapsedMs();
                    line < ghost.lineMs().size() && left >= ghost.lineMs().get(line);
                    line++) {
                left -= ghost.lineMs().get(line);
            }
            return line == live.lines()
                    ? out.say("The ghost has finished", "고스트는 끝났습니다")
                    : out.say("The ghost is on line {0}", "고스트는 {0}번째 줄", line + 1);
        }
        int[] due = game.spelling().keys(live.target());
        int next = game.spelling().keys(live.value()).length;
        return game.lesson().lesson() == null || next >= due.length
                ? ""
                : out.say(
                        "Next key: [{0}], {1}",
                        "다음 글쇠: [{0}], {1}", Character.toString(due[next]), Keyboard.howToPress(due[next]));
    }

    /** Leaves a submitted line on the screen, above the next one. */
    static void keep(Screen screen, TypingGame game, Call.Input submit) {
        TypingGame.Live live = game.with(new Call.Input(submit.ms(), submit.value(), false, false), Instant.EPOCH)
                .live(submit.ms());
        boolean right = game.spelling().isRight(live.target(), live.value());
        if (!right) {
            screen.print(target(live));
        }
        screen.print(new AttributedStringBuilder()
                .append(right ? "✓" : "✗")
                .append(typed(live).subSequence(1, typed(live).length()))
                .toAttributedString());
    }

    static String figures(Counts counts, boolean english, Output out) {

        return out.say(
                "{0} keys/min{1}  accuracy {2}  mistakes {3} ({4} erased)",
                "{0} 타/분{1}  정확도 {2}  오타 {3} (지운 글쇠 {4})",
                counts.score(),
                english ? " (" + counts.score() / 5 + " WPM)" : "",
                Figures.rate(counts.accuracy()),
                counts.mistakes(),
                counts.erased());
    }

    private static AttributedString target(TypingGame.Live live) {
        return new AttributedString("  " + Output.safe(live.target()), AttributedStyle.BOLD);
    }

    private static AttributedString typed(TypingGame.Live live) {
        AttributedStringBuilder line = new AttributedStringBuilder().append("> ");
        String value = Output.safe(live.value());
        for (int index = 0; index < value.length(); index = value.offsetByCodePoints(index, 1)) {
            line.styled(
                    live.wrong().get(index) ? WRONG : AttributedStyle.DEFAULT,
                    Character.toString(value.codePointAt(index)));
        }
        return line.toAttributedString();
    }
}
