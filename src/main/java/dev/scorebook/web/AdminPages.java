package dev.scorebook.web;

import dev.scorebook.api.Access;
import dev.scorebook.api.Release;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.cqrs.projection.Projections;
import dev.scorebook.files.backup.AutomaticBackups;
import dev.scorebook.files.backup.BackupFailure;
import dev.scorebook.files.backup.Backups;
import dev.scorebook.files.backup.SavedBackup;
import dev.scorebook.files.backup.SecondFolder;
import dev.scorebook.query.feed.Book;
import dev.scorebook.rules.Refusal;
import jakarta.servlet.http.HttpServletRequest;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;

/** Backups, and how the store is. */
@Controller
public final class AdminPages {
    public record Desk(
            Automatic automatic,
            SecondFolder.@Nullable State second,
            @Nullable Instant lastBackup,
            Projections.Progress progress,
            List<UUID> brokenGames,
            String version,
            Book.TreeHead book) {}

    /** @param folder null while they are off */
    public record Automatic(
            @Nullable Path folder,
            List<SavedBackup> saved,
            @Nullable BackupFailure failure) {}

    /**
     * @param here whether the visitor sits at the server's machine
     * @param second why the second folder would miss the last backup
     */
    public record Stop(boolean here, boolean demo, @Nullable BackupFailure second) {}

    private final AutomaticBackups automatic;
    private final Backups backups;
    private final Projections projections;
    private final Book book;
    private final SecondFolder second;
    private final Machine machine;

    AdminPages(
            AutomaticBackups automatic,
            SecondFolder second,
            Backups backups,
            Projections projections,
            Book book,
            Machine machine) {
        this.second = second;
        this.machine = machine;
        this.automatic = automatic;
        this.book = book;
        this.backups = backups;
        this.projections = projections;
    }

    @GetMapping("/admin")
    @Access(Access.Who.ADMIN)
    ResponseEntity<String> desk(Visit visit) {

        return Html.page(
                "admin",
                visit,
                new Desk(
                        automatic(),
                        second.state().orElse(null),
                        backups.last().orElse(null),
                        projections.progress(Freshness.recent()),
                        projections.broken(),
                        Release.version(),
                        book.treeHead()));
    }

    @GetMapping("/admin/stop")
    @Access(Access.Who.ADMIN)
    ResponseEntity<String> stop(Visit visit, HttpServletRequest request) {
        BackupFailure missing = second.state().map(SecondFolder.State::failure).orElse(null);
        return Html.page("stop", visit, new Stop(machine.sent().test(request), machine.demo(), missing));
    }

    /** A folder that cannot be read is one more thing for this page to say, and no reason to withhold it. */
    private Automatic automatic() {
        Path folder = automatic.path().orElse(null);
        try {
            return new Automatic(folder, automatic.list(), automatic.failure().orElse(null));
        } catch (Refusal unreadable) {
            return new Automatic(folder, List.of(), new BackupFailure(Instant.now(), unreadable.detail()));
        }
    }
}
