package dev.scorebook.server;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import javax.management.JMException;
import javax.management.ObjectName;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Gives back the memory that a busy time took, once it is over. Java would keep it for good. Its own periodic collection
 * takes a dozen periods to do as much, and the collector of a small machine has none.
 */
@Component
final class IdleMemory {
    private static final long LOOK_MS = 30_000;

    /** A twentieth of a core, which leaves room for a TV that keeps asking. */
    private static final Duration QUIET = Duration.ofMillis(LOOK_MS / 20);

    /** A collection stops every request for a moment, so it has to be worth it. */
    private static final long WORTH_BYTES = 32 << 20;

    private Duration worked = Duration.ZERO;
    private long leastHeap;

    @Scheduled(initialDelay = LOOK_MS, fixedDelay = LOOK_MS)
    void look() {
        Duration before = worked;
        worked = ProcessHandle.current().info().totalCpuDuration().orElse(before);
        if (worked.minus(before).compareTo(QUIET) < 0 && Runtime.getRuntime().totalMemory() > leastHeap + WORTH_BYTES) {
            System.gc();
            trimNativeHeap();
            leastHeap = Runtime.getRuntime().totalMemory();
        }
    }

    /** Linux's C library keeps what Java's compiler and collector have freed. */
    private static void trimNativeHeap() {
        try {
            ManagementFactory.getPlatformMBeanServer()
                    .invoke(
                            new ObjectName("com.sun.management:type=DiagnosticCommand"),
                            "systemTrimNativeHeap",
                            null,
                            null);
        } catch (JMException e) {
            LoggerFactory.getLogger(IdleMemory.class).debug("This Java cannot trim its native heap", e);
        }
    }
}
