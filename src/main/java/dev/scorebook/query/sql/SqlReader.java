package dev.scorebook.query.sql;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.scorebook.competition.FixturesProjection;
import dev.scorebook.cqrs.projection.Polling;
import dev.scorebook.query.results.ResultsProjection;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.AdvisoryLock;
import dev.scorebook.store.Database;
import dev.scorebook.store.Digests;
import dev.scorebook.store.Json;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.postgresql.ds.PGSimpleDataSource;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * Runs someone's query on the public views. It signs in as a role that is made for this one query and can read those
 * views and nothing else, so no statement can change role, or leave anything behind.
 */
public record SqlReader(String url, @Nullable String password) {
    private static final int MOST_ROWS = 100_000;
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    public record Answer(List<String> columns, List<List<JsonNode>> rows) {}

    public Answer query(String sql, int seconds) {
        PGSimpleDataSource source = new PGSimpleDataSource();
        String role = "scorebook_reader_" + Digests.secret().substring(0, 12);
        String secret = Digests.secret();
        try {
            source.setUrl(url);
        } catch (IllegalArgumentException e) {
            throw Refusal.badRequest("--db takes a PostgreSQL JDBC URL", "--db에는 PostgreSQL JDBC URL을 적습니다");
        }
        // Of several hosts the driver would take the first, and a standby can make no role.
        source.setTargetServerType("primary");
        try (Connection owner =
                source.getConnection(source.getUser(), password != null ? password : source.getPassword())) {
            JdbcClient jdbc = Database.on(owner);
            awaitProjections(jdbc);
            // Roles are the whole cluster's, and from PostgreSQL 16 only its maker may hand one on.
            String views = jdbc.sql(
                            "select format('scorebook_views_%s_%s', d.oid, r.oid) from pg_database d, pg_roles r where datname = current_database() and rolname = current_user")
                    .query(String.class)
                    .single();
            // Should this process be killed before it drops the role, its password soon runs out.
            jdbc.sql("do $$ begin perform pg_advisory_xact_lock" + AdvisoryLock.READER_ROLE.key() + ";"
                            + " if to_regrole('" + views + "') is null then create role " + views + "; end if;"
                            + " execute format('grant connect on database %I to " + views + "', current_database());"
                            + " grant usage on schema scorebook to " + views
                            + "; grant select on all tables in schema scorebook to " + views + ";"
                            + " create role " + role + " login password '" + secret + "' valid until '"
                            + Instant.now().plus(Duration.ofHours(1)) + "' in role " + views + "; end $$")
                    .update();
            try (Connection reader = source.getConnection(role, secret)) {
                return run(reader, role, sql, seconds);
            } finally {
                jdbc.sql("drop role " + role).update();
            }
        } catch (SQLException | DataAccessException e) {
            throw Refusal.Code.UNAVAILABLE.because(
                    "cannot query the database: {0}",
                    "데이터베이스를 조회할 수 없습니다: {0}", firstLine(NestedExceptionUtils.getMostSpecificCause(e)));
        }
    }

    private static void awaitProjections(JdbcClient jdbc) {
        long head = jdbc.sql("select coalesce(max(position), 0) from scorebook_store.events")
                .query(Long.class)
                .single();
        if (!Polling.until(
                () -> ResultsProjection.SCHEMA.position(jdbc) >= head && FixturesProjection.isSettledAt(jdbc, head),
                PATIENCE)) {
            throw Refusal.Code.UNAVAILABLE.because(
                    "the views are behind the events; is a server running on this database?",
                    "뷰에 최근 기록이 반영되지 않았습니다. 이 데이터베이스의 서버가 실행 중인가요?");
        }
    }

    /** As a cursor, because PostgreSQL opens one only on a single statement that gives rows. Nothing is committed. */
    private static Answer run(Connection reader, String role, String sql, int seconds) throws SQLException {
        reader.setAutoCommit(false);
        reader.setReadOnly(true);
        JdbcClient jdbc = Database.on(reader);
        if (!role.equals(
                jdbc.sql("select session_user::text").query(String.class).single())) {
            throw new SQLException("the connection is not the reading role's");
        }
        try (Statement statement = reader.createStatement()) {
            jdbc.sql(
                            "select set_config('statement_timeout', ?, true), set_config('search_path', 'scorebook', true), set_config('scorebook.query', ?, true)")
                    .params(seconds + "s", sql)
                    .query()
                    .singleRow();
            statement.setQueryTimeout(seconds + 1);
            statement.execute(
                    "do $$ declare answer refcursor := 'answer'; begin open answer no scroll for execute current_setting('scorebook.query'); end $$");
            try (ResultSet rows = statement.executeQuery("fetch " + (MOST_ROWS + 1) + " from answer")) {
                return read(rows);
            }
        } catch (SQLException e) {
            throw Refusal.badRequest(
                    "the query was refused: {0}",
                    "쿼리가 거부되었습니다: {0}",
                    "42P11".equals(e.getSQLState())
                            ? Phrase.of("it must be one SELECT", "SELECT 문 하나여야 합니다")
                            : firstLine(e));
        }
    }

    private static Answer read(ResultSet rows) throws SQLException {
        Answer answer = new Answer(new ArrayList<>(), new ArrayList<>());
        for (int column = 1; column <= rows.getMetaData().getColumnCount(); column++) {
            answer.columns().add(rows.getMetaData().getColumnLabel(column));
        }
        while (rows.next()) {
            List<JsonNode> row = new ArrayList<>();
            for (int column = 1; column <= answer.columns().size(); column++) {
                String text = rows.getString(column);
                row.add(
                        text != null
                                        && rows.getMetaData()
                                                .getColumnTypeName(column)
                                                .startsWith("json")
                                ? Json.read(text, JsonNode.class)
                                : value(rows.getObject(column)));
            }
            answer.rows().add(row);
        }
        if (answer.rows().size() > MOST_ROWS) {
            throw Refusal.Code.TOO_LARGE.because(
                    "the answer has over {0} rows; add a LIMIT", "결과가 {0}행을 넘습니다. LIMIT을 붙이세요", MOST_ROWS);
        }
        return answer;
    }

    private static JsonNode value(@Nullable Object value) throws SQLException {
        if (value instanceof java.sql.Array array) {
            ArrayNode items = Json.mapper().createArrayNode();
            for (Object item : (Object[]) array.getArray()) {
                items.add(value(item));
            }
            return items;
        }
        if (value == null || value instanceof Number || value instanceof Boolean) {
            return Json.LENIENT.valueToTree(value);
        }
        return TextNode.valueOf(
                value instanceof java.sql.Timestamp time ? time.toInstant().toString() : value.toString());
    }

    private static String firstLine(Throwable failure) {
        return String.valueOf(failure.getMessage())
                .lines()
                .findFirst()
                .orElse("")
                .replaceFirst("^ERROR: ", "");
    }
}
