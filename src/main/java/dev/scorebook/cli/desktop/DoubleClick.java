package dev.scorebook.cli.desktop;

import static dev.scorebook.cli.desktop.Screen.Choice.CLOSE;
import static dev.scorebook.cli.desktop.Screen.Choice.OPEN;
import static dev.scorebook.cli.desktop.Screen.Choice.OTHER_PORT;
import static dev.scorebook.cli.desktop.Screen.Choice.REPLACE;
import static dev.scorebook.cli.desktop.Screen.Choice.RETRY;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scorebook.api.Release;
import dev.scorebook.cli.Client;
import dev.scorebook.club.players.AdminTokenFile;
import dev.scorebook.rules.Language;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.server.OutOfMemoryExit;
import dev.scorebook.server.Server;
import dev.scorebook.server.Settings;
import dev.scorebook.store.DataFolder;
import dev.scorebook.store.Failures;
import java.awt.GraphicsEnvironment;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Starts the folder's server and opens it in the browser, or opens the one that is already running. */
public final class DoubleClick {
    static final String PORT_FILE = "window.port";
    private static final String LOG_FILE = "scorebook.log";
    private static final long LONGEST_LOG = 1 << 20;
    private static final int USUAL_PORT = 8080;

    /** @param url the first-run link, while there is one */
    private record Running(String version, @Nullable String url) {}

    private final Screen screen;
    private final Language language;
    private final DataFolder folder;
    private final IntFunction<Settings> onPort;
    private Settings settings;

    DoubleClick(IntFunction<Settings> onPort, int port, Screen screen, Language language) {
        this.onPort = onPort;
        this.settings = onPort.apply(port);
        this.folder = settings.folder();
        this.screen = screen;
        this.language = language;
    }

    /** @return the exit status */
    public static int run(IntFunction<Settings> onPort, int port, Language language) {
        if (GraphicsEnvironment.isHeadless()) {
            throw Refusal.Code.UNAVAILABLE.because(
                    "there is no screen for a window here; run \"scorebook serve\" instead",
                    "창을 띄울 화면이 없습니다. \"scorebook serve\"로 실행하세요");
        }
        Screen window = new Window(language);
        return persist(
                () -> {
                    DoubleClick click = new DoubleClick(onPort, port, window, language);
                    logTo(click.folder);
                    click.open();
                },
                window);
    }

    /** Explains each failure, until the start works or is given up. */
    static int persist(Runnable start, Screen screen) {
        while (true) {
            try {
                start.run();
                return 0;
            } catch (RuntimeException failure) {
                Phrase cause = Failures.explained(failure).detail();
                System.err.println(Instant.now() + " " + cause.en());
                if (screen.ask(
                                new Phrase("Scorebook could not start", "Scorebook을 시작하지 못했습니다"),
                                cause,
                                List.of(RETRY, CLOSE))
                        == CLOSE) {
                    return 1;
                }
            }
        }
    }

    /** There is no terminal to read it in. */
    private static void logTo(DataFolder folder) {
        File log = folder.resolve(LOG_FILE).toFile();
        if (!log.exists() || log.length() > LONGEST_LOG) {
            folder.write(LOG_FILE, "");
        }
        try {
            System.setErr(new PrintStream(new FileOutputStream(log, true), true, UTF_8));
        } catch (IOException e) {
            throw Failures.cannotUse(log.toPath(), e);
        }
    }

    /** Returns once the server has stopped, or another's has been opened. */
    void open() {
        if (settings.port() == USUAL_PORT) {
            folder.read(PORT_FILE)
                    .filter(port -> port.matches("\\d{1,5}"))
                    .ifPresent(port -> settings = onPort.apply(Integer.parseInt(port)));
        }
        boolean done = false;
        while (!done) {
            screen.show(
                    new Phrase("Starting Scorebook…", "Scorebook을 시작하는 중…"),
                    new Phrase(
                            "Your browser opens when it is ready. The first start, and the first after an upgrade, can take a minute or two.",
                            "준비가 끝나면 브라우저가 열립니다. 처음 시작할 때와 새 버전으로 바꾼 뒤에는 1~2분 걸릴 수 있습니다."));
            done = isTaken() ? visit() : host();
        }
    }

