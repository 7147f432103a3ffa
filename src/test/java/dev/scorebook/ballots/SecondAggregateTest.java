package dev.scorebook.ballots;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.Club;
import dev.scorebook.cli.Ran;
import dev.scorebook.club.players.Caller;
import dev.scorebook.club.players.Tokens;
import dev.scorebook.cqrs.commands.Commands;
import dev.scorebook.cqrs.commands.Request;
import dev.scorebook.cqrs.projection.Projections;
import dev.scorebook.game.GameView;
import dev.scorebook.kinds.Plays;
import dev.scorebook.referee.audit.Audits;
import dev.scorebook.rules.Language;
import dev.scorebook.rules.Phrase;
import dev.scorebook.server.Settings;
import dev.scorebook.store.DataFolder;
import dev.scorebook.store.events.EventLog;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class SecondAggregateTest {
    private Club club;
    private Commands commands;
    private Caller mina;
    private Caller joon;

    @BeforeAll
    void open() {
        club = withBallots("1", () -> Club.shared().neighbour());
        commands = club.server.part(Commands.class);
        mina = caller(club);
        joon = caller(club);
    }

    @AfterAll
    void close() {
        club.close();
    }

    @Test
    void aRepeatStoresNothingAndAStaleOrReusedRequestIsRefused() {
        Ballot.Open open = new Ballot.Open(UUID.randomUUID(), Request.of(mina, "open", null, "Lunch?"), "Lunch?");
        UUID ballot = commands.begin(open).id();
        Ballot.Vote vote = new Ballot.Vote(ballot, Request.of(mina, "vote", "1", true), true);
        Ballot.Count first = commands.send(vote);

        assertThat(refusal(new Ballot.Vote(ballot, Request.of(joon, null, "1"), false)))
                .isEqualTo("stale: the ballot is at version 2, not \"1\"");
        assertThat(commands.send(new Ballot.Vote(ballot, Request.by(joon), false))
                        .version())
                .isEqualTo(3);
        assertThat(commands.send(vote)).isEqualTo(first);
        assertThat(commands.begin(open).version()).isEqualTo(1);
        assertThat(refusal(new Ballot.Vote(ballot, Request.of(mina, "vote", null, false), false)))
                .contains("Idempotency-Key");
        assertThat(club.server.part(EventLog.class).of(ballot)).hasSize(3);
    }

    @Test
    void itsIdIsNoGamesAndAGamesIsNoBallots() {
        UUID ballot = voted(club, mina);
        GameView game = club.play("darts", null, null, Club.unique("Mina"));

        for (String route : List.of("", "/events", "/replay", "/audit", "/receipt", "/disputes")) {
            assertThat(club.get("/games/" + ballot + route).problem()).startsWith("404");
        }
        assertThat(club.post("/games/" + ballot + "/moves", "{'notation': 'X'}").problem())
                .startsWith("404");
        assertThat(refusal(new Ballot.Vote(game.id(), Request.by(mina), true)))
                .startsWith("not_found: there is no ballot");
        assertThat(club.get("/games?fresh=true").text()).doesNotContain(ballot.toString());
        assertThat(club.get("/health").text()).doesNotContain(ballot.toString());
        assertThat(club.jdbc()
                        .sql("select distinct game from scorebook.events")
                        .query(UUID.class)
                        .list())
                .contains(game.id())
                .doesNotContain(ballot);
    }

    @Test
    void itsTrailIsToldAndAChangeToItIsFoundAndStopsItsCommands() {
        UUID ballot = voted(club, mina);
        Supplier<Audits.Audit> audit = () -> club.server
                .part(Audits.class)
                .of(Ballot.TYPE, ballot, (event, before, after) -> Phrase.plain(after.yes() + " for"), Language.EN);
        assertThat(audit.get().intact()).isTrue();
        assertThat(audit.get().entries()).extracting(Audits.Entry::what).containsExactly("0 for", "1 for");

        club.tamper("update events set data = '{}' where seq = 2 and game = '" + ballot + "'");

        assertThat(audit.get().brokenAt()).isEqualTo(2);
        assertThat(refusal(new Ballot.Vote(ballot, Request.by(joon), true)))
                .contains("the record of ballot " + ballot + " is broken at event 2");
        Ran all = Ran.offline("audit", "--all", "--server", club.server.url(), "--token", club.token);
        assertThat(all.status()).isOne();
        assertThat(all.out()).contains("ballot " + ballot + " is BROKEN at event 2");
    }

    @Test
    void itIsBackedUpAndProjectedAndAChangeToItsProjectionRebuildsOnlyThat(@TempDir Path scratch) {
        String file = scratch.resolve("club.backup").toString();
        UUID ballot;
        try (Club first = withBallots("1", () -> Club.shared().neighbour())) {
            ballot = voted(first, caller(first), caller(first));
            first.play("bowling", "total:99", null, "Mina");
            assertThat(ballots(first)).containsExactly(ballot + " 2 2");
            Ran.offline("backup", file, "--server", first.server.url(), "--token", first.token)
                    .ok();
        }
        Settings store = Settings.local(
                new DataFolder(scratch.resolve("data")), Club.shared().newDatabase(), Map.of());
        assertThat(withBallots(
                        "1",
                        () -> Ran.offline(
                                        "restore",
                                        file,
                                        "--data",
                                        store.folder().path().toString(),
                                        "--db",
                                        store.db())
                                .ok()))
                .contains("Restored 1 games", "0 broken chains");
        JdbcClient jdbc = JdbcClient.create(new DriverManagerDataSource(store.db()));
        List<String> before = builds(jdbc);

        try (Club upgraded = withBallots("2", () -> new Club(store))) {
            assertThat(builds(jdbc)).startsWith(before.get(0), before.get(1)).doesNotContain(before.get(2));
            upgraded.server.part(Commands.class).send(new Ballot.Vote(ballot, Request.by(caller(upgraded)), false));
            assertThat(ballots(upgraded)).containsExactly(ballot + " 3 2");
        }
    }

    @Test
    void aProjectionThatIsHeldUpHoldsUpNoOther() {
        club.jdbc()
                .sql("alter table scorebook_ballots.ballots add constraint outage check (false) not valid")
                .update();
        UUID ballot = voted(club, mina);
        GameView game = club.play("bowling", "total:98", null, Club.unique("Mina"));

        assertThat(club.items(Club.player(game) + "/games?fresh=true")).hasSize(1);
        assertThat(club.get("/health").ok().get("behind").asInt()).isPositive();
        club.jdbc()
                .sql("alter table scorebook_ballots.ballots drop constraint outage")
                .update();
        assertThat(ballots(club)).contains(ballot + " 1 1");
    }

    private static <T> T withBallots(String revision, Supplier<T> start) {
        Club.shared();
        System.setProperty(BallotsProjection.REVISION, revision);
        try {
            return start.get();
        } finally {
            System.clearProperty(BallotsProjection.REVISION);
        }
    }

    private static Caller caller(Club at) {
        return at.server.part(Tokens.class).signIn(at.member("player").token()).orElseThrow();
    }

    private static UUID voted(Club at, Caller... voters) {
        Commands commands = at.server.part(Commands.class);
        UUID ballot = commands.begin(new Ballot.Open(UUID.randomUUID(), Request.by(voters[0]), "Again?"))
                .id();
        Stream.of(voters).forEach(voter -> commands.send(new Ballot.Vote(ballot, Request.by(voter), true)));
        return ballot;
    }

    private static List<String> ballots(Club at) {
        assertThat(at.server.part(Projections.class).catchUp(Duration.ofSeconds(30)))
                .isTrue();
        return at.jdbc()
                .sql("select concat_ws(' ', id, votes, yes) from scorebook_ballots.ballots")
                .query(String.class)
                .list();
    }

    private static List<String> builds(JdbcClient jdbc) {
        return Stream.of("standings", "disputes", "ballots")
                .map(name -> jdbc.sql("select build::text from scorebook_" + name + ".progress")
                        .query(String.class)
                        .single())
                .toList();
    }

    private String refusal(Ballot.Vote vote) {
        return Plays.refusal(() -> commands.send(vote));
    }
}
