package dev.scorebook.competition;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.Club;
import dev.scorebook.club.players.Name;
import dev.scorebook.club.players.Players;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.cqrs.projection.Projections;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class NoSurprisesTest extends InALeague {

    private Club.Reply ask(String method, String route, String body) {
        return club.send(club.token, method, league + route, body);
    }

    @Test
    void everyWriteCanBeTriedWithNoReasonAndStoresNothing() {
        bowl();
        JsonNode before = club.get(league).ok();
        String stranger = Club.unique("Stranger");
        """
        PATCH  {'name': 'Other'}
        POST /cancel {}
        PATCH /entrants/1 {'name': 'Other', 'players': ['STRANGER']}
        POST /entrants/1/withdraw {}
        DELETE /entrants/1/withdraw {}
        PATCH /rounds/2 {'date': '1901-02-01'}
        POST /rules {'rules': {'handicap': null}, 'fromRound': 1}
        PATCH /fixtures/2.1 {'date': '1901-02-01'}
        POST /fixtures/2.1/games {}
        POST /fixtures/1.1/lines {'lines': [{'entrant': 1, 'player': 'STRANGER', 'scores': [100]}]}
        POST /fixtures/1.1/forfeit {'entrant': 2}""".replace("STRANGER", stranger).lines().map(line -> line.split(" ", 3)).forEach(write -> {
            JsonNode tried = ask(write[0], write[1] + "?dryRun=true", write[2]).ok();
            assertThat(tried.get("effects").isArray()).as(write[1]).isTrue();
            assertThat(tried.get("standings")).as(write[1]).hasSize(2);
        });
        assertThat(club.get(league).ok()).isEqualTo(before);
        assertThat(club.server.part(Players.class).named(Name.given("name", stranger)))
                .isEmpty();
    }

    @Test
    void aCorrectionThatReachesBackNamesTheResultsThatItMovesAndNeedsAReason() {
        bowl();
        String correction = "{'fromRound': 1, 'players': [{'name': '" + ann + "', 'average': 200}]";
        Club.Reply refused = ask("PATCH", "/entrants/1", correction + "}");
        assertThat(refused.status()).isEqualTo(409);
        assertThat(refused.json().at("/effects/0").toString())
                .contains("\"before\":[2,1],\"after\":[0,3],\"title\":\"Round 1, fixture 1\"");
        ask("PATCH", "/entrants/1", correction + ", 'reason': 'Misread'}").ok();
        assertThat(table("")).containsExactly(bo + " 3", "=Pals 0");
        assertThat(club.get(league + "/audit").text()).contains("Misread");
    }

    @Test
    void aFieldThatIsLeftOutStaysAndANullRemovesIt() {
        String roster = "{'players': [{'name': '" + ann + "', %s}]}";
        assertThat(ask("PATCH", "/entrants/1", roster.formatted("'handicap': 7"))
                        .ok()
                        .at("/entrants/0/players/0")
                        .toString())
                .endsWith("\"average\":150,\"handicap\":7}");
        assertThat(ask("PATCH", "/entrants/1", roster.formatted("'average': null"))
                        .ok()
                        .at("/entrants/0/players/0")
                        .toString())
                .endsWith(ann + "\",\"handicap\":7}");
    }

    @Test
    void aCaptainGivesANewSubstitutesAverageAndNobodyElses() {
        Club.Member captain = club.member("player");
        ask("PATCH", "/entrants/2", "{'players': [{'name': '" + captain.name() + "', 'captain': true}]}")
                .ok();
        Function<String, Club.Reply> type = player -> club.send(
                captain.token(),
                "POST",
                lines,
                "{'lines': [{'entrant': 2, 'player': {'name': '" + player + "', 'average': 90}, 'scores': [150]}]}");
        assertThat(type.apply(captain.name()).status()).isEqualTo(403);
        assertThat(type.apply(Club.unique("Sub"))
                        .ok()
                        .at("/sides/1/lines/0/cells/0/handicap")
                        .asInt())
                .isEqualTo(110);
    }

    @Test
    void theListIsNeverBehindAWrite() {
        Supplier<JsonNode> listed = () -> club.items("/competitions").stream()
                .filter(one -> league.endsWith(one.get("id").asText()))
                .findFirst()
                .orElseThrow();
        assertThat(listed.get()).isEqualTo(club.get(league).ok());
        club.server.part(Projections.class).progress(Freshness.patient());
        assertThat(listed.get()).isEqualTo(club.get(league).ok());
        assertThat(ask("POST", "/entrants/2/withdraw", "{'reason': 'Left'}").ok())
                .isEqualTo(listed.get());
    }
}