    private boolean isTaken() {
        Optional<DataFolder.Held> lock = folder.tryLock(Server.LOCK_FILE, false);
        lock.ifPresent(DataFolder.Held::close);
        return lock.isEmpty();
    }

    private boolean host() {
        if (!isFree(settings.port())) {
            return !isTaken() && !movesToAnotherPort();
        }
        Server server;
        try {
            server = Server.start(settings);
        } catch (Refusal refusal) {
            if (isTaken()) {
                return false;
            }
            throw refusal;
        }
        try (server) {
            OutOfMemoryExit.install();
            new Controls(server, screen).run();
        }
        return true;
    }

    /** It is remembered, because bookmarks and printed codes have the port in them. */
    private boolean movesToAnotherPort() {
        int other = IntStream.iterate(settings.port() + 1, port -> port + 1)
                .limit(1000)
                .filter(this::isFree)
                .findFirst()
                .orElseThrow(() -> Refusal.Code.UNAVAILABLE.because(
                        "No port can be opened on {0}.", "{0}에서 열 수 있는 포트가 없습니다.", settings.host()));
        Screen.Choice choice = screen.ask(
                Phrase.of("Port {0} is in use", "{0}번 포트가 사용 중입니다", settings.port()),
                Phrase.of(
                        "Another program has the port that Scorebook uses. Close that program and try again, or let Scorebook use port {0} from now on. Bookmarks and QR codes from before then have to be made again.",
                        "Scorebook이 쓰는 포트를 다른 프로그램이 쓰고 있습니다. 그 프로그램을 끄고 다시 시도하거나, 앞으로 {0}번 포트를 쓰게 하세요. 포트를 바꾸면 전에 만든 즐겨찾기와 QR 코드는 다시 만들어야 합니다.",
                        other),
                List.of(OTHER_PORT, RETRY, CLOSE));
        if (choice == OTHER_PORT) {
            folder.write(PORT_FILE, String.valueOf(other));
            settings = onPort.apply(other);
        }
        return choice != CLOSE;
    }

    private boolean isFree(int port) {
        try (ServerSocket probe = new ServerSocket(port, 1, InetAddress.getByName(settings.host()))) {
            return probe.isBound();
        } catch (IOException taken) {
            return false;
        }
    }

    /** Waits while the other server starts, restores or stops. False once it has gone. */
    private boolean visit() {
        boolean stopping = false;
        for (; isTaken(); LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(300))) {
            Optional<String> url = folder.read(Server.URL_FILE);
            if (stopping || url.isEmpty()) {
                continue;
            }
            try (Client client =
                    new Client(url.get(), folder.read(AdminTokenFile.NAME).orElse(null), language, () -> {})) {
                Running running = client.post("/admin/first-run", null, Running.class);
                if (Release.version().equals(running.version()) || !replaces(running)) {
                    return browse(Objects.requireNonNullElse(running.url(), url.get()));
                }
                screen.show(Controls.STOPPING, Controls.WAIT);
                client.text("POST", "/admin/stop?sure=true", null);
                stopping = true;
            } catch (Refusal refusal) {
                // One that answers but will not say more, as after its token was revoked, can still be opened.
                if (refusal.code() != Refusal.Code.UNAVAILABLE) {
                    return browse(url.get());
                }
            }
        }
        return false;
    }

    private boolean replaces(Running running) {
        return screen.ask(
                        Phrase.of("Scorebook {0} is running", "Scorebook {0} 버전이 실행 중입니다", running.version()),
                        Phrase.of(
                                "This is Scorebook {0}. It can start once the other has stopped. Your games are kept.",
                                "지금 연 것은 {0} 버전입니다. 실행 중인 것을 꺼야 시작할 수 있습니다. 기록은 그대로 남습니다.", Release.version()),
                        List.of(REPLACE, OPEN))
                == REPLACE;
    }

    private boolean browse(String url) {
        if (!screen.browse(url)) {
            screen.ask(Controls.RUNNING, Controls.noBrowser(url), List.of(CLOSE));
        }
        return true;
    }
}
