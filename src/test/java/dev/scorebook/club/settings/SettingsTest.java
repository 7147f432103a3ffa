package dev.scorebook.club.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.scorebook.Club;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class SettingsTest {
    private static Club club;

    @BeforeAll
    static void start() {
        club = Club.shared().neighbour();
    }

    @AfterAll
    static void stop() {
        club.close();
    }

    @Test
    void aBadValueIsRefusedByItsFieldAndChangesNothing() {
        String before = club.get("/settings").text();
        assertThat(Stream.of("'zone': 'Seoul'", "'kinds': []", "'kinds': ['curling']", "'kinds': [null]")
                        .map(bad -> change("{'name': 'Lost', " + bad + "}")
                                .json()
                                .path("field")
                                .asText()))
                .containsExactly("zone", "kinds", "kinds", "kinds");
        assertThat(club.get("/settings").text()).isEqualTo(before);
    }

    @Test
    void daysFallByTheZoneAtOnceAlsoOnBoardsThatWereAskedForBefore() {
        change("{'zone': 'UTC'}").ok();
        for (String time : new String[] {"14:00", "16:00", "17:00"}) {
            club.play("bowling", "total:100", "2001-01-01T" + time + ":00Z", "Orla");
        }
        assertThat(club.board("bowling-series?")).containsExactly("1 Orla 300");
        assertThat(club.board("bowling-high?period=2001-01-02")).isEmpty();

        change("{'zone': 'Asia/Seoul'}").ok();
        assertThat(club.board("bowling-series?")).isEmpty();
        assertThat(club.board("bowling-high?period=2001-01-02")).containsExactly("1 Orla 100");
        assertThat(club.get("/exports/games?kind=bowling").text()).contains("2001-01-02");
    }

    @Test
    void pagesOfferOnlyWhatTheClubPlaysAndTheApiTakesAnyKind() {
        change("{'name': '<별빛>', 'kinds': ['x01']}").ok();
        String group = club.post("/groups", "{'name': 'Oche'}").ok().get("id").asText();

        assertThat(Stream.of(
                        "/", "/groups", "/groups/" + group, "/leaderboards/x01-average", "/new/competition", "/files"))
                .allSatisfy(page -> assertThat(club.get("~" + page).text())
                        .contains("&lt;별빛&gt;")
                        .doesNotContain(">Bowling<", ">Cricket<", "typing class", "href=\"/texts"));
        assertThat(club.get("~/leaderboards").headers().firstValue("Location")).hasValue("/leaderboards/x01-average");
        assertThat(club.play("darts", "1S2D*3T", null, "Basil").scores()).containsExactly(37);
        assertThat(change("{'name': ''}").ok().get("name").isNull()).isTrue();
    }

    @Test
    void anotherNodesChangeIsFollowed() {
        change("{'name': 'Before'}").ok();
        club.jdbc().sql("update settings set name = 'After'").update();
        await().untilAsserted(() -> assertThat(club.get("~/").text()).contains("· After</title>"));
    }

    @Test
    void theServersOwnZoneGoesBeforeTheSetting() {
        Club told = Club.shared();
        assertThat(told.send(told.token, "PATCH", "/settings", "{'zone': 'UTC'}")
                        .ok()
                        .get("zone")
                        .asText())
                .isEqualTo("Asia/Seoul");
    }

    private static Club.Reply change(String body) {
        return club.send(club.token, "PATCH", "/settings", body);
    }
}
