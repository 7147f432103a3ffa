package dev.scorebook.referee.audit;

import dev.scorebook.api.Access;
import dev.scorebook.api.Answers;
import dev.scorebook.api.Ids;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.api.Problems;
import dev.scorebook.club.players.Caller;
import dev.scorebook.game.Scorecard;
import dev.scorebook.query.feed.Book;
import dev.scorebook.store.SigningKey;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1")
@Tag(name = "Audits and receipts")
final class AuditRoutes {
    private final Receipts receipts;
    private final Audits audits;
    private final SigningKey key;
    private final Book book;

    AuditRoutes(Receipts receipts, Audits audits, SigningKey key, Book book) {
        this.book = book;
        this.receipts = receipts;
        this.audits = audits;
        this.key = key;
    }

    @GetMapping("/games/{id}/audit")
    @Access(Access.Who.READER)
    @Operation(summary = "Check a game's chain, and list who did what, when and why")
    Audits.Audit auditGame(@PathVariable String id, HttpServletRequest http) {
        return audits.ofGame(Ids.of(Scorecard.NOUN, id), Problems.language(http));
    }

    @GetMapping("/audits")
    @Access(Access.Who.REFEREE)
    @Operation(summary = "Check every chain in the log, a page at a time")
    Page<Audits.Finding> auditAll(@ParameterObject Paging paging, HttpServletRequest http) {
        return audits.all(paging, Problems.language(http));
    }

    @GetMapping("/games/{id}/receipt")
    @Access(Access.Who.READER)
    @Operation(summary = "A finished game's events and scores, signed")
    Receipt getReceipt(@PathVariable String id, @AuthenticationPrincipal @Nullable Caller caller) {
        return receipts.issue(Ids.of(Scorecard.NOUN, id), caller != null);
    }

    @GetMapping("/checkpoint")
    @Access(Access.Who.READER)
    @Operation(summary = "The Merkle tree hash of every acknowledged event, signed")
    Checkpoint getCheckpoint() {
        return Checkpoint.issue(book.treeHead(), key, Instant.now().truncatedTo(ChronoUnit.SECONDS));
    }

    @GetMapping("/key")
    @Access(Access.Who.ANYONE)
    @Operation(summary = "The public key that receipts are checked with, as PEM")
    @Answers(MediaType.TEXT_PLAIN_VALUE)
    ResponseEntity<String> getKey() {
        return ResponseEntity.ok().contentType(MediaType.TEXT_PLAIN).body(key.publicPem());
    }
}
