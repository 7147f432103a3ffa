package dev.scorebook.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.scorebook.Club;
import dev.scorebook.cli.Scorebook;
import dev.scorebook.cli.Shell;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;

/** A command on an xterm with JLine's line discipline, with a person's way of using it: wait for a prompt, then type. */
final class Console {
    private final PipedOutputStream keyboard = new PipedOutputStream();
    private final ByteArrayOutputStream screen = new ByteArrayOutputStream();
    private final FutureTask<Integer> command;
    private int read;

    Console(Path home, String... arguments) throws IOException {
        Club club = Club.shared();
        // Two streams, because the terminal closes its own before a refusal is printed.
        Shell shell = new Shell(
                new PipedInputStream(keyboard, 1 << 16),
                new PrintStream(screen, true, UTF_8),
                new PrintStream(screen, true, UTF_8),
                Map.of(
                        "TERM",
                        "xterm",
                        "LANG",
                        "ko_KR.UTF-8",
                        "SCOREBOOK_SERVER",
                        club.server.url(),
                        "SCOREBOOK_TOKEN",
                        club.token,
                        "SCOREBOOK_DATA",
                        home.toString()));
        command = new FutureTask<>(() -> Scorebook.run(shell, arguments));
        Thread thread = new Thread(command);
        thread.setDaemon(true);
        thread.start();
    }

    /** Waits for the text to appear, and gives all that was printed since the last wait. */
    String until(String text) {
        await().pollInterval(Duration.ofMillis(5))
                .atMost(Duration.ofSeconds(30))
                .untilAsserted(() -> assertThat(printed().substring(read)).contains(text));
        int from = read;
        read = printed().indexOf(text, from) + text.length();
        return printed().substring(from, read);
    }

    Console answer(String prompt, String line) throws IOException {
        until(prompt);
        return press(line + "\r");
    }

    Console press(String keys) throws IOException {
        keyboard.write(keys.getBytes(UTF_8));
        keyboard.flush();
        return this;
    }

    void endInput() throws IOException {
        keyboard.close();
    }

    int status() throws Exception {
        return command.get(30, TimeUnit.SECONDS);
    }

    private String printed() {
        return screen.toString(UTF_8).replaceAll("\u001b(\\[[0-9;?]*[A-Za-z]|[=>]|\\(B)|\r", "");
    }
}
