package dev.scorebook.club.players;

import com.github.benmanes.caffeine.cache.Caffeine;
import dev.scorebook.store.Database;
import dev.scorebook.store.Remembered;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Names and tokens, remembered without ever being out of date on any node. A node trusts its memory for a short lease
 * after it has seen the roster's edition unchanged, and whoever changes the roster waits that lease out.
 */
@Component
final class RosterMemory {
    private static final long LEASE_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

    /** @param callers by the hash of their token */
    record Edition(long number, long askedAt, Map<String, Caller> callers, Map<UUID, Player> players) {}

    private static final class Held {
        volatile Edition edition = new Edition(-1, System.nanoTime() - LEASE_NANOS, Map.of(), Map.of());
    }

    private final JdbcClient jdbc;
    private final Database database;
    private final AtomicBoolean renewing = new AtomicBoolean();
    private final Remembered<Held> remembered;

    RosterMemory(JdbcClient jdbc, Database database) {
        this.jdbc = jdbc;
        this.database = database;
        remembered = new Remembered<>(database, Held::new);
    }

    /** Take this before reading what is to be put into it. One caller renews a lease early, so that the rest need not. */
    Edition current() {
        Edition known = remembered.get().edition;
        long age = System.nanoTime() - known.askedAt();
        if (age >= LEASE_NANOS) {
            return remembered.read(this::renew);
        }
        if (age < LEASE_NANOS / 2 || !renewing.compareAndSet(false, true)) {
            return known;
        }
        try {
            return remembered.read(this::renew);
        } finally {
            renewing.set(false);
        }
    }

    /** @param change commits before it returns */
    <T> T changing(Supplier<T> change) {
        int era = database.era();
        long before = number();
        T result = change.get();
        if (number() != before || database.era() != era) {
            for (long end = System.nanoTime() + LEASE_NANOS; end - System.nanoTime() > 0; ) {
                LockSupport.parkNanos(end - System.nanoTime());
            }
        }
        return result;
    }

    private Edition renew(Held held) {
        long askedAt = System.nanoTime();
        long number = number();
        Edition known = held.edition;
        Edition renewed = number == known.number()
                ? new Edition(number, askedAt, known.callers(), known.players())
                : new Edition(number, askedAt, bounded(20_000), bounded(100_000));
        held.edition = renewed;
        return renewed;
    }

    private long number() {
        return jdbc.sql("select number from roster_edition").query(Long.class).single();
    }

    private static <K, V> Map<K, V> bounded(int most) {
        return Caffeine.newBuilder()
                .maximumSize(most)
                .executor(Runnable::run)
                .<K, V>build()
                .asMap();
    }
}
