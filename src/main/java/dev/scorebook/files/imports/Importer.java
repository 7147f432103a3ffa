package dev.scorebook.files.imports;

import dev.scorebook.club.groups.Groups;
import dev.scorebook.club.players.Caller;
import dev.scorebook.club.players.Name;
import dev.scorebook.club.players.Players;
import dev.scorebook.cqrs.commands.Request;
import dev.scorebook.cqrs.projection.Projections;
import dev.scorebook.files.imports.layout.FileLayout;
import dev.scorebook.files.imports.layout.ImportOptions;
import dev.scorebook.files.imports.layout.ScoreFile;
import dev.scorebook.files.imports.sheet.Upload;
import dev.scorebook.game.BulkWriter;
import dev.scorebook.game.GameCommand;
import dev.scorebook.game.GameEvent;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Language;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.stereotype.Component;

/** Checks a whole file, and then stores it in batches of whole games. Run again after a crash, it stores what is missing. */
@Component
public final class Importer {
    private static final Logger LOG = LoggerFactory.getLogger(Importer.class);

    private static final int NAMES_AT_ONCE = 5000;

    private final Corrections corrections;
    private final SkippedRows skipped;
    private final BulkWriter backlog;
    private final Players players;
    private final Planner planner;
    private final PastImports past;
    private final ImportLock lock;
    private final Groups groups;
    private final Projections projections;
    private final Clock clock;
    private final Semaphore turn = new Semaphore(1, true);

    Importer(
            Corrections corrections,
            SkippedRows skipped,
            BulkWriter backlog,
            Players players,
            Planner planner,
            PastImports past,
            ImportLock lock,
            Projections projections,
            Clock clock,
            Groups groups) {
        this.corrections = corrections;
        this.skipped = skipped;
        this.backlog = backlog;
        this.players = players;
        this.planner = planner;
        this.past = past;
        this.lock = lock;
        this.projections = projections;
        this.clock = clock;
        this.groups = groups;
    }

    FileLayout layout(Upload upload, ImportOptions options) throws InterruptedException {
        return inTurn(() -> FileLayout.of(upload, options));
    }

    ImportReport run(Upload upload, ImportOptions options, Caller by, Language language) throws InterruptedException {
        ImportReport report = inTurn(() -> read(upload, options, by, language));
        if (options.dryRun() || report.imported() == 0) {
            return report;
        }
        try {
            // A large import outruns the projections, and whoever made it looks at the boards next.
            projections.catchUp(Duration.ofMinutes(10));
        } catch (DataAccessException e) {
            LOG.warn(
                    "An import is stored, and the boards may not have it yet: {}",
                    e.getMostSpecificCause().getMessage());
        }
        return report;
    }

    /** One file at a time on a node, which bounds its memory. */
    private <T> T inTurn(Supplier<T> work) throws InterruptedException {
        if (!turn.tryAcquire(1, TimeUnit.MINUTES)) {
            throw ImportLock.busy();
        }
        try {
            return work.get();
        } finally {
            turn.release();
        }
    }

    private ImportReport read(Upload upload, ImportOptions options, Caller by, Language language) {
        ScoreFile file = ScoreFile.read(upload, options, clock.getZone(), planner::isPlayer);
        if (options.dryRun() || (!file.faults().isEmpty() && !options.skipInvalid())) {
            return ImportReport.of(null, file, planner.plan(file, options), options, clock, language);
        }
        return lock.holding(() -> {
            Plan plan = planner.plan(file, options);
            if (plan.waits(options)) {
                return ImportReport.of(null, file, plan, options, clock, language);
            }
            if (options.alike() == ImportOptions.Answer.SKIP) {
                skipped.remember(plan.alike(), options);
            }
            UUID id = plan.additions().isEmpty() ? null : store(plan, file, options, by, language);
            corrections.open(plan, by, language);
            return ImportReport.of(id, file, plan, options, clock, language);
        });
    }

    private UUID store(Plan plan, ScoreFile file, ImportOptions options, Caller by, Language language) {
        UUID group = options.group();
        if (group != null) {
            // It may have been deleted while this waited for its turn.
            groups.referredTo(group.toString());
        }
        List<Name> strangers = plan.strangers();
        FileDay.batches(strangers, NAMES_AT_ONCE).forEach(players::enrol);
        Map<String, UUID> ids = new HashMap<>(plan.players());
        players.idsOf(strangers).forEach((key, same) -> ids.put(key, same.get(0)));
        if (group != null) {
            groups.enrol(group, ids.values());
        }
        UUID id = past.begin(plan, options, by);
        backlog.store(
                plan.additions().stream()
                        .map(added -> start(added, ids, file, options, by, language))
                        .iterator(),
                stored -> past.count(id, stored));
        return id;
    }

    private GameCommand.StartGame start(
            Plan.Addition addition,
            Map<String, UUID> ids,
            ScoreFile file,
            ImportOptions options,
            Caller by,
            Language language) {
        ScoreFile.Game row = addition.row();
        List<UUID> seats = row.names().stream()
                .map(name -> Objects.requireNonNull(ids.get(name.key())))
                .toList();
        Instant playedAt = Objects.requireNonNull(row.playedAt());
        UUID id = Objects.requireNonNullElseGet(
                addition.game(),
                () -> StoredRows.id(
                        options, seats.get(0), LocalDate.ofInstant(playedAt, clock.getZone()), addition.place()));
        String doubt = row.recorded() == null
                ? null
                : Phrase.of(
                                "Line {0} of the imported file gives the total {1}, and its moves give {2}.",
                                "가져온 파일 {0}번째 줄의 총점은 {1}점인데 기록대로는 {2}점입니다.", row.line(), row.recorded(), row.score())
                        .in(language);
        // A millisecond for each place keeps a day's games in the file's order, whichever import brings them.
        return new GameCommand.StartGame(
                id,
                Request.by(by),
                row.table(),
                seats,
                playedAt.plusMillis(addition.place() - 1L),
                Call.of(row.notation()),
                options.group(),
                List.of(),
                new GameCommand.Origin.Imported(
                        new GameEvent.Source(file.sha256(), row.line(), row.digest()),
                        doubt,
                        recordedTotal(row, options)));
    }

    /** Null for a kind, or a number, that a bare total cannot stand for. */
    private static GameEvent.@Nullable Proposal recordedTotal(ScoreFile.Game row, ImportOptions options) {
        try {
            return row.recorded() == null
                    ? null
                    : new GameEvent.Proposal(null, options.scoresheet().totalOnly(row.recorded()));
        } catch (Refusal needsItsMoves) {
            return null;
        }
    }
}
