package dev.scorebook.competition;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.Club;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Nobody writes another's result, and no referee decides their own. */
class OwnResultsTest {
    private static final String PERFECT = "X".repeat(12);
    private static final String GUTTERS = "-".repeat(20);
    private static final String LEG = "180 60 180 60 T20 T19 D12";

    private final Club club = Club.shared();
    private final Club.Member ann = club.member("player");
    private final Club.Member bo = club.member("player");
    private final Club.Member secretary = club.member("referee");
    private final Club.Member other = club.member("referee");

    @Test
    void aPlayerCannotEnterAnOpponentsWholeGame() {
        String games = fixture("league", "bowling", ann, bo) + "/games";
        String bos = "{'players': ['" + bo.name() + "']";

        assertThat(status(ann, games, bos + ", 'notation': '" + GUTTERS + "'}")).isEqualTo(403);
        assertThat(status(ann, games, bos + ", 'notation': '-'}")).isEqualTo(403);
        String game = start(ann, games, bos + "}");
        assertThat(status(ann, game + "/moves", "{'notation': '" + GUTTERS + "'}"))
                .isEqualTo(403);
        assertThat(status(ann, game + "/moves", "{'notation': 'total:1'}")).isEqualTo(403);
        assertThat(club.get(game).ok().get("version").asInt()).isEqualTo(1);
        assertThat(status(bo, games, bos + ", 'slot': 2, 'notation': '" + PERFECT + "'}"))
                .isEqualTo(201);
    }

    @Test
    void anyoneInTheFixtureKeepsScoreAndNobodyElse() {
        String fixture = fixture("league", "bowling", ann, bo);
        String game = start(bo, fixture + "/games", "{'players': ['" + bo.name() + "']}");

        assertThat(status(club.member("player"), game + "/moves", "{'notation': '7'}"))
                .isEqualTo(403);
        assertThat(status(ann, game + "/moves", "{'notation': '7'}")).isEqualTo(200);
        assertThat(status(ann, game + "/undo", "")).isEqualTo(200);
        assertThat(status(ann, game + "/abandon", "")).isEqualTo(403);
        assertThat(status(ann, game + "/disputes", "{'reason': 'Why not'}")).isEqualTo(403);

        club.post(fixture.replaceAll("/fixtures.*", "/cancel"), "{'reason': 'Snow'}")
                .ok();
        assertThat(status(ann, game + "/moves", "{'notation': '7'}")).isEqualTo(403);
    }

    @Test
    void aFinishedGameIsReopenedByItsScorerAndNoBystander() {
        String games = fixture("league", "bowling", ann, bo) + "/games";
        String own = start(bo, games, "{'players': ['" + bo.name() + "'], 'notation': '" + PERFECT + "'}");
        String chalked = start(ann, games, "{'slot': 2, 'players': ['" + bo.name() + "']}");
        for (int ball = 0; ball < 12; ball++) {
            post(ann, chalked + "/moves", "{'notation': 'X'}").ok();
        }

        assertThat(status(ann, own + "/undo", "")).isEqualTo(403);
        assertThat(status(ann, chalked + "/undo", "")).isEqualTo(200);
    }

    @Test
    void aRefereeCannotRewriteTheirOwnGameByLinkingIt() {
        String fixture = fixture("league", "bowling", secretary, bo);
        String game = start(
                secretary,
                "/games",
                "{'kind': 'bowling', 'players': ['" + secretary.name() + "'], 'notation': 'total:90'}");
        post(secretary, fixture + "/games", "{'game': '" + game.substring("/games/".length()) + "'}")
                .ok();

        assertOnlyAnotherRefereeChanges(fixture, game, 90);
    }

    @Test
    void aRefereeCannotRewriteTheirOwnLiveGame() {
        String fixture = fixture("league", "bowling", secretary, bo);
        String game = start(secretary, fixture + "/games", "{'players': ['" + secretary.name() + "']}");
        post(secretary, game + "/moves", "{'notation': '" + GUTTERS + "'}").ok();

        assertOnlyAnotherRefereeChanges(fixture, game, 0);
    }

    @Test
    void aRefereeCannotTakeOverAnothersLiveGame() {
        String fixture = fixture("league", "bowling", ann, bo);
        String game = start(ann, fixture + "/games", "{'players': ['" + ann.name() + "']}");
        post(ann, game + "/moves", "{'notation': '" + PERFECT + "'}").ok();

        assertThat(status(secretary, fixture + "/lines", cell("'player': '" + secretary.name() + "', 'scores': [300]")))
                .isEqualTo(403);
    }

