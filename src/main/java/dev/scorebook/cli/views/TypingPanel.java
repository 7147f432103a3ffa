package dev.scorebook.cli.views;

import dev.scorebook.cli.Output;
import dev.scorebook.cli.play.Screen;
import dev.scorebook.kinds.typing.Counts;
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

    private TypingPanel() {}

    static void show(Screen screen, TypingGame game, long nowMs) {
        TypingGame.Live live = game.live(nowMs);
        screen.show(List.of(
                AttributedString.EMPTY,
                new AttributedString(
                        (live.line() + 1) + "/" + live.lines() + "  "
                                + figures(
                                        live.counts(), game.lesson().language().equals("en"), screen.out()),
                        AttributedStyle.DEFAULT.faint()),
                target(live),
                typed(live)));
    }

    /** Leaves a submitted line on the screen, above the next one. */
    static void keep(Screen screen, TypingGame game, Call.Input submit) {
        TypingGame.Live live = game.with(new Call.Input(submit.ms(), submit.value(), false, false), Instant.EPOCH)
                .live(submit.ms());
        boolean right = TypingGame.isRight(live.target(), live.value());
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
                "{0} keys/min{1}  accuracy {2}  mistakes {3}  erased {4}",
                "{0} 타/분{1}  정확도 {2}  오타 {3}  지운 글쇠 {4}",
                counts.score(),
                english ? " (" + counts.score() / 5 + " WPM)" : "",
                Figures.rate(counts.accuracy()),
                counts.errors(),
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
