package dev.scorebook.files.backup;

import dev.scorebook.api.Access;
import dev.scorebook.api.Answers;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.rules.Refusal;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.sql.SQLException;
import java.time.Clock;
import java.time.LocalDate;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Operations")
final class BackupRoutes {
    private final Backups backups;
    private final AutomaticBackups automatic;
    private final Clock clock;

    BackupRoutes(Backups backups, AutomaticBackups automatic, Clock clock) {
        this.backups = backups;
        this.automatic = automatic;
        this.clock = clock;
    }

    /** A POST, so that no other site's link can make an admin's browser fetch the signing key. */
    @PostMapping("/api/v1/admin/backup")
    @Access(Access.Who.ADMIN)
    @Operation(summary = "The whole store as one file, with the signing key and the hashes of passwords and tokens")
    @Answers(MediaType.APPLICATION_OCTET_STREAM_VALUE)
    void makeBackup(HttpServletResponse response) throws IOException, SQLException {
        backups.write(attachment("scorebook-" + LocalDate.now(clock) + ".backup", response));
    }

    @GetMapping("/api/v1/admin/backups")
    @Access(Access.Who.ADMIN)
    @Operation(summary = "The automatic backups in this node's folder, newest first")
    Page<SavedBackup> listBackups(Paging paging) {
        return paging.slice(automatic.list());
    }

    @PostMapping("/api/v1/admin/backups")
    @Access(Access.Who.ADMIN)
    @Operation(summary = "Make the automatic backup now if one is due, as after a failure, and list them")
    Page<SavedBackup> retryBackup(Paging paging) {
        automatic.look();
        automatic.failure().ifPresent(failure -> {
            throw new Refusal(Refusal.Code.UNAVAILABLE, failure.cause());
        });
        return listBackups(paging);
    }

    /** A POST for the same reason as a new one is. */
    @PostMapping("/api/v1/admin/backups/{name}")
    @Access(Access.Who.ADMIN)
    @Operation(summary = "Download an automatic backup, with the signing key and the hashes of passwords and tokens")
    @Answers(MediaType.APPLICATION_OCTET_STREAM_VALUE)
    void downloadBackup(@PathVariable String name, HttpServletResponse response) throws IOException {
        Files.copy(automatic.file(name), attachment(name, response));
    }

    private static OutputStream attachment(String name, HttpServletResponse response) throws IOException {
        response.setContentType(MediaType.APPLICATION_OCTET_STREAM_VALUE);
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"" + name + "\"");
        return response.getOutputStream();
    }
}
