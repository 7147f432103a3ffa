package dev.scorebook.cli.views;

import dev.scorebook.cli.Sheets;
import dev.scorebook.cli.play.Screen;
import dev.scorebook.cli.play.Sitting;
import dev.scorebook.game.GameBodies;
import dev.scorebook.game.GameView;
import dev.scorebook.kinds.typing.LineBreaks;
import dev.scorebook.kinds.typing.Typing;
import dev.scorebook.kinds.typing.TypingGame;
import dev.scorebook.kinds.typing.TypingSheet;
import dev.scorebook.kinds.typing.Verdict;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Text;
import java.text.Normalizer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;

/** Takes a typing game's keys from the terminal, and sends them a line at a time. */
final class Typist {
    private static final int ESCAPE = 27;
    private static final int DELETE = 127;
    private static final int CTRL_U = 21;
    private static final int CTRL_W = 23;
    /** Keeps a batch far below the limit on a request, however long a key is held down. */
    private static final int MOST_UNSENT = 200;

    private static final int TIME_UP_MS = 1000;

    private final Sitting sitting;
    private final Screen screen;
    private final List<Call.Input> unsent = new ArrayList<>();
    private final long clockZeroNanos;

    /** Lines go out in the background, so that a slow network is not counted as slow typing. */
    private CompletableFuture<GameView> sent;

    /** The same rules as the server's, a key ahead of it, for the running figures. */
    private TypingGame game;

    private String value;
    private boolean pasting;
    private int previousKey;

    Typist(Sitting sitting, GameView stored) {
        this.sitting = sitting;
        this.screen = sitting.screen();
        this.game = (TypingGame) sitting.client().scorecard(stored.id()).play();
        this.value = game.live(game.lastMs()).value();
        this.sent = CompletableFuture.completedFuture(stored);
        long fromMs = game.endMs() == null ? game.lastMs() : game.resumesAt(serversTime());
        this.clockZeroNanos = System.nanoTime() - TimeUnit.MILLISECONDS.toNanos(fromMs);
    }

    /** This machine's clock may be wrong, so it is read off an input that changes nothing. */
    private Instant serversTime() {
        unsent.add(new Call.Input(game.lastMs(), value, false, false));
        send();
        return sitting.client()
                .scorecard(confirmed().id())
                .timeline()
                .lastMove()
                .orElseThrow()
                .at();
    }

    void run() {
        screen.print("", screen.say("Type each line and press Enter.", "한 줄씩 입력하고 Enter를 누르세요."));
        if (!game.lesson().mode().equals("short")) {
            screen.print(screen.say("Space moves on too.", "Space를 눌러도 넘어갑니다."));
        }
        try {
            while (!game.finished()) {
                screen.markPastes(true);
                typeLine();
                if (!game.finished() && !game.live(nowMs()).clockRunning()) {
                    playLaunchedGame();
                }
            }
        } finally {
            screen.markPastes(false);
            send();
            confirmed();
        }
        sitting.draw(confirmed());
        Integer lesson = game.lesson().lesson();
        if (lesson != null && game.sheet(0).assignment() == null) {
            screen.print(Verdict.ofLesson(lesson, game.passed())
                    .text()
                    .in(screen.out().language()));
        }
    }

    private void typeLine() {
        takeNewLines();
        if (!game.live(nowMs()).clockRunning()) {
            note(false);
        }
        if (!screen.isLive()) {
            screen.print("  " + game.live(nowMs()).target());
        }
        TypingPanel.show(screen, game, nowMs());
        for (int key = screen.key(); !submits(key) && !timeIsUp(); key = screen.key()) {
            // Only after a key: drawing on a timer would wipe the syllable that an input method is showing.
            if (edit(key) && !game.finished()) {
                TypingPanel.show(screen, game, nowMs());
            }
        }
        if (timeIsUp()) {
            note(false);
            // Keys that were on their way are not an answer to the next menu.
            screen.pause(TIME_UP_MS);
        } else {
            TypingPanel.keep(screen, game, new Call.Input(nowMs(), value, true, false));
            note(true);
        }
        value = "";
        send();
    }

    private boolean timeIsUp() {
        Long endMs = game.endMs();
        return endMs != null && nowMs() >= endMs;
    }

