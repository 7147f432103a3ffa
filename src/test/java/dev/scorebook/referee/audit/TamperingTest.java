package dev.scorebook.referee.audit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.Club;
import dev.scorebook.cli.Ran;
import dev.scorebook.game.GameView;
import dev.scorebook.store.StoredEvent;
import dev.scorebook.store.events.EventLog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.assertj.core.util.Lists;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The database is changed behind the server's back, while the server still has the game in memory. */
class TamperingTest {
    private static Club club;

    private final GameView game = club.play("bowling", "1 2", null, Club.unique("Mina"));
    private final String mine = "game = '" + game.id() + "'";

    @TempDir
    Path folder;

    @BeforeAll
    static void open() {
        club = Club.shared().neighbour();
    }

    @AfterAll
    static void close() {
        club.close();
    }

    @BeforeEach
    void bowlOn() {
        club.move(game, "3 4");
    }

    @Test
    void aChangedPayload() {
        club.tamper("update events set data = '{\"pins\":5,\"seat\":0}' where seq = 3 and " + mine);
        assertBrokenAt(3, "does not match its hash");
    }

    @Test
    void aPayloadThatIsNoEventAtAll() {
        club.tamper("update events set data = '[]', type = 'Nonsense', at = 'never' where seq = 1 and " + mine);
        assertBrokenAt(1, "does not match its hash");
    }

    @Test
    void aRemovedEvent() {
        club.tamper("delete from events where seq = 2 and " + mine);
        assertBrokenAt(2, "missing");
    }

    @Test
    void twoEventsSwapped() {
        club.tamper("update events set seq = seq + 100 where seq in (3, 4) and " + mine
                + "; update events set seq = 107 - seq where seq > 100 and " + mine);
        assertBrokenAt(3, "does not match its hash");
    }

    @Test
    void aForgedEventAtTheEndThoughItIsLinkedAndCarriesACopiedSeal() {
        StoredEvent last = events().get(4);
        StoredEvent forged = StoredEvent.linked(
                game.id(), 6, "BallRolled", last.at(), last.by(), "{\"pins\":10,\"seat\":0}", last.hash());
        club.tamper(
                "insert into events (game, seq, by, type, at, data, prev, hash, seal_key, seal) select game, 6, by, type, at, '"
                        + forged.data() + "', hash, decode('" + forged.hash()
                        + "', 'hex'), seal_key, seal from events where seq = 5 and " + mine);
        assertBrokenAt(6, "seal");
    }

    @Test
    void aFinishedGameRewrittenWithARecomputedChain() {
        club.move(game, "-- ".repeat(8));
        String prev = events().get(2).hash();
        for (StoredEvent old : events().subList(3, 21)) {
            StoredEvent forged = StoredEvent.linked(
                    old.game(), old.seq(), old.type(), old.at(), old.by(), "{\"pins\":4,\"seat\":0}", prev);
            club.tamper("update events set data = '" + forged.data() + "', prev = decode('" + prev
                    + "', 'hex'), hash = decode('" + forged.hash() + "', 'hex') where seq = " + old.seq() + " and "
                    + mine);
            prev = forged.hash();
        }
        assertBrokenAt(4, "seal");
    }

    @Test
    void anEarlierReceiptShowsThatTheLastEventsWereCutOff() throws IOException {
        club.move(game, "-- ".repeat(8));
        String id = game.id().toString();
        String receipt = Files.writeString(
                        folder.resolve("receipt.json"),
                        Ran.at(club, "receipt", id).ok())
                .toString();
        Ran.at(club, "audit", id, "--receipt", receipt).ok();
        club.projectedRows();
        club.tamper("delete from events where seq > 5 and " + mine);
        assertThat(Ran.at(club, "audit", id).status())
                .as("what is left ends on a true seal")
                .isZero();
        Ran audit = Ran.at(club, "audit", id, "--receipt", receipt);
        assertThat(audit.status()).isOne();
        assertThat(audit.out())
                .contains("BROKEN at event 6: the receipt has 21 events, and the game has been cut to 5");
    }

    private void assertBrokenAt(int seq, String cause) {
        for (Ran audit : List.of(Ran.at(club, "audit", game.id().toString()), Ran.at(club, "audit", "--all"))) {
            assertThat(audit.status()).isOne();
            assertThat(audit.out())
                    .as(audit.err())
                    .containsPattern("(?m)(^|" + game.id() + " is )BROKEN at event " + seq + ": .*" + cause);
        }
        for (Club.Reply refused : List.of(
                club.post(Club.path(game) + "/disputes", "{'reason': 'Odd'}"),
                club.post(Club.path(game) + "/moves", "{'notation': '0'}"),
                club.get(Club.path(game) + "/receipt"))) {
            assertThat(refused.problem()).startsWith("409 conflict").contains(game.id() + " is broken at event " + seq);
        }
        assertThat(club.play("darts", "1S", null, Club.unique("Joon")).scores())
                .as("other games carry on")
                .containsExactly(1);
    }

    private List<StoredEvent> events() {
        return Lists.newArrayList(club.server.part(EventLog.class).of(game.id()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "alter table events disable trigger all; {change}; alter table events enable always trigger append_only",
                "drop trigger append_only on events; {change}",
                "create or replace function refuse_change() returns trigger language plpgsql as 'begin return null; end'; {change}",
                "drop view scorebook.events, scorebook.feed; alter table events alter column type type text using case when seq = 2 then 'Other' else type end"
            })
    void aGameInMemoryIsNotExtendedHoweverItsEventsWereGotAt(String sql) {
        try (Club own = Club.shared().neighbour()) {
            GameView game = own.play("bowling", "9- 8", null, "Mina");
            own.move(game, "1");

            own.jdbc()
                    .sql(sql.replace("{change}", "update events set type = 'Other' where seq = 2"))
                    .update();

            assertThat(own.post(Club.path(game) + "/moves", "{'notation': '5'}").problem())
                    .startsWith("409")
                    .contains("broken at event 2");
            assertThat(own.move(own.play("bowling", "9", null, "Joon"), "1").scores())
                    .containsExactly(10);
        }
    }
}
