package dev.scorebook.query.sql;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.Club;
import dev.scorebook.cli.Ran;
import dev.scorebook.game.GameView;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SqlTest {
    private final Club club = Club.shared();

    @Test
    void theViewsAnswerAsATableJsonOrCsvAlsoAfterARebuild() {
        GameView game = club.play("bowling", "X 7/", null, Club.unique("=Mina"));
        String frames =
                "select player, frame, balls, type, total from results join bowling_frames using (game, seat) where game = '"
                        + game.id() + "' order by frame;";
        club.post("/admin/rebuild", null).ok();
        assertThat(sql(frames, "--json").json().get(1).toString())
                .endsWith("\"frame\":2,\"balls\":[7,3],\"type\":\"spare\",\"total\":null}");
        assertThat(sql(frames, "--csv").ok()).contains("'=Mina", ",1,[10],strike,20");
        assertThat(Ran.offline("sql", frames, "--db", club.databaseUrl("postgres"))
                        .ok())
                .containsPattern("1 +\\[10] +strike +20");
    }

    @Test
    void keystrokesAreNotInTheViews() {
        GameView game = club.play("typing", null, null, Club.unique("Mina"));
        club.post(Club.path(game) + "/moves", "{'inputs': [{'ms': 0, 'value': 'hunter2'}]}")
                .ok();
        assertThat(sql("select type, data from events where game = '" + game.id() + "' and seq = 3", "--json")
                        .ok()
                        .strip())
                .isEqualTo("[{\"type\":\"KeysTyped\",\"data\":null}]");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "select * from scorebook_store.tokens",
                "select * from scorebook_store.passwords",
                "select * from scorebook_store.sessions",
                "select data from scorebook_store.events",
                "select * from pg_authid",
                "select pg_read_file('pg_hba.conf')",
                "select set_config('role', 'scorebook', false)",
                "select query_to_xml('select * from scorebook_store.tokens', true, true, '')",
                "select 1; create table mine (x int)",
                "commit; create temp table mine (x int)",
                "create table mine (x int)",
                "delete from events returning *",
                "select set_config('transaction_read_only', 'off', true)",
                "select 1 into mine",
                "select set_config('statement_timeout', '0', false), pg_sleep(60)"
            })
    void nothingElseCanBeReadAndNothingWritten(String statement) {
        Ran refused = sql(statement, "--timeout=1");
        assertThat(refused.err()).startsWith("scorebook: the query was refused");
        assertThat(club.jdbc()
                        .sql("select count(*) from pg_roles where rolname like 'scorebook\\_reader\\_%'")
                        .query(Long.class)
                        .single())
                .isZero();
    }

    private Ran sql(String query, String flag) {
        return Ran.offline("sql", query, flag, "--data", club.folder.path().toString());
    }
}
