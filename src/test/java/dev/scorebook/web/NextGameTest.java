package dev.scorebook.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.SelectOption;
import dev.scorebook.Club;
import dev.scorebook.game.GameView;
import dev.scorebook.store.Json;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A night goes on from game to game with no signal, on a page that cannot be loaded again. */
class NextGameTest extends Browsing {
    private final Club club = Club.shared();
    private final Club.Member mina = club.member("player");
    private final List<String> others =
            Stream.of("Ann", "Bo", "Cy").map(Club::unique).toList();

    @Test
    void rematchesWithNoSignalAreStoredInTheirGroupWithTheTimesAtWhichTheyBegan() {
        String group = club.post(
                        "/groups", Json.write(Map.of("name", Club.unique("Pub"), "members", List.of(mina.name()))))
                .ok()
                .get("id")
                .asText();
        GameView first = Club.view(club.post(
                "/games",
                Json.write(Map.of(
                        "kind",
                        "x01",
                        "options",
                        Map.of("start", 40),
                        "players",
                        List.of(mina.name()),
                        "group",
                        group))));
        Page page = scoring(mina, first, Phone.UPRIGHT);
        page.context().setOffline(true);
        for (String visits : List.of("D20\n", "20\nD10\n")) {
            page.keyboard().type(visits);
            button(page, "Rematch").dblclick();
            expect(page.locator("#live .score")).hasText("40");
        }
        page.keyboard().type("8\n");
        expect(page.locator(".unsent-moves .waiting")).containsText("4 moves unsent");
        Instant back = Instant.now();
        page.context().setOffline(false);

        page.waitForURL(address -> !address.contains(first.id().toString()));
        GameView third = shownOn(page);
        expectStored(page, third, "8");
        GameView second = Club.view(club.post(Club.path(first) + "/rematch", "{}"));
        assertThat(stored(second)).containsExactly("20", "D10");
        assertThat(List.of(first.playedAt(), second.playedAt(), third.playedAt(), back))
                .isSorted();
        assertThat(third.group()).hasToString(group);
        expect(page.locator("a[href='" + Club.path(third) + "/replay']")).hasCount(1);
        ignoreFailedRequests();
    }

    @Test
    void aRematchIsNeverDatedBeforeItsFirstGameNorAheadAndByAPlayerInAGroupNotLongAgo() {
        GameView old = club.play("darts", "1S 1S 1S", "1975-05-01T19:00:00Z", mina.name());
        assertThat(rematch(old, "1970-01-01").json().get("playedAt").asText()).isEqualTo("1975-05-01T19:00:00Z");
        GameView recent = club.play("darts", "1S 1S 1S", null, mina.name());
        assertThat(Club.view(rematch(recent, "2999-01-01")).playedAt()).isBeforeOrEqualTo(Instant.now());

        String group = club.post("/groups", Json.write(Map.of("name", Club.unique("Pub"))))
                .ok()
                .get("id")
                .asText();
        GameView filed = Club.view(club.post(
                "/games",
                "{'kind': 'darts', 'players': ['%s'], 'notation': '1S 1S 1S', 'playedAt': '1975-05-01', 'group': '%s'}"
                        .formatted(mina.name(), group)));
        assertThat(rematch(filed, "1975-05-02").problem())
                .startsWith("403 forbidden")
                .contains("14 days");
    }

    @Test
    void theNextMatchesOfACardArePlayedWithNoSignalAndOneThatTheOtherCaptainBeganIsTheSameGame() {
        String fixture =
                fixture("'kind': 'x01', 'options': {'start': 40}, 'rules': {'card': [{}, {}, {'kind': 'cricket'}]}");
        GameView first = Club.view(club.post(fixture + "/games", "{}"));
        Page page = scoring(mina, first, Phone.UPRIGHT);
        page.context().setOffline(true);
        page.keyboard().type("D20\n");
        expectInSight(page, ".next-games button");
        picture(page, "next-match");
        page.getByLabel("Player 1", new Page.GetByLabelOptions().setExact(true))
                .selectOption(new SelectOption().setLabel(others.get(0)));
        button(page, "Start").click();
        page.keyboard().type("20\nD20\n");
        button(page, "Next: Match 3, Cricket").click();
        key(page, "T20").click();
        GameView second = Club.view(club.post(
                fixture + "/games", Json.write(Map.of("slot", 2, "players", List.of(others.get(0), others.get(1))))));
        club.move(second, "20");
        Instant back = Instant.now();
        page.context().setOffline(false);

        page.waitForURL(address -> !address.contains(first.id().toString()));
        GameView third = shownOn(page);
        expectStored(page, third, "T20");
        expectStored(page, second, "20", "D20");
        assertThat(third.playedAt()).isBefore(back);
        assertThat(club.get(fixture).ok().get("games").findValuesAsText("game"))
                .isEqualTo(Stream.of(first, second, third)
                        .map(game -> game.id().toString())
                        .toList());
        ignoreFailedRequests();
    }

    @Test
    void aLanesLastBallOffersItsNextGame() {
        String fixture = fixture("'kind': 'bowling', 'rules': {'games': 2}");
        GameView first = Club.view(club.post(
                fixture + "/games", Json.write(Map.of("players", List.of(mina.name()), "notation", "X".repeat(11)))));
        Page page = scoring(mina, first, Phone.UPRIGHT);
        expect(page.locator(".next-games button")).hasCount(0);
        key(page, "X").click();
        button(page, "Next: Game 2").click();
        page.keyboard().type("X".repeat(12));
        page.waitForCondition(() -> {
            JsonNode cells = club.get(fixture).ok().at("/sides/0/lines/0/cells");
            return cells.findValuesAsText("score").equals(List.of("300", "300"));
        });
        expect(page.locator(".next-games button")).hasCount(0);
    }

    private Club.Reply rematch(GameView first, String playedAt) {
        return club.send(mina.token(), "POST", Club.path(first) + "/rematch", "{'playedAt': '" + playedAt + "'}");
    }

    /** The first of a league of two pairs. */
    private String fixture(String terms) {
        String entrants = Json.write(List.of(
                Map.of("players", List.of(mina.name(), others.get(0))), Map.of("players", others.subList(1, 3))));
        JsonNode league = club.post(
                        "/competitions",
                        "{'name': 'Tuesday', 'format': 'league', " + terms + ", 'entrants': " + entrants + "}")
                .ok();
        return "/competitions/" + league.get("id").asText() + "/fixtures/1.1";
    }
}
