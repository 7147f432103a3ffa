package dev.scorebook.cli;

import dev.scorebook.cli.desktop.DoubleClick;
import dev.scorebook.club.players.AdminTokenFile;
import dev.scorebook.club.settings.Openness;
import dev.scorebook.network.Certification;
import dev.scorebook.network.Network;
import dev.scorebook.server.OutOfMemoryExit;
import dev.scorebook.server.Server;
import dev.scorebook.server.Settings;
import dev.scorebook.store.DataFolder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "serve",
        description = "Run the server. Each flag also has a variable: SCOREBOOK_DATA, SCOREBOOK_PORT and so on.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  scorebook serve",
            "  scorebook serve --demo",
            "  scorebook serve --data ./club --host 0.0.0.0",
            "  scorebook serve --domain scores.example",
            "  scorebook serve --db 'jdbc:postgresql://localhost/scorebook?user=scorebook'"
        })
final class ServeCommand extends Action {
    @Option(
            names = "--data",
            paramLabel = "DIR",
            descriptionKey = "SCOREBOOK_DATA",
            description = "The data folder (default: your own).")
    @Nullable
    Path data;

    @Option(names = "--port", paramLabel = "PORT", descriptionKey = "SCOREBOOK_PORT", description = "Default: 8080.")
    int port = 8080;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            descriptionKey = "SCOREBOOK_HOST",
            description = "Default: 127.0.0.1, which only this machine can reach; with --domain, every address.")
    @Nullable
    String host;

    @Option(
            names = "--domain",
            paramLabel = "NAME",
            descriptionKey = "SCOREBOOK_DOMAIN",
            description =
                    "Serve HTTPS on ports 80 and 443, with a certificate from Let's Encrypt, whose terms this accepts.")
    @Nullable
    String domain;

    @Option(
            names = "--db",
            paramLabel = "JDBC_URL",
            descriptionKey = "SCOREBOOK_DB",
            description = "A PostgreSQL server to use (default: one embedded in the data folder).")
    @Nullable
    String db;

    static final class Readers {
        @Option(names = "--public", description = "Anyone may read games, players and boards, signed out.")
        boolean open;

        @Option(
                names = "--private",
                description = "Even this machine needs a sign-in to read; only shares open anything.")
        boolean closed;
    }

    @ArgGroup
    Readers readers = new Readers();

    @Option(names = "--new-key", description = "Go on although the key that sealed the database is lost.")
    boolean newKey;

    @Option(
            names = "--demo",
            description =
                    "Look around: a throwaway folder with made-up games, where everyone is the admin. --data and --db are left alone.")
    boolean demo;

    @Option(
            names = "--window",
            description = "Show a window and open the browser, as a double click on a download does.")
    boolean window;

    private record Ready(
            String url,
            String data,
            String adminToken,
            @Nullable String firstRun,
            List<String> networkUrls) {}

    @Override
    protected int run(Output out) {
        if (window) {
            return DoubleClick.run(chosen -> settings(chosen, out.shell()), port, out.language());
        }
        Settings settings = settings(port, out.shell());
        DataFolder folder = settings.folder();
        try (Server server = Server.start(settings)) {
            OutOfMemoryExit.install();
            Ready ready = new Ready(
                    server.url(),
                    folder.path().toString(),
                    folder.resolve(AdminTokenFile.NAME).toString(),
                    server.firstRunLink().orElse(null),
                    server.networkUrls());
            out.result(ready, () -> announce(ready, server.part(Network.class).certification(), out));
            server.await();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return 0;
    }

    private Settings settings(int chosenPort, Shell shell) {
        DataFolder folder = demo ? DataFolder.temporary() : new DataFolder(data != null ? data : DataFolder.usual());
        Map<String, String> variables = new HashMap<>(shell.environment());
        variables.put("SCOREBOOK_DOMAIN", Objects.requireNonNullElse(domain, ""));
        return new Settings(
                folder,
                host != null ? host : domain == null || domain.isBlank() ? "127.0.0.1" : "0.0.0.0",
                chosenPort,
                demo ? null : db,
                openness(shell),
                newKey,
                demo,
                variables);
    }

    /** Only a plain yes opens the server and only a plain no fails to close it, so that a misspelling cannot leave it open. */
    private Openness openness(Shell shell) {
        if (readers.closed
                || shell.variable("SCOREBOOK_PRIVATE")
                        .filter(value -> !value.matches("(?i)false|no|off|0"))
                        .isPresent()) {
            return Openness.PRIVATE;
        }
        return readers.open
                        || shell.variable("SCOREBOOK_PUBLIC")
                                .filter(value -> value.matches("(?i)true|yes|on|1"))
                                .isPresent()
                ? Openness.PUBLIC
                : Openness.USUAL;
    }

    private List<String> announce(Ready ready, Optional<Certification> certificate, Output out) {
        List<String> lines = new ArrayList<>(List.of(out.say(
                "Scorebook is ready at {0} (Ctrl-C stops it)", "Scorebook이 {0}에서 실행 중입니다 (Ctrl-C로 종료)", ready.url())));
        Grid places = new Grid("lll");
        ready.networkUrls().forEach(url -> places.row("", out.say("For phones", "휴대폰 주소"), url));
        lines.addAll(places.row("", "API", ready.url() + "/api/v1/openapi.json")
                .row("", out.say("Data", "데이터"), ready.data())
                .row("", out.say("Admin token", "관리자 토큰"), ready.adminToken())
                .lines());
        certificate.ifPresent(state -> lines.add(
                state.failure() == null
                        ? out.say(
                                "If {0} does not open, open port 443 in the firewall and the router.",
                                "{0} 주소가 열리지 않으면 방화벽과 공유기에서 443번 포트를 여세요.", state.domain())
                        : out.say(
                                "It will keep trying for a certificate, but has none yet: {0}",
                                "인증서를 아직 받지 못해 계속 다시 시도합니다: {0}", state.failure())));
        if (demo) {
            lines.add(out.say("This is a demo. Its folder is deleted when it stops.", "데모입니다. 종료하면 폴더가 삭제됩니다."));
        }
        if (ready.firstRun() != null) {
            lines.addAll(List.of(
                    "",
                    out.say(
                            "Open this link once, to choose your name and password:",
                            "이 링크를 열어 이름과 비밀번호를 정하세요 (한 번만 쓸 수 있습니다):"),
                    "  " + ready.firstRun()));
        }
        return lines;
    }
}
