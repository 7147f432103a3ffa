package dev.scorebook.query.feed;

import dev.scorebook.api.Dates;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.StoredEvent;
import dev.scorebook.store.events.EventLog;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Places in the log: those that callers name, and those that times and events are at. None waits for a projection. */
@Component
public final class Positions {
    private static final int MOST_DIGITS = 18;

    private final JdbcClient jdbc;
    private final EventLog log;
    private final Clock clock;

    Positions(JdbcClient jdbc, EventLog log, Clock clock) {
        this.jdbc = jdbc;
        this.log = log;
        this.clock = clock;
    }

    /** A position that a caller has seen. One past the last means that the book has gone back since. */
    public long seen(String field, String digits) {
        if (!digits.matches("[0-9]+")) {
            throw Refusal.badRequest(
                            "{0} must be an event's position, such as 120, not {1}",
                            "{0}은(는) 120 같은 이벤트 위치여야 합니다. 받은 값: {1}", field, Phrase.quote(digits))
                    .about(field);
        }
        long head = log.head();
        if (digits.length() > MOST_DIGITS || Long.parseLong(digits) > head) {
            throw Refusal.Code.CONFLICT.because(
                    "{0} is {1}, and the last position is {2}. Was an older backup restored?",
                    "{0} 값 {1}이(가) 마지막 위치 {2}보다 뒤입니다. 예전 백업을 복원했나요?", field, Phrase.quote(digits), head);
        }
        return Long.parseLong(digits);
    }

    /** What a route's {@code asOf} stands for: a position, a time, or the end of a day. Null where it is not given. */
    public @Nullable Long asOf(@Nullable String asked) {
        if (asked == null || asked.isBlank()) {
            return null;
        }
        String text = asked.strip();
        if (text.matches("[0-9]+")) {
            return seen("asOf", text);
        }
        // The noon of a bare date tells which day it is.
        Instant time = Dates.moment("asOf", text, clock.getZone());
        return text.contains(":") ? at(time) : atEndOf(LocalDate.ofInstant(time, clock.getZone()));
    }

    public long atEndOf(LocalDate day) {
        return at(day.plusDays(1).atStartOfDay(clock.getZone()).toInstant().minusMillis(1));
    }

    /** Just before the first event with a later time. Times need not rise with positions, since nodes' clocks differ. */
    private long at(Instant time) {
        String stamp = StoredEvent.stamp(time);
        return Objects.requireNonNull(jdbc.sql("""
                select coalesce(
                    (select position - 1 from events where at collate "C" > :time and position > coalesce(
                        (select position from {schema}.blocks where latest <= :time order by latest desc, position desc limit 1), 0)
                     order by position limit 1),
                    (select max(position) from events), 0)""".replace("{schema}", LogProjection.SCHEMA.live()))
                .param("time", stamp)
                .query(Long.class)
                .single());
    }

    /** When the last event up to a position was stored. Empty before the first. */
    public Optional<Instant> timeOf(long position) {
        return jdbc.sql("select at from events where position <= ? order by position desc limit 1")
                .param(position)
                .query(String.class)
                .optional()
                .map(Instant::parse);
    }

    /** The position of each of these events of a stream, by its {@code seq}. */
    public Map<Integer, Long> of(UUID stream, List<Integer> seqs) {
        Map<Integer, Long> found = new HashMap<>();
        jdbc.sql("select seq, position from events where game = ? and seq = any(?)")
                .params(stream, seqs.toArray(Integer[]::new))
                .query(row -> {
                    found.put(row.getInt(1), row.getLong(2));
                });
        return found;
    }
}
