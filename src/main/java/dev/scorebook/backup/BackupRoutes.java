package dev.scorebook.backup;

import dev.scorebook.api.Access;
import dev.scorebook.api.Answers;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Clock;
import java.time.LocalDate;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Operations")
final class BackupRoutes {
    private final Backups backups;
    private final Clock clock;

    BackupRoutes(Backups backups, Clock clock) {
        this.backups = backups;
        this.clock = clock;
    }

    /** A POST, so that no other site's link can make an admin's browser fetch the signing key. */
    @PostMapping("/api/v1/admin/backup")
    @Access(Access.Who.ADMIN)
    @Operation(summary = "The whole store as one file, with the signing key and the hashes of passwords and tokens")
    @Answers(MediaType.APPLICATION_OCTET_STREAM_VALUE)
    void makeBackup(HttpServletResponse response) throws IOException, SQLException {
        response.setContentType(MediaType.APPLICATION_OCTET_STREAM_VALUE);
        response.setHeader(
                HttpHeaders.CONTENT_DISPOSITION,
                "attachment; filename=\"scorebook-" + LocalDate.now(clock) + ".backup\"");
        backups.write(response.getOutputStream());
    }
}
