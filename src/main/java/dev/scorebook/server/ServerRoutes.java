package dev.scorebook.server;

import dev.scorebook.api.Access;
import dev.scorebook.api.Problems;
import dev.scorebook.api.Release;
import dev.scorebook.rules.Refusal;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** What someone with no terminal asks of the process itself. */
@RestController
@Tag(name = "Operations")
final class ServerRoutes {
    /** @param url the first-run link; null once an admin has a password */
    record Running(String version, @Nullable String url) {}

    /** @param backupFailures why a folder lacks the last backup */
    record Stopping(List<String> backupFailures) {}

    private final Server server;

    ServerRoutes(Server server) {
        this.server = server;
    }

    @PostMapping("/api/v1/admin/first-run")
    @Access(Access.Who.ADMIN)
    @Operation(summary = "The running version, and a first-run link that works, while no admin has a password")
    Running firstRun() {
        return new Running(Release.version(), server.firstRunLink().orElse(null));
    }

    /** Whoever sits at the machine can start it again. Behind a proxy or outside a container, nobody could. */
    @PostMapping("/api/v1/admin/stop")
    @Access(Access.Who.ADMIN)
    @Operation(summary = "With sure=true, back up and stop this node. Only from its own machine")
    Stopping stopServer(@RequestParam(defaultValue = "false") boolean sure, HttpServletRequest request) {
        if (!sure) {
            throw Refusal.badRequest("add sure=true to stop the server", "서버를 끄려면 sure=true를 붙이세요");
        }
        if (!OwnMachine.sent(request)) {
            throw Refusal.Code.FORBIDDEN.because(
                    "Scorebook can be stopped only at the computer that it runs on",
                    "Scorebook은 실행 중인 컴퓨터에서만 끌 수 있습니다");
        }
        List<String> failures = server.backUp().stream()
                .map(cause -> cause.in(Problems.language(request)))
                .toList();
        // The stop waits for requests in hand, so this one is answered.
        new Thread(server::close, "server-stop").start();
        return new Stopping(failures);
    }
}
