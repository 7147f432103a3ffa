package dev.scorebook.cli.desktop;

import static dev.scorebook.cli.desktop.Screen.Choice.BACK;
import static dev.scorebook.cli.desktop.Screen.Choice.CLOSE;
import static dev.scorebook.cli.desktop.Screen.Choice.FORGOT;
import static dev.scorebook.cli.desktop.Screen.Choice.NEW_PASSWORD;
import static dev.scorebook.cli.desktop.Screen.Choice.OTHER_PORT;
import static dev.scorebook.cli.desktop.Screen.Choice.RETRY;
import static dev.scorebook.cli.desktop.Screen.Choice.STOP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.club.settings.Openness;
import dev.scorebook.rules.Language;
import dev.scorebook.rules.Phrase;
import dev.scorebook.server.Settings;
import dev.scorebook.store.DataFolder;
import java.awt.Font;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import javax.swing.JTextArea;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A real server, behind a screen whose buttons the test presses. */
class DoubleClickTest {
    private record Question(String words, CompletableFuture<Screen.Choice> answer) {}

    private static final class Watched implements Screen {
        final BlockingQueue<Question> questions = new LinkedBlockingQueue<>();
        final List<String> opened = new CopyOnWriteArrayList<>();
        volatile boolean hasBrowser = true;

        @Override
        public void show(Phrase title, Phrase text) {}

        @Override
        public Choice ask(Phrase title, Phrase text, List<Choice> choices) {
            Question question = new Question(title.ko() + "\n" + text.ko(), new CompletableFuture<>());
            questions.add(question);
            Choice choice = question.answer().join();
            assertThat(choices).contains(choice);
            return choice;
        }

        @Override
        public boolean browse(String url) {
            return opened.add(url) && hasBrowser;
        }

        void expect(String words, Choice choice) throws InterruptedException {
            Question question = questions.poll(3, TimeUnit.MINUTES);
            assertThat(question.words()).contains(words);
            question.answer().complete(choice);
        }
    }

    @TempDir
    Path scratch;

    private final Watched screen = new Watched();

    @Test
    void aTakenPortIsExplainedAnotherIsRememberedAndTheWindowResetsAPasswordAndStops() throws Exception {
        DataFolder folder = new DataFolder(scratch);
        try (ServerSocket other = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            CompletableFuture<Void> running = click(other.getLocalPort(), screen);
            screen.expect(other.getLocalPort() + "번 포트가 사용 중입니다", RETRY);
            screen.hasBrowser = false;
            screen.expect("포트가 사용 중입니다", OTHER_PORT);
            screen.expect("/welcome/", STOP);
            String url =
                    "http://127.0.0.1:" + folder.read(DoubleClick.PORT_FILE).orElseThrow();
            assertThat(screen.opened).singleElement().asString().startsWith(url + "/welcome/");

            Watched second = new Watched();
            click(other.getLocalPort(), second).join();
            assertThat(second.opened).isEqualTo(screen.opened);

            screen.hasBrowser = true;
            screen.expect("끌까요?", BACK);
            screen.expect("실행 중입니다", FORGOT);
            screen.expect("비밀번호", NEW_PASSWORD);
            screen.expect(url, STOP);
            assertThat(screen.opened).hasSize(2).last().asString().contains("/welcome/");
            screen.expect("끌까요?", STOP);
            running.join();
        }
        assertThat(folder.resolve("postgres/postmaster.pid")).doesNotExist();
    }

    @Test
    void anyOtherFailureIsExplainedInTheUsersLanguage() throws Exception {
        Files.writeString(Files.createDirectory(scratch.resolve("postgres")).resolve("PG_VERSION"), "17");
        CompletableFuture<Void> running = click(0, screen);
        screen.expect("postgres.password 파일이 없어", RETRY);
        screen.expect("시작하지 못했습니다", CLOSE);
        running.join();
        assertThat(screen.opened).isEmpty();
    }

    @Test
    void theWindowsTextStaysAFewLinesHighWhenALayoutNarrowsIt() {
        JTextArea text = Window.paragraph("Keep this window open. ".repeat(8), new Font(Font.DIALOG, Font.PLAIN, 1));
        text.setSize(10, 10);
        assertThat(text.getPreferredSize().height).isBetween(30, 120);
    }

    private CompletableFuture<Void> click(int port, Screen on) {
        IntFunction<Settings> settings = chosen -> new Settings(
                new DataFolder(scratch), "127.0.0.1", chosen, null, Openness.USUAL, false, false, Map.of());
        return CompletableFuture.runAsync(
                () -> DoubleClick.persist(() -> new DoubleClick(settings, port, on, Language.KO).open(), on),
                work -> new Thread(work).start());
    }
}
