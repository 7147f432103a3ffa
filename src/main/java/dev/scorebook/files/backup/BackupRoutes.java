package dev.scorebook.files.backup;

import dev.scorebook.api.Access;
import dev.scorebook.api.Answers;
import dev.scorebook.api.BadJson;
import dev.scorebook.api.Body;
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
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Operations")
final class BackupRoutes {
    /** @param path of a folder on the server's machine */
    @Body
    record FolderChoice(@Body.Required @Nullable String path) {}

    /** @param path null while none is named */
    record SecondBackups(@Nullable String path, @Nullable SavedBackup newest) {}

    private final Backups backups;
    private final SecondFolder second;
    private final AutomaticBackups automatic;
    private final Clock clock;

    BackupRoutes(Backups backups, AutomaticBackups automatic, SecondFolder second, Clock clock) {
        this.second = second;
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
        Optional<BackupFailure> elsewhere = second.catchUp();
        automatic.failure().or(() -> elsewhere).ifPresent(failure -> {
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

    @PutMapping("/api/v1/admin/second-folder")
    @Access(Access.Who.ADMIN)
    @Operation(summary = "Name a second folder for this node's backups. It has to be there, and gets one at once")
    SecondBackups nameSecondFolder(@RequestBody FolderChoice body) {
        second.name(BadJson.required("path", body.path()));
        return secondBackups();
    }

    @DeleteMapping("/api/v1/admin/second-folder")
    @Access(Access.Who.ADMIN)
    @Operation(summary = "Make no more backups in the second folder. Those in it stay")
    SecondBackups forgetSecondFolder() {
        second.forget();
        return secondBackups();
    }

    private SecondBackups secondBackups() {
        return second.state()
                .map(state -> new SecondBackups(state.path(), state.newest()))
                .orElse(new SecondBackups(null, null));
    }

    private static OutputStream attachment(String name, HttpServletResponse response) throws IOException {
        response.setContentType(MediaType.APPLICATION_OCTET_STREAM_VALUE);
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"" + name + "\"");
        return response.getOutputStream();
    }
}
