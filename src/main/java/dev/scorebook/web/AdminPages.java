package dev.scorebook.web;

import dev.scorebook.api.Access;
import dev.scorebook.api.Release;
import dev.scorebook.backup.Backups;
import dev.scorebook.feed.Book;
import dev.scorebook.projection.Freshness;
import dev.scorebook.projection.Projections;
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
            @Nullable Instant lastBackup,
            Projections.Progress progress,
            List<UUID> brokenGames,
            String version,
            Book.TreeHead book) {}

    private final Backups backups;
    private final Projections projections;
    private final Book book;

    AdminPages(Backups backups, Projections projections, Book book) {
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
                        backups.last().orElse(null),
                        projections.progress(Freshness.recent()),
                        projections.broken(),
                        Release.version(),
                        book.treeHead()));
    }
}
