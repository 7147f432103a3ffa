package dev.scorebook.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.scorebook.Club;
import java.util.List;
import org.junit.jupiter.api.Test;

class ClubNightHomeTest extends Browsing {
    private final Club club = Club.shared();
    private final String suffix = Club.unique("").strip();

    @Test
    void onAClubNightAMembersHomePageLeadsToHerNextGame() {
        Club.Member mina = club.member("player");
        String entrants = "[{'players': ['Joon" + suffix + "']}, {'players': ['" + mina.name() + "']}]";
        club.post(
                        "/competitions",
                        "{'name': 'Old', 'format': 'meet', 'kind': 'bowling', 'startsOn': '1903-01-06', 'entrants': "
                                + entrants + "}")
                .ok();
        club.post(
                        "/competitions",
                        "{'name': 'Tonight', 'format': 'meet', 'kind': 'bowling', 'entrants': " + entrants + "}")
                .ok();
        club.get("/competitions?fresh=true&limit=1").ok();
        Page page = signedIn(mina, "en");
        for (String game : List.of("1", "2")) {
            visit(page, "/");
            expect(page.locator("#own a.fixture[href*=fixtures]")).containsText(new String[] {"Tonight"});
            expect(page.locator("#own a.fixture[href*=fixtures]")).hasCount(1);
            picture(page, "home-club-night-" + game);
            page.locator("#own a.fixture[href*=fixtures]").click();
            expect(page.locator("#live-lane select")).hasValue(game);
            picture(page, "club-night-lane");
            button(page, "Start").click();
            page.waitForURL("/games/*");
            assertThat(shownOn(page).seats())
                    .singleElement()
                    .satisfies(seat -> assertThat(seat.player().name()).isEqualTo(mina.name()));
        }
    }
}
