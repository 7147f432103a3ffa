package dev.scorebook.files.imports;

import dev.scorebook.rules.Refusal;
import dev.scorebook.store.AdvisoryLock;
import dev.scorebook.store.Database;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.function.Supplier;
import org.springframework.jdbc.UncategorizedSQLException;
import org.springframework.stereotype.Component;

/** One import or void of one at a time, across nodes, so that each sees what the last one stored. */
@Component
record ImportLock(Database database) {

    <T> T holding(Supplier<T> work) {
        try (Connection held = database.connect();
                Statement statement = held.createStatement()) {
            statement.execute("set lock_timeout = '1min'; select pg_advisory_lock" + AdvisoryLock.IMPORT.key());
            T result = work.get();
            // Closing would let go too, but only some time after the answer has been given.
            statement.execute("select pg_advisory_unlock" + AdvisoryLock.IMPORT.key());
            return result;
        } catch (SQLException e) {
            throw AdvisoryLock.wasNotGiven(e) ? busy() : new UncategorizedSQLException("import", null, e);
        }
    }

    static Refusal busy() {
        return Refusal.Code.TOO_MANY.because(
                "another import is still running; try again when it is done", "다른 가져오기가 아직 진행 중입니다. 끝난 뒤에 다시 시도하세요");
    }
}
