package dev.scorebook.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scorebook.cli.Output;
import dev.scorebook.cli.Shell;
import dev.scorebook.rules.Notation;
import java.io.IOError;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.reader.impl.LineReaderImpl;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.Display;
import org.jline.utils.NonBlockingReader;
import org.jspecify.annotations.Nullable;

/** The terminal of an interactive command. It also works through pipes, where it prints lines and moves no cursor. */
public final class Screen implements AutoCloseable {
    public static final int NO_KEY = NonBlockingReader.READ_EXPIRED;
    private static final int CTRL_C = 3;
    private static final int CTRL_D = 4;
    private static final int POLL_MS = 50;
    private static final int USUAL_WIDTH = 80;

    /** The player pressed Ctrl-C, or the input ended. */
    public static final class Left extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    private final Output out;
    private final Terminal terminal;
    private final Attributes original;
    private final LineReader prompts;
    private final Display display;
    private volatile boolean interrupted;
    private List<AttributedString> shown = List.of();

    public Screen(Output out) {
        this.out = out;
        Shell shell = out.shell();
        TerminalBuilder builder = TerminalBuilder.builder()
                .encoding(UTF_8)
                .stdinEncoding(UTF_8)
                .stdoutEncoding(UTF_8)
                .dumb(true)
                .systemOutput(TerminalBuilder.SystemOutput.SysOut)
                .graphemeCluster(false);
        if (!shell.in().equals(System.in)) {
            // This provider writes at once. The native one pumps output on a thread, and loses the last of it on
            // closing.
            builder.system(false)
                    .provider(TerminalBuilder.PROP_PROVIDER_EXEC)
                    .streams(shell.in(), shell.out())
                    .type(shell.variable("TERM").orElse(Terminal.TYPE_DUMB))
                    .size(Size.of(USUAL_WIDTH, 24));
        }
        try {
            terminal = builder.build();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        // Raw from start to end, so that keys pressed ahead of a prompt are neither echoed nor held back.
        original = terminal.enterRawMode();
        terminal.handle(Terminal.Signal.INT, signal -> interrupted = true);
        prompts = LineReaderBuilder.builder()
                .terminal(terminal)
                .parser(new DefaultParser().escapeChars(new char[0]).quoteChars(new char[0]))
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .variable(LineReader.DISABLE_HISTORY, true)
                .variable(LineReader.SECONDARY_PROMPT_PATTERN, "")
                .build();
        display = new Display(terminal, false);
    }

    public Output out() {
        return out;
    }

    public String say(String en, String ko, @Nullable Object... values) {
        return out.say(en, ko, values);
    }

    /** Whether the cursor can be moved, so that lines can be drawn again. */
    public boolean isLive() {
        return !terminal.getType().startsWith(Terminal.TYPE_DUMB);
    }

    public int width() {
        return terminal.getColumns() > 0 ? terminal.getColumns() : USUAL_WIDTH;
    }

    public void print(String... lines) {
        print(List.of(lines));
    }

    public void print(List<String> lines) {
        clear();
        // Past JLine's styling, which would draw boxes in an old character set that not every terminal has.
        lines.forEach(line -> terminal.writer().println(Output.safe(line)));
        terminal.flush();
    }

    public void print(AttributedString line) {
        clear();
        line.println(terminal);
        terminal.flush();
    }

    /** Draws over what this drew last. The cursor ends the last line, where an input method shows its open syllable. */
    public void show(List<AttributedString> lines) {
        if (!isLive() || lines.equals(shown)) {
            return;
        }
        shown = lines;
        int columns = width();
        List<AttributedString> rows = lines.stream()
                .flatMap(line -> line.columnSplitLength(Math.max(2, columns - 1)).stream())
                .toList();
        display.resize(Size.of(columns, Math.max(terminal.getRows(), rows.size() + 1)));
        List<AttributedString> ended = IntStream.range(0, rows.size())
                .mapToObj(row -> row + 1 < rows.size()
                        ? new AttributedStringBuilder()
                                .append(rows.get(row))
                                .append('\n')
                                .toAttributedString()
                        : rows.get(row))
                .collect(Collectors.toCollection(ArrayList::new));
        display.update(
                ended,
                rows.isEmpty()
                        ? 0
                        : Size.of(columns, rows.size())
                                .cursorPos(
                                        rows.size() - 1,
                                        rows.get(rows.size() - 1).columnLength()));
        terminal.flush();
    }

    private void clear() {
        if (!shown.isEmpty()) {
            show(List.of());
            display.reset();
        }
    }

    public String ask(String prompt) {
        return ask(prompt, "");
    }

    /** @param draft text to edit, where the terminal allows editing */
    public String ask(String prompt, String draft) {
        clear();
        leaveIfInterrupted();
        try {
            return prompts.readLine(Output.safe(prompt).replace("%", "%%"), null, isLive() ? draft : "")
                    .strip();
        } catch (UserInterruptException | EndOfFileException | IOError e) {
            throw new Left();
        }
    }

    /** Asks until one of the options is chosen, by number or by name. */
    public int choose(String title, List<String> options) {
        print("", title);
        for (int index = 0; index < options.size(); index++) {
            print("  " + (index + 1) + ". " + options.get(index));
        }
        while (true) {
            String answer = Notation.plain(ask("> "));
            for (int index = 0; index < options.size(); index++) {
                if (answer.equals(String.valueOf(index + 1)) || answer.equals(Notation.plain(options.get(index)))) {
                    return index;
                }
            }
            print(say("Choose a number from 1 to {0}.", "1부터 {0}까지의 번호를 고르세요.", options.size()));
        }
    }

    /** The next character, or {@link #NO_KEY} if none comes soon. */
    public int key() {
        leaveIfInterrupted();
        try {
            int key = terminal.reader().read(POLL_MS);
            if (key == NonBlockingReader.EOF || key == CTRL_C || key == CTRL_D) {
                throw new Left();
            }
            return key;
        } catch (IOException closed) {
            throw new Left();
        }
    }

    /** Keys pressed meanwhile are dropped, so that they do not become the next answer. Piped input is kept. */
    public void pause(double millis) {
        long end = System.nanoTime() + (long) (millis * 1_000_000);
        for (long left = end - System.nanoTime(); left > 0; left = end - System.nanoTime()) {
            if (isLive() && left >= TimeUnit.MILLISECONDS.toNanos(POLL_MS)) {
                key();
            } else {
                leaveIfInterrupted();
                LockSupport.parkNanos(Math.min(left, TimeUnit.MILLISECONDS.toNanos(POLL_MS)));
            }
        }
    }

    /** Asks the terminal to mark pasted text, or to stop doing so. */
    public void markPastes(boolean on) {
        if (isLive()) {
            terminal.writer().print(on ? LineReaderImpl.BRACKETED_PASTE_ON : LineReaderImpl.BRACKETED_PASTE_OFF);
            terminal.flush();
        }
    }

    private void leaveIfInterrupted() {
        if (interrupted) {
            throw new Left();
        }
    }

    @Override
    public void close() {
        try (terminal) {
            clear();
            terminal.setAttributes(original);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
