package dev.scorebook.bench;

import dev.scorebook.Club;
import dev.scorebook.Wire;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** The two ways of loading a server, and the clock. */
final class Load {
    static final int CLIENTS = 64;

    /** A request that was meant to be sent at {@code due}, by {@link System#nanoTime}. */
    interface Call {
        void make(int client, int index, long due);
    }

    private Load() {}

    static double seconds(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e9;
    }

    static double millisSince(long nanoTime) {
        return (System.nanoTime() - nanoTime) / 1e6;
    }

    /**
     * Closed loop: each client repeats its work until the time is up.
     *
     * @param work gives how many things it did
     * @param settle counts toward the time
     * @return things a second
     */
    static double throughput(Duration length, IntUnaryOperator work, Runnable settle) {
        LongAdder done = new LongAdder();
        long end = System.nanoTime() + length.toNanos();
        double seconds = seconds(() -> {
            Club.atOnce(CLIENTS, client -> {
                while (System.nanoTime() - end < 0) {
                    done.add(work.applyAsInt(client));
                }
                return client;
            });
            settle.run();
        });
        return done.sum() / seconds;
    }

    /**
     * In bursts: among 64 busy clients, Java's compiler gets a sliver of a core and never finishes.
     */
    static void warmUp(Duration length, IntUnaryOperator work) {
        for (long end = System.nanoTime() + length.toNanos(); System.nanoTime() - end < 0; ) {
            throughput(Duration.ofSeconds(1), work, () -> {});
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(1500));
        }
    }

    /** Open loop: calls fall due at a steady rate whatever the server does, and a late one's wait counts. In ms. */
    static List<Double> latencies(double perSecond, int count, Call call) {
        AtomicInteger next = new AtomicInteger();
        Double[] took = new Double[count];
        long start = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(100);
        Club.atOnce(CLIENTS, client -> {
            for (int index = next.getAndIncrement(); index < count; index = next.getAndIncrement()) {
                long due = start + (long) (index * 1e9 / perSecond);
                while (System.nanoTime() - due < 0) {
                    LockSupport.parkNanos(due - System.nanoTime());
                }
                call.make(client, index, due);
                took[index] = millisSince(due);
            }
            return client;
        });
        return List.of(took);
    }

    static double p99(Collection<Double> millis) {
        return millis.stream().sorted().toList().get((int) (millis.size() * 0.99));
    }

    /** A connection for each client, open for as long as the work takes. */
    static <T> T wired(int port, IntFunction<String> token, Function<List<Wire>, T> work) {
        List<Wire> wires = IntStream.range(0, CLIENTS)
                .mapToObj(client -> new Wire(port, token.apply(client)))
                .toList();
        try {
            wires.forEach(wire -> wire.get("/health/live").require());
            return work.apply(wires);
        } finally {
            wires.forEach(Wire::close);
        }
    }
}
