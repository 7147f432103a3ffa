package dev.scorebook.players;

import com.github.benmanes.caffeine.cache.Caffeine;
import dev.scorebook.rules.Refusal;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.springframework.stereotype.Component;

/** Counts failed sign-ins by where they came from or whom they were for. Each node keeps its own count. */
@Component
public final class SignInLimit {
    private static final int MOST_FAILURES = 20;

    private final Map<String, AtomicInteger> failures = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofMinutes(1))
            .maximumSize(100_000)
            .<String, AtomicInteger>build()
            .asMap();

    /** Counts one against {@code source}, and refuses once it has had too many within a minute. */
    public void count(String source) {
        if (failures.computeIfAbsent(source, first -> new AtomicInteger()).incrementAndGet() > MOST_FAILURES) {
            throw Refusal.Code.TOO_MANY.because(
                    "too many failed sign-ins; wait a minute", "로그인 실패가 너무 많습니다. 1분 뒤에 다시 시도하세요");
        }
    }

    /** For a try that was counted before it was checked, and turned out right. */
    void refund(String source) {
        Optional.ofNullable(failures.get(source)).ifPresent(AtomicInteger::decrementAndGet);
    }
}