    /** A timed test is dealt more in the server's answers. They are waited for only when no line is left. */
    private void takeNewLines() {
        if (game.lesson().seconds() != null
                && (sent.isDone() || game.live(nowMs()).line() == game.lines().size())) {
            List<String> more = Sheets.seats(confirmed()).get(0).sheet(TypingSheet.class).lines().stream()
                    .skip(game.lines().size())
                    .map(TypingSheet.Line::target)
                    .toList();
            game = more.isEmpty() ? game : game.after(new Typing.TextsDealt(0, List.of(), more), Instant.EPOCH);
        }
    }

    private boolean submits(int key) {
        boolean enter = key == '\r' || (key == '\n' && previousKey != '\r');
        boolean afterSpace = previousKey == ' ' && value.isEmpty();
        previousKey = key == Screen.NO_KEY ? previousKey : key;
        return (enter && !afterSpace) || (key == ' ' && spaceEnds() && !value.isEmpty());
    }

    /** Where it does, it is never typed: on an empty line it does nothing. */
    private boolean spaceEnds() {
        String target = game.live(nowMs()).target();
        return switch (game.lesson().mode()) {
            case "word" -> !target.contains(" ");
            case "long" -> value.isEmpty() || LineBreaks.isAtTheEnd(target, value.stripTrailing());
            default -> false;
        };
    }

    /** Whether the key changed the line. */
    private boolean edit(int key) {
        String edited = switch (key) {
            case Screen.NO_KEY -> value;
            case DELETE, '\b' ->
                value.isEmpty() ? value : value.substring(0, value.offsetByCodePoints(value.length(), -1));
            case CTRL_U -> "";
            case '\r', '\n' -> value;
            case CTRL_W -> value.replaceFirst("\\S* *$", "");
            case ESCAPE -> {
                skipSequence();
                yield value;
            }
            default -> {
                String typed = Character.isHighSurrogate((char) key)
                        ? "" + (char) key + (char) screen.key()
                        : Character.toString(key);
                yield typed.codePoints().anyMatch(Text::isUnprintable)
                                || (key == ' ' && spaceEnds())
                                || Text.length(value) >= TypingGame.LONGEST_VALUE
                        ? value
                        : Normalizer.normalize(value + typed, Normalizer.Form.NFC);
            }
        };
        if (edited.equals(value)) {
            return false;
        }
        value = edited;
        note(false);
        return true;
    }

    /** Arrow and function keys type nothing. Two such sequences are the terminal's marks around a paste. */
    private void skipSequence() {
        int opener = screen.key();
        if (opener != '[' && opener != 'O') {
            return;
        }
        StringBuilder parameters = new StringBuilder();
        for (int key = screen.key(); key >= ' ' && key < '@'; key = screen.key()) {
            parameters.append((char) key);
        }
        pasting = parameters.toString().equals("200")
                || (pasting && !parameters.toString().equals("201"));
    }

    private void playLaunchedGame() {
        screen.markPastes(false);
        UUID launched = Objects.requireNonNull(
                Sheets.seats(confirmed()).get(0).sheet(TypingSheet.class).launched());
        sitting.play(sitting.game(launched));
        screen.ask(screen.say("Press Enter to go back to the words. ", "Enter를 누르면 낱말 게임으로 돌아갑니다. "));
    }

    private void note(boolean submit) {
        if (game.finished()) {
            return;
        }
        Call.Input input = new Call.Input(nowMs(), value, submit, pasting);
        game = game.with(input, Instant.EPOCH);
        unsent.add(input);
        if (unsent.size() >= MOST_UNSENT) {
            send();
        }
    }

    private void send() {
        if (sent.isCompletedExceptionally()) {
            confirmed();
        }
        if (!unsent.isEmpty()) {
            GameBodies.Moves moves = GameBodies.Moves.typed(unsent);
            unsent.clear();
            sent = sent.thenApplyAsync(stored -> sitting.move(stored, moves));
        }
    }

    private GameView confirmed() {
        try {
            return sent.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof Refusal refusal ? refusal : e;
        }
    }

    private long nowMs() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - clockZeroNanos);
    }
}
