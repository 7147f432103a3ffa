package dev.scorebook.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.scorebook.Club;
import dev.scorebook.game.GameView;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class NightPagesTest extends Browsing {
    private static final String DAY = "1931-03-05";

    private final Club club = Club.shared();
    private final String id = club.post("/groups", "{'name': '%s'}".formatted(Club.unique("Night")))
            .ok()
            .get("id")
            .asText();
    private final String group = "/groups/" + id;
    private final String night = group + "/nights/" + DAY;

    @Test
    void aVoidGameIsNotListedAndTheNightsShareDoesNotOpenIt() {
        String wrong = Club.unique("Wrong");
        GameView kept = bowl(Club.unique("Kept"));
        GameView voided = bowl(wrong);
        club.post(Club.path(voided) + "/void", "{'reason': 'Another club'}").ok();
        club.get("/games?fresh=true").ok();

        assertThat(club.get("~" + night).text()).contains("Kept").doesNotContain(wrong);
        assertThat(club.get("~" + group).text()).doesNotContain(voided.id().toString());
        String share = "?share=" + club.share(night);
        assertThat(club.asStranger(Club.path(kept) + share).status()).isEqualTo(200);
        assertThat(club.asStranger(Club.path(voided) + share).status()).isEqualTo(401);

        club.post(Club.path(kept) + "/void", "{'reason': 'Another club'}").ok();
        club.get("/games?fresh=true").ok();
        assertThat(club.get("~" + night).text()).contains("no games on this day");
        assertThat(club.get("~" + group).text()).doesNotContain(DAY);
    }

    @Test
    void aNameStaysWholeBesideManyGames() {
        for (int game = 0; game < 12; game++) {
            bowl("남궁철수");
        }
        bowl(Club.unique("W".repeat(60)));
        club.get("/games?fresh=true").ok();
        Page page = open(club, "ko");
        visit(page, night);
        picture(page, "night-names");
        assertThat(page.locator(".night").getByText("남궁철수").evaluate("""
                cell => {
                  const text = document.createRange();
                  text.selectNodeContents(cell);
                  return text.getClientRects().length;
                }""")).isEqualTo(1);
        expectInSight(page, ".night thead th:last-child");
    }

    @Test
    void theReplayOfABareTotalOpensAtItsEnd() {
        Page page = open(club, "en");
        visit(page, Club.path(bowl(Club.unique("Mina"))) + "/replay");
        expect(page.locator("#moment .score")).hasText("153");
        button(page, "Step back").click();
        page.waitForURL(Pattern.compile("at=0$"));
        page.reload();
        expect(page.locator("#moment")).containsText("Before the first move");
    }

    @Test
    void onlyARefereeIsToldWhoInAClassHasNotBegun() {
        Club.Member pupil = club.member("player");
        club.send(club.token, "PATCH", group, "{'add': ['%s']}".formatted(pupil.name()))
                .ok();
        String table = "~" + group + "?kind=typing";
        assertThat(club.get(table).text()).contains("not begun");
        assertThat(club.send(pupil.token(), "GET", table, null).text())
                .contains(pupil.name())
                .doesNotContain("not begun");
    }

    private GameView bowl(String name) {
        return Club.view(club.post(
                "/games",
                "{'kind': 'bowling', 'players': ['%s'], 'notation': 'total:153', 'group': '%s', 'playedAt': '%s'}"
                        .formatted(name, id, DAY)));
    }
}