    @Test
    void aRefereeMendsTheirOwnTypedScoreAgainAndAgain() {
        String lines = fixture("league", "bowling", secretary, bo) + "/lines";

        for (String score : new String[] {"109", "190", "'" + PERFECT + "'", "'absent'", "191", "'empty'"}) {
            assertThat(status(secretary, lines, cell("'scores': [" + score + "]")))
                    .as(score)
                    .isEqualTo(200);
        }
    }

    @Test
    void aRefereeWhoLostCannotHaveTheWinnerForfeit() {
        String fixture = fixture("league", "x01", ann, secretary);
        post(ann, start(ann, fixture + "/games", "{}") + "/moves", "{'notation': '" + LEG + "'}")
                .ok();

        assertThat(status(secretary, fixture + "/forfeit", "{'entrant': 1, 'reason': 'Late'}"))
                .isEqualTo(403);
        assertThat(status(other, fixture + "/forfeit", "{'entrant': 1, 'reason': 'Late'}"))
                .isEqualTo(200);
    }

    @Test
    void aRefereeRecordsThatTheirOpponentsDidNotCome() {
        assertThat(status(
                        secretary,
                        fixture("league", "x01", ann, secretary) + "/forfeit",
                        "{'entrant': 1, 'reason': 'Away'}"))
                .isEqualTo(200);
    }

    @Test
    void aRefereeCannotKeepThemselvesInTheBracket() {
        String semi = fixture("knockout", "x01", ann, secretary, bo).replace("/1.1", "/W1.2");
        String won = start(secretary, semi + "/games", "{}");
        post(secretary, won + "/moves", "{'notation': '" + LEG + "'}").ok();
        start(ann, semi.replace("W1.2", "W2.1") + "/games", "{}");
        post(other, won + "/void", "{'reason': 'Over the line'}").ok();

        assertThat(status(secretary, semi + "/settle", "{'decision': 'keep', 'reason': 'Too late'}"))
                .isEqualTo(403);
        assertThat(status(other, semi + "/settle", "{'decision': 'replay', 'reason': 'Fair'}"))
                .isEqualTo(200);
    }

    private void assertOnlyAnotherRefereeChanges(String fixture, String game, int score) {
        for (String change : new String[] {
            "'scores': [300]",
            "'scores': ['empty']",
            "'scores': ['absent']",
            "'scores': ['vacant']",
            "'player': '" + ann.name() + "', 'scores': [90]"
        }) {
            assertThat(status(secretary, fixture + "/lines", cell(change)))
                    .as(change)
                    .isEqualTo(403);
            assertThat(status(secretary, fixture + "/lines?dryRun=true", cell(change)))
                    .as(change)
                    .isEqualTo(403);
        }
        assertThat(club.get(game).ok().at("/seats/0/score").asInt()).isEqualTo(score);
        assertThat(status(secretary, fixture + "/lines", cell("'scores': [" + score + ", 150]")))
                .isEqualTo(200);
        assertThat(status(other, fixture + "/lines", cell("'scores': [100]"))).isEqualTo(200);
        assertThat(status(secretary, fixture + "/lines", cell("'scores': [300]")))
                .isEqualTo(403);
    }

    private String fixture(String format, String kind, Club.Member... players) {
        String entrants = Stream.of(players)
                .map(player -> "{'players': ['" + player.name() + "']}")
                .collect(Collectors.joining(", "));
        String body = "{'name': 'Tuesday', 'format': '%s', 'kind': '%s', 'startsOn': '1901-01-01', 'entrants': [%s]}"
                .formatted(format, kind, entrants);
        return "/competitions/"
                + club.post("/competitions", body).ok().get("id").asText() + "/fixtures/1.1";
    }

    private static String cell(String fields) {
        return "{'reason': 'Misread', 'lines': [{'entrant': 1, " + fields + "}]}";
    }

    private String start(Club.Member by, String path, String body) {
        return "/games/" + post(by, path, body).ok().get("id").asText();
    }

    private int status(Club.Member by, String path, String body) {
        return post(by, path, body).status();
    }

    private Club.Reply post(Club.Member by, String path, String body) {
        return club.send(by.token(), "POST", path, body);
    }
}
