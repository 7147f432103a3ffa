package dev.scorebook.competition;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.Club;
import dev.scorebook.cli.Ran;
import dev.scorebook.game.GameView;
import dev.scorebook.server.Settings;
import dev.scorebook.store.DataFolder;
import dev.scorebook.store.events.EventLog;
import dev.scorebook.web.Visit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompetitionsTest extends InALeague {
    @Test
    void aRefusedSheetStoresNoGameAndNoPlayer() {
        long head = club.server.part(EventLog.class).head();
        String sub = Club.unique("Sub");
        assertThat(club.post(
                                lines,
                                "{'lines': [{'entrant': 1, 'player': '" + sub
                                        + "', 'scores': [160]}, {'entrant': 2, 'scores': [190, 301]}]}")
                        .problem())
                .startsWith("422 illegal_move: " + bo + ", game 2");
        assertThat(club.post(
                                lines + "?dryRun=true",
                                "{'lines': [{'entrant': 1, 'player': '" + sub + "', 'scores': [160]}]}")
                        .ok()
                        .at("/sides/0/lines/0/cells/0/player/name")
                        .asText())
                .isEqualTo(sub);
        assertThat(club.server.part(EventLog.class).head()).isEqualTo(head);
        assertThat(club.items("/players?name=" + Visit.encoded(sub))).isEmpty();
    }

    @Test
    void ofSeveralPeopleTypingOneCellOnTwoNodesOneIsStored() {
        try (Club other = club.secondNode(false)) {
            List<Integer> answers = Club.atOnce(
                    6,
                    person -> (person % 2 == 0 ? club : other)
                            .send(
                                    club.token,
                                    "POST",
                                    lines,
                                    "{'lines': [{'entrant': 1, 'scores': [" + (100 + person) + "]}]}")
                            .status());
            assertThat(answers).containsOnlyOnce(200).containsOnly(200, 409);
            assertThat(other.send(club.token, "GET", league + "/fixtures/1.1", null)
                            .ok())
                    .isEqualTo(club.get(league + "/fixtures/1.1").ok());
            assertThat(club.items("/games?fresh=true&player=" + Visit.encoded(ann)))
                    .extracting(game -> game.at("/competition/fixture").asText())
                    .containsExactly("1.1");
        }
    }

    @Test
    void aMovesAnswerSoonHasTheLinkThatAnotherNodeMade() {
        try (Club other = club.secondNode(false)) {
            GameView game = club.play("bowling", "1", "1901-01-01", ann);
            assertThat(game.competition()).isNull();

            other.send(club.token, "POST", league + "/fixtures/1.1/games", "{'game': '" + game.id() + "'}")
                    .ok();

            await().atMost(Duration.ofSeconds(30))
                    .until(() ->
                            club.server.part(Links.class).remembered(game.id()).isPresent());
            assertThat(club.move(game, "2").competition().fixture()).isEqualTo("1.1");
        }
    }

    @Test
    void aKeyUsedAgainForAPlainStartLeavesTheFixturesGameLinked() {
        GameView game = Club.view(club.post(league + "/fixtures/1.1/games", "{}", "Idempotency-Key", name));
        club.server.part(Links.class).forgetWhatOtherNodesChanged();

        assertThat(club.post("/games", "{'kind': 'bowling', 'players': ['" + ann + "']}", "Idempotency-Key", name)
                        .problem())
                .startsWith("409 conflict");

        assertThat(club.move(game, "2").competition().fixture()).isEqualTo("1.1");
    }

    @Test
    void aGameThatTwoCompetitionsLinkAtOnceEndsUpInOne() {
        List<String> leagues = List.of(league, league(), league(), league());
        GameView game = club.play("bowling", "total:99", "1901-01-01", ann);
        assertThat(Club.atOnce(
                        4,
                        index -> club.post(leagues.get(index) + "/fixtures/1.1/games", "{'game': '" + game.id() + "'}")
                                .status()))
                .containsExactlyInAnyOrder(200, 409, 409, 409);
    }

    @Test
    void itsAuditNamesADamagedGameByItsId() {
        Settings settings = Settings.local(
                DataFolder.temporary(),
                club.newDatabase(),
                Map.of("SCOREBOOK_SIGNING_KEY", club.folder.read("signing.key").orElseThrow()));
        String cup;
        GameView game;
        try (Club own = new Club(settings)) {
            cup = "/competitions/"
                    + own.post(
                                    "/competitions",
                                    "{'name': 'Cup', 'format': 'league', 'kind': 'bowling', 'entrants': [{'players': ['Ann']}, {'players': ['Bo']}]}")
                            .ok()
                            .get("id")
                            .asText();
            game = own.play("bowling", "total:99", "1901-01-01", "Ann");
            own.post(cup + "/fixtures/1.1/games", "{'game': '" + game.id() + "'}")
                    .ok();
            own.tamper("update events set data = '{}' where seq = 1 and game = '" + game.id() + "'");
        }
        try (Club restarted = new Club(settings)) {
            assertThat(restarted.get(cup + "/audit").text())
                    .contains("game 1 entered: " + game.id())
                    .doesNotContain("taken out later");
        }
    }

    @Test
    void itSurvivesAMergeAndAnErasureAndSoDoItsViews() {
        JsonNode fixture = bowl();
        Club.Member real = club.member("player");
        club.post(
                        "/players/"
                                + fixture.at("/sides/0/lines/0/cells/0/player/id")
                                        .asText() + "/merge",
                        "{'into': '" + real.id() + "'}")
                .ok();
        assertThat(club.send(
                                club.token,
                                "DELETE",
                                "/players/"
                                        + fixture.at("/sides/1/lines/0/cells/0/player/id")
                                                .asText(),
                                null)
                        .status())
                .isEqualTo(204);

        assertThat(club.items(league + "/players"))
                .extracting(row -> row.at("/player/name").asText() + " " + row.get("pins"))
                .containsExactly(real.name() + " 330", "(erased) 340");
        assertThat(table("")).containsExactly("=Pals 2", "(erased) 1");
        assertThat(club.get(league + "/audit").text()
                        + club.get("/events?limit=1000&after="
                                        + (club.server.part(EventLog.class).head() - 12))
                                .text())
                .doesNotContain(bo, ann, name);
        String query =
                "select s.name, s.points, f.total from standings s join fixtures f using (competition, entrant) where s.competition_name = '"
                        + name + "' and round = 1 order by rank";
        assertThat(Ran.offline("sql", query, "--data", club.folder.path().toString(), "--csv")
                        .ok())
                .contains("Pals,2,430", "(erased),1,400");
    }

    @Test
    void aPlayerStartsAndBowlsTheirGameButRecordsNoTotalAndDoesNotAbandonIt() {
        String token = club.post(
                        "/players/"
                                + club.get(league)
                                        .ok()
                                        .at("/entrants/0/players/0/id")
                                        .asText() + "/tokens",
                        null)
                .ok()
                .get("token")
                .asText();
        String game = Club.path(Club.view(club.send(token, "POST", league + "/fixtures/1.1/games", "{}")));
        assertThat(Stream.of(
                                club.send(token, "POST", game + "/moves", "{'notation': 'total:300'}"),
                                club.send(token, "POST", game + "/abandon", null))
                        .map(Club.Reply::problem))
                .allMatch(problem -> problem.startsWith("403") && problem.contains("competition"));
        assertThat(club.send(token, "POST", game + "/moves", "{'notation': 'X'}")
                        .ok()
                        .at("/competition/slot")
                        .asInt())
                .isOne();
    }

    @Test
    void theCommandLineRunsANight(@TempDir Path folder) throws IOException {
        String night = Club.unique("정기전");
        Path file = Files.writeString(
                folder.resolve("night.json"),
                "{\"name\": \"" + night
                        + "\", \"format\": \"meet\", \"kind\": \"bowling\", \"startsOn\": \"1901-02-01\", \"rules\": {\"games\": 2}}");
        Ran.atTheClub("competition", "add", file.toString()).ok();
        Ran.atTheClub("competition", "entrant", night, "--player", ann + "=150").ok();
        Ran.atTheClub("competition", "entrant", night, "--player", bo, "--guest")
                .ok();
        Ran.atTheClub("competition", "draw", night, "[[1], [2]]").ok();
        assertThat(Ran.atTheClub("competition", "enter", night, "1.1", ann + "=160,171", bo + "=,absent")
                        .ok())
                .contains("160", "171");
        assertThat(Ran.atTheClub("competition", "enter", night, "1.1", ann + "=161")
                        .err())
                .contains("needs a reason");
        assertThat(Ran.atTheClub("competition", "sheet", night, "--lang", "ko").ok())
                .contains("1. " + ann + " 160 171 핸디 0 총점 331 에버 165.5", bo + " (게스트) -");
        assertThat(Ran.atTheClub("competition", "standings", night).ok()).contains("overAverage", "165.50");
        for (String reading : List.of("standings", "players", "sheet")) {
            assertThat(Ran.atTheClub("competition", reading, night, "--round", "1", "--as-of", "2999-01-01")
                            .ok())
                    .contains("331");
            assertThat(Ran.atTheClub("competition", reading, night, "--as-of", "soon")
                            .err())
                    .contains("soon");
        }
        assertThat(Ran.atTheClub("competition", "audit", night).ok()).contains("teams set by hand", "intact");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'format': 'meet', 'kind': 'x01'                                                   | there is no meet of
            'format': 'league', 'kind': 'typing'                                              | there is no league of
            'format': 'league', 'kind': 'bowling', 'rules': {'card': [{}]}                    | the rule card cannot be set here
            'format': 'league', 'kind': 'bowling', 'rules': {'schedule': [[[1, 1]]]}          | round 1 of the schedule
            'format': 'league', 'kind': 'bowling', 'rules': {'schedule': [[[null, 1]], null]} | round 1 of the schedule
            'format': 'league', 'kind': 'bowling', 'rules': {'positionRounds': [null]}        | positionRounds must be
            'format': 'league', 'kind': 'x01', 'rules': {'card': [{}, {'players': 5}]}        | match 2 of the card
            'format': 'knockout', 'kind': 'x01', 'rules': {'elimination': 'double'}           | three entrants or more
            'format': 'knockout', 'kind': 'x01', 'options': {'start': 1}                      | option start
            """)
    void whatIsWrongWithANewOneIsNamed(String fields, String cause) {
        assertThat(club.post(
                                "/competitions",
                                "{'name': 'Bad', " + fields + ", 'entrants': [{'players': ['" + ann
                                        + "']}, {'players': ['" + bo + "']}]}")
                        .problem())
                .startsWith("400")
                .contains(cause);
    }
}
