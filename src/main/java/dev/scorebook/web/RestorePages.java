package dev.scorebook.web;

import dev.scorebook.api.Access;
import dev.scorebook.club.players.Invitations;
import dev.scorebook.files.backup.Restore;
import dev.scorebook.files.backup.Restoring;
import dev.scorebook.rules.Refusal;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** Restoring a backup: by the first-run link, or by an admin who used that link before noticing this. */
@Controller
public final class RestorePages {
    /**
     * @param address to send the file to; null for a store that is in use
     * @param failure of the last try
     */
    public record Form(
            @Nullable String address,
            Path dataFolder,
            @Nullable Refusal failure) {
        public boolean offersToKeepBroken() {
            return failure != null && Restore.KEEP_BROKEN.equals(failure.field());
        }
    }

    /**
     * @param job null once the server that ran it has stopped
     * @param next where to go from a restore that is done
     */
    public record Outcome(Restoring.@Nullable Job job, String next) {}

    private static final String BY_LINK = "/welcome/{secret}/restore";
    private static final String BY_ADMIN = "/admin/restore";

    private final Restoring restoring;
    private final Invitations invitations;
    private final Machine machine;

    RestorePages(Restoring restoring, Invitations invitations, Machine machine) {
        this.restoring = restoring;
        this.invitations = invitations;
        this.machine = machine;
    }

    @GetMapping(BY_LINK)
    @Access(Access.Who.ANYONE)
    ResponseEntity<String> firstRunForm(Visit visit, @PathVariable String secret, HttpServletRequest request) {
        requireFirstRun(secret, request);
        return form(visit, request.getRequestURI(), null);
    }

    @GetMapping(BY_ADMIN)
    @Access(Access.Who.ADMIN)
    ResponseEntity<String> adminsForm(Visit visit) {
        return form(visit, BY_ADMIN, null);
    }

    @PostMapping(BY_LINK)
    @Access(Access.Who.ANYONE)
    ResponseEntity<String> restoreAtFirstRun(
            @PathVariable String secret,
            @RequestParam(defaultValue = "") String name,
            @RequestParam(defaultValue = "false") boolean keepBroken,
            HttpServletRequest request)
            throws IOException {
        requireFirstRun(secret, request);
        return restore(name, keepBroken, request);
    }

    /** The body is the file itself. */
    @PostMapping(BY_ADMIN)
    @Access(Access.Who.ADMIN)
    ResponseEntity<String> restore(
            @RequestParam(defaultValue = "") String name,
            @RequestParam(defaultValue = "false") boolean keepBroken,
            HttpServletRequest request)
            throws IOException {
        try {
            Restoring.Job job = restoring.begin(request.getInputStream(), name, keepBroken, request.getRequestURI());
            return ResponseEntity.status(HttpStatus.ACCEPTED)
                    .header("Location", "/restores/" + job.ticket())
                    .build();
        } catch (Refusal refusal) {
            // A browser reads no answer until it has sent everything.
            request.getInputStream().transferTo(OutputStream.nullOutputStream());
            throw refusal;
        }
    }

    @GetMapping("/restores/{ticket}")
    @Access(Access.Who.ANYONE)
    ResponseEntity<String> outcome(Visit visit, @PathVariable String ticket) {
        Restoring.Job job = restoring.job(ticket).orElse(null);
        if (job != null && job.failure() != null) {
            return form(visit, job.form(), job.failure());
        }
        if (job != null && job.restored() != null && visit.caller() != null) {
            // The header's sign-in leads back here.
            return Html.redirect("/");
        }
        // A club that was run by tokens alone has no password to sign in with.
        String next = job == null || job.restored() == null
                ? "/sign-in"
                : invitations.inviteFirstAdmin().map("/welcome/"::concat).orElse("/sign-in");
        return Html.page("restored", visit, new Outcome(job, next));
    }

    private ResponseEntity<String> form(Visit visit, String address, @Nullable Refusal failure) {
        return Html.page(
                "restore", visit, new Form(restoring.isPossible() ? address : null, machine.dataFolder(), failure));
    }

    private void requireFirstRun(String secret, HttpServletRequest request) {
        if (!invitations.invitation(secret, request.getRemoteAddr()).firstRun()) {
            throw Refusal.Code.FORBIDDEN.because("only an admin can restore a backup", "백업은 관리자만 복원할 수 있습니다");
        }
    }
}
