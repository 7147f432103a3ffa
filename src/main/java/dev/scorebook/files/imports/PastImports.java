package dev.scorebook.files.imports;

import dev.scorebook.api.Ids;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.club.players.Caller;
import dev.scorebook.club.players.Merges;
import dev.scorebook.club.players.Player;
import dev.scorebook.club.players.Players;
import dev.scorebook.files.imports.layout.ImportOptions;
import dev.scorebook.game.BulkVoid;
import dev.scorebook.game.GameCommand.VoidGame;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.AdvisoryLock;
import dev.scorebook.store.Database;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The imports that have stored games, and taking one back. */
@Component
public final class PastImports implements InitializingBean {
    private static final Phrase NOUN = Phrase.of("import", "가져오기");
    private static final String LOCK_HOLDER = "select pid from pg_locks where " + AdvisoryLock.IMPORT.held();

    /**
     * A file's name is not kept, since it may be a person's.
     *
     * @param from the day of its earliest game
     */
    @Schema(name = "Import")
    public record Entry(
            UUID id,
            Instant at,
            Player.Tag by,
            String kind,
            @Nullable UUID group,
            int games,
            LocalDate from,
            LocalDate to,
            boolean voided) {}

    @Schema(name = "ImportProgress")
    public record Progress(int stored, int of) {}

    private record Listed(long number, long after, Entry entry) {}

    private final JdbcClient jdbc;
    private final Database database;
    private final BulkVoid voids;
    private final ImportLock lock;
    private final Clock clock;

    PastImports(JdbcClient jdbc, Database database, BulkVoid voids, ImportLock lock, Clock clock) {
        this.jdbc = jdbc;
        this.database = database;
        this.voids = voids;
        this.lock = lock;
        this.clock = clock;
    }

    /** Ends the migration V18. PostgreSQL reads a zone such as +09:00 with the other sign, so that goes as a shift. */
    @Override
    public void afterPropertiesSet() {
        ZoneId zone = clock.getZone().normalized();
        List<?> days =
                zone instanceof ZoneOffset fixed ? List.of("UTC", fixed.getTotalSeconds()) : List.of(zone.getId(), 0);
        database.patiently(patient -> {
            patient.sql("select list_earlier_imports(?, make_interval(secs => ?))")
                    .params(days)
                    .query()
                    .listOfRows();
            return patient.sql("commit").update();
        });
    }

    /** Newest first. */
    public Page<Entry> list(Paging paging) {
        List<Listed> found = select(
                "number < ? order by number desc limit ?",
                paging.after(Long::valueOf).orElse(Long.MAX_VALUE),
                paging.size() + 1);
        return paging.page(found, Listed::number).map(Listed::entry);
    }

    /** The next file is most often of the same kind and group. */
    public Optional<Entry> lastBy(Caller by) {
        return select("i.by = ? and not voided order by number desc limit 1", by.id()).stream()
                .map(Listed::entry)
                .findFirst();
    }

    /** Under the lock, and before its first game, so that one that is cut off can be voided too. */
    UUID begin(Plan plan, ImportOptions options, Caller by) {
        List<LocalDate> days = plan.additions().stream()
                .map(added ->
                        LocalDate.ofInstant(Objects.requireNonNull(added.row().playedAt()), clock.getZone()))
                .toList();
        UUID id = UUID.randomUUID();
        jdbc.sql("""
                        insert into imports (id, at, by, kind, group_id, first_day, last_day, as_new, after_position)
                        select ?, ?, ?, ?, ?::uuid, ?, ?, ?, coalesce(max(position), 0) from events""")
                .params(Arrays.asList(
                        id,
                        OffsetDateTime.now(clock),
                        by.id(),
                        options.rules().kind(),
                        options.group(),
                        Collections.min(days),
                        Collections.max(days),
                        options.asNew()))
                .update();
        // Nothing ends this but the lock's release, so an import that is killed ends too.
        jdbc.sql("with earlier as (delete from running_import) insert into running_import select ?, ?, pid from ("
                        + LOCK_HOLDER + ") holder")
                .params(id, plan.additions().size())
                .update();
        return id;
    }

    /** How far the caller's import that is storing games has come, on whichever node. */
    Progress progress(Caller caller) {
        return jdbc.sql(
                        "select i.games, r.games from running_import r join imports i using (id) where i.by = ? and backend in ("
                                + LOCK_HOLDER + ")")
                .param(caller.id())
                .query((row, number) -> new Progress(row.getInt(1), row.getInt(2)))
                .optional()
                .orElse(new Progress(0, 0));
    }

    void count(UUID id, int moreGames) {
        jdbc.sql("update imports set games = games + ? where id = ?")
                .params(moreGames, id)
                .update();
    }

    Entry makeVoid(String id, Caller by, String reason) {
        return lock.holding(() -> {
            Listed listed = get(id);
            if (listed.entry().voided()) {
                throw Refusal.Code.CONFLICT.because("this import is already void", "이미 무효로 한 가져오기입니다");
            }
            List<UUID> games = database.patiently(patient -> patient.sql("""
                            select game from events where position > ?
                            and position <= coalesce((select min(after_position) from imports where number > ?), (select max(position) from events))
                            and seq = 1 and case when type = 'GameStarted' then data -> 'source' is not null end order by position""")
                    .params(listed.after(), listed.number())
                    .query(UUID.class)
                    .list());
            voids.makeVoid(
                    games,
                    by,
                    reason,
                    by.seats().contains(listed.entry().by().id()) ? VoidGame.Cause.OWN_IMPORT : VoidGame.Cause.RULING,
                    () -> jdbc.sql("update imports set voided = true, games = ? where number = ?")
                            .params(games.size(), listed.number())
                            .update());
            return get(id).entry();
        });
    }

    private Listed get(String id) {
        return select("i.id = ?", Ids.of(NOUN, id)).stream().findFirst().orElseThrow(() -> Ids.notFound(NOUN, id));
    }

    private List<Listed> select(String condition, Object... values) {
        return jdbc.sql("select i.*, p.id as player, p.name from imports i" + Merges.joinPlayer("i.by") + "where "
                        + condition)
                .params(values)
                .query((row, number) -> new Listed(
                        row.getLong("number"),
                        row.getLong("after_position"),
                        new Entry(
                                row.getObject("id", UUID.class),
                                row.getObject("at", OffsetDateTime.class)
                                        .toInstant()
                                        .truncatedTo(ChronoUnit.MILLIS),
                                new Player.Tag(
                                        row.getObject("player", UUID.class),
                                        Objects.requireNonNullElse(row.getString("name"), Players.ERASED)),
                                row.getString("kind"),
                                row.getObject("group_id", UUID.class),
                                row.getInt("games"),
                                row.getObject("first_day", LocalDate.class),
                                row.getObject("last_day", LocalDate.class),
                                row.getBoolean("voided"))))
                .list();
    }
}
