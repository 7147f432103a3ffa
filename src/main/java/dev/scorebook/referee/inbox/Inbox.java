package dev.scorebook.referee.inbox;

import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.club.players.Caller;
import dev.scorebook.club.players.Merges;
import dev.scorebook.club.players.Role;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.cqrs.projection.Projections;
import dev.scorebook.query.feed.Positions;
import dev.scorebook.query.results.Involvement;
import dev.scorebook.query.results.ResultTables;
import dev.scorebook.referee.disputes.DisputesProjection;
import dev.scorebook.rules.Language;
import dev.scorebook.store.Sql;
import dev.scorebook.store.StoredEvent;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** What others did that touches a player. Whom an event touches is worked out when it is read, so it follows merges and roles. */
@Component
public final class Inbox {
    /** A badge counts no further. */
    public static final int MOST_COUNTED = 99;

    /**
     * Each branch can start from the reader's rows or from the events, whichever are fewer. An import names its disputes
     * after the requests that open them, and all that one request voids has one time.
     */
    private static final String NOTICES =
            """
            with theirs as (
                select * from {disputes}.notices where position > {after} and game in ({games})
                union select * from {disputes}.notices where position > {after} and type = 'disputed' and {referee}
                union select n.* from {disputes}.disputes d join {disputes}.notices n using (game)
                    where d.by = any({ids}) and position > {after} and (n.dispute = d.id or n.type = 'voided')),
            deeds as (
                select n.position, n.type, n.game, n.seq, n.by, case
                    when n.type = 'voided' then extract(epoch from n.at)::text
                    when n.type = 'disputed' and (n.imported or n.dispute = (select request from events where position = n.position))
                        then concat((select max(number) from imports where after_position < n.position), ' ', n.at::date)
                    else n.position::text end as deed
                from theirs n where n.by <> all({ids})
                union select e.position, 'entered', e.game, e.seq, e.by, e.position::text from ({entered}) e {typist}
                    where e.position > {after} and e.by <> all({ids}) and p.role = 'player' and p.name is not null)
            select distinct on (type, by, deed) position, type, game, seq, by, count(*) over (partition by type, by, deed) as events
            from deeds order by type, by, deed, position desc""".replace("{typist}", Merges.joinPlayer("e.by")).replace("{disputes}", DisputesProjection.SCHEMA.live());

    /** @param type {@code disputed}, {@code ruled}, {@code voided} or {@code entered} */
    @Schema(name = "InboxItem")
    public record Item(long position, String type, UUID game, Instant at, String text, boolean read) {}

    private final JdbcClient jdbc;
    private final Projections projections;
    private final ResultTables results;
    private final Positions positions;
    private final NoticeWords words;

    Inbox(JdbcClient jdbc, Projections projections, ResultTables results, Positions positions, NoticeWords words) {
        this.jdbc = jdbc;
        this.projections = projections;
        this.results = results;
        this.positions = positions;
        this.words = words;
    }

    /** Newest first. */
    public Page<Item> of(Caller reader, Language language, Paging paging, Freshness freshness) {
        projections.await(DisputesProjection.SCHEMA, freshness);
        results.await(freshness);
        long readUpTo = markOf(reader).on(jdbc).query(Long.class).single();
        List<Notice> found = Sql.of(
                        "select * from (?) notices where position < ? order by position desc limit ?",
                        notices(reader, Sql.literal(0)),
                        paging.after(Long::valueOf).orElse(Long.MAX_VALUE),
                        paging.size() + 1)
                .on(jdbc)
                .query(Notice.class)
                .list();
        return paging.page(found, Notice::position).map(notice -> {
            StoredEvent event = words.eventOf(notice);
            return new Item(
                    notice.position(),
                    notice.type(),
                    notice.game(),
                    event.time(),
                    words.of(notice, event, reader).in(language),
                    notice.position() <= readUpTo);
        });
    }

    /** It does not wait, and folds no game. */
    public int unread(Caller reader) {
        return Sql.of(
                        "select least(count(*), ?) from (?) notices",
                        MOST_COUNTED,
                        notices(reader, Sql.of("(?)", markOf(reader))))
                .on(jdbc)
                .query(Integer.class)
                .single();
    }

    /** A mark never goes back, so a page left open unreads nothing. */
    void markRead(Caller reader, long position) {
        jdbc.sql(
                        "insert into inbox_reads values (?, ?) on conflict (player) do update set position = greatest(inbox_reads.position, excluded.position)")
                .params(reader.id(), positions.seen("position", String.valueOf(position)))
                .update();
    }

    private static Sql markOf(Caller reader) {
        return Sql.of("select coalesce(max(position), 0) from inbox_reads where player = ?", reader.id());
    }

    private static Sql notices(Caller reader, Sql after) {
        return Sql.of(NOTICES)
                .with("after", after)
                .with("games", Involvement.gamesOf(reader.seats()))
                .with("entered", Involvement.enteredFor(reader.seats()))
                .with("referee", Sql.of(reader.role().atLeast(Role.REFEREE) ? "true" : "false"))
                .with("ids", Sql.ids(reader.seats()));
    }
}
