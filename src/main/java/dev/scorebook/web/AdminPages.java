package dev.scorebook.web;

import dev.scorebook.api.Access;
import dev.scorebook.api.Release;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.cqrs.projection.Projections;
import dev.scorebook.files.backup.AutomaticBackups;
import dev.scorebook.files.backup.Backups;
import dev.scorebook.files.backup.SavedBackup;
import dev.scorebook.query.feed.Book;
import dev.scorebook.rules.Refusal;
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
            @Nullable Instant lastBackup,
            Projections.Progress progress,
            List<UUID> brokenGames,
            String version,
            Book.TreeHead book) {}

    /** @param folder null while they are off */
    public record Automatic(
            @Nullable Path folder, List<SavedBackup> saved, AutomaticBackups.@Nullable Failure failure) {}

    private final AutomaticBackups automatic;
    private final Backups backups;
    private final Projections projections;
    private final Book book;

    AdminPages(AutomaticBackups automatic, Backups backups, Projections projections, Book book) {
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
                        backups.last().orElse(null),
                        projections.progress(Freshness.recent()),
                        projections.broken(),
                        Release.version(),
                        book.treeHead()));
    }

    /** A folder that cannot be read is one more thing for this page to say, and no reason to withhold it. */
    private Automatic automatic() {
        Path folder = automatic.path().orElse(null);
        try {
            return new Automatic(folder, automatic.list(), automatic.failure().orElse(null));
        } catch (Refusal unreadable) {
            return new Automatic(folder, List.of(), new AutomaticBackups.Failure(Instant.now(), unreadable.detail()));
        }
    }
}
