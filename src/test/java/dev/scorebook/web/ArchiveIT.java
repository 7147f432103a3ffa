package dev.scorebook.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ServiceWorkerPolicy;
import dev.scorebook.Node;
import java.io.IOException;
import java.net.URI;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The Linux archive, unpacked elsewhere, with no Java or PostgreSQL on the path. mvn -Pdist verify runs it. */
class ArchiveIT extends Browsing {
    @TempDir
    Path home;

    private final List<Process> started = new ArrayList<>();
    private String display;

    @BeforeEach
    void makeADesktop() throws IOException {
        Path tools = Files.createDirectory(home.resolve("tools"));
        for (String tool : List.of("dirname", "readlink", "locale", "unshare", "true")) {
            Files.copy(Path.of("/usr/bin", tool), tools.resolve(tool), StandardCopyOption.COPY_ATTRIBUTES);
        }
        Files.createFile(home.resolve("opened"));
        assertThat(Files.writeString(tools.resolve("xdg-open"), "#!/bin/sh\necho \"$1\" >>\"$HOME/opened\"\n")
                        .toFile()
                        .setExecutable(true))
                .isTrue();
        Process screen = new ProcessBuilder("Xvfb", "-displayfd", "1", "-noreset")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        started.add(screen);
        display = ":" + screen.inputReader(UTF_8).readLine();
    }

    @AfterEach
    void stopWhatIsLeft() {
        Collections.reverse(started);
        for (Process process : started) {
            process.destroy();
            process.onExit().join();
        }
    }

    @Test
    void bothArchivesAreUnder150Megabytes() throws IOException {
        assertThat(List.of(Files.size(archive("linux-x64.tar.gz")), Files.size(archive("windows-x64.zip"))))
                .allMatch(size -> size < 150_000_000);
    }

    @Test
    void aSecretaryDoubleClicksPlaysStopsAndFindsTheGameWithAnotherDownload() throws IOException {
        Path first = unpack("내려받기 1");
        Process server = doubleClick(first);
        String link = opened(1);
        assertThat(doubleClick(first).onExit().join().exitValue()).isZero();
        assertThat(opened(2)).as("the first tab still works").isEqualTo(link);

        Page page = open(new Browser.NewContextOptions()
                .setBaseURL(URI.create(link).resolve("/").toString())
                .setServiceWorkers(ServiceWorkerPolicy.BLOCK)
                .setLocale("en"));
        visit(page, link);
        page.locator("[name=name]").fill("민아");
        page.getByLabel("Password").fill("correct horse");
        button(page, "Save and sign in").click();
        link(page, "Bowling").click();
        button(page, "민아").click();
        button(page, "Start").click();
        for (int ball = 1; ball <= 12; ball++) {
            key(page, "X").click();
            expect(page.locator("#live")).hasAttribute("data-version", String.valueOf(ball + 1));
        }
        page.waitForCondition(() -> Node.run(command(first.resolve("bin/scorebook"), "history", "민아"))
                .contains("300"));
        String game = URI.create(page.url()).getPath();
        assertThat(page.request().get(game + "/picture.png").headers()).containsEntry("content-type", "image/png");

        visit(page, "/admin/stop");
        button(page, "Stop it").click();
        expect(page.locator("#stopped")).isVisible();
        assertThat(server.onExit().join().exitValue()).isZero();
        assertThat(home.resolve(".local/share/scorebook/postgres/postmaster.pid"))
                .doesNotExist();
        ProcessBuilder mapped = command(first.resolve("bin/scorebook"), "--version");
        mapped.environment().put("SCOREBOOK_JAVA_OPTS", "-Xshare:on");
        assertThat(Node.run(mapped)).as("later starts map the archived classes").startsWith("Scorebook ");
        ignoreFailedRequests();

        assertThat(Node.run(command(unpack("내려받기 2").resolve("bin/scorebook"), "history", "민아")))
                .contains("300");
    }

    private static Path archive(String ending) throws IOException {
        try (DirectoryStream<Path> found = Files.newDirectoryStream(Path.of("target/dist"), "*-" + ending)) {
            return found.iterator().next();
        }
    }

    private Path unpack(String name) throws IOException {
        Path folder = Files.createDirectory(home.resolve(name));
        Node.run(
                "tar", "-xzf", archive("linux-x64.tar.gz").toString(), "--strip-components=1", "-C", folder.toString());
        return folder;
    }

    private ProcessBuilder command(Path program, String... arguments) {
        ProcessBuilder command = new ProcessBuilder(program.toString()).directory(home.toFile());
        command.command().addAll(List.of(arguments));
        command.environment().clear();
        command.environment()
                .putAll(Map.of(
                        "HOME",
                        home.toString(),
                        "PATH",
                        home.resolve("tools").toString(),
                        "DISPLAY",
                        display,
                        "SCOREBOOK_PORT",
                        "0"));
        return command;
    }

    private Process doubleClick(Path folder) throws IOException {
        Process process = command(folder.resolve("Scorebook"))
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        started.add(process);
        return process;
    }

    /** The address that a browser was last asked to open, once there have been this many. */
    private String opened(int count) {
        return Awaitility.await()
                .atMost(Duration.ofMinutes(3))
                .until(() -> Files.readAllLines(home.resolve("opened")), lines -> lines.size() == count)
                .get(count - 1);
    }
}
