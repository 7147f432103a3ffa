package dev.scorebook.club.players;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scorebook.rules.Refusal;
import java.util.concurrent.TimeUnit;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Counts failed sign-ins by where they came from or whom they were for, in the database, so that all nodes count as one. */
@Component
public final class SignInLimit {
    private static final int MOST_FAILURES = 20;
    private static final String LAPSED = "f.since < now() - interval '1 minute'";

    private static final String COUNT = """
            insert into failed_sign_ins as f values (sha256(?), 1, now()) on conflict (source) do update
            set tries = case when {lapsed} then 1 else f.tries + 1 end, since = case when {lapsed} then now() else f.since end
            returning tries""".replace("{lapsed}", LAPSED);

    private final JdbcClient jdbc;

    SignInLimit(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Counts one against {@code source}, and refuses once it has had too many within a minute. A rollback would undo it. */
    public void count(String source) {
        if (jdbc.sql(COUNT).param(source.getBytes(UTF_8)).query(Integer.class).single() > MOST_FAILURES) {
            throw Refusal.Code.TOO_MANY.because(
                    "too many failed sign-ins; wait a minute", "로그인 실패가 너무 많습니다. 1분 뒤에 다시 시도하세요");
        }
    }

    /** For a try that was counted before it was checked, and turned out right. */
    void refund(String source) {
        jdbc.sql("update failed_sign_ins set tries = tries - 1 where source = sha256(?) and tries > 0")
                .param(source.getBytes(UTF_8))
                .update();
    }

    @Scheduled(initialDelay = 1, fixedDelay = 1, timeUnit = TimeUnit.MINUTES)
    void forgetLapsed() {
        try {
            jdbc.sql("delete from failed_sign_ins f where " + LAPSED).update();
        } catch (DataAccessException e) {
            LoggerFactory.getLogger(SignInLimit.class).debug("Left for the next minute", e);
        }
    }
}
