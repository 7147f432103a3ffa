package dev.scorebook.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.Cookie;
import dev.scorebook.Club;
import dev.scorebook.game.GameView;
import java.net.URI;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Pages as they are from another machine than the server's. */
class SharePagesTest extends Browsing {
    private final Club club = Club.shared();

    @Test
    void aTvOpensAShareAndStaysOnItThroughARematch() {
        Club.Member mina = club.member("player");
        GameView game = club.play("darts", "1S", null, mina.name());
        Page phone = scoring(mina, game, Phone.UPRIGHT);
        button(phone, "Share").click();
        expect(phone.locator("svg.qr")).isVisible();
        String link = phone.locator("#link").inputValue();
        String typed = phone.locator("#tv").textContent();
        picture(phone, "share");
        link(phone, "Back").click();
        button(phone, "Share").click();
        expect(phone.locator("#link")).hasValue(link);

        Page tv = elsewhere("en");
        visit(tv, typed);
        club.move(game, "2D* 3T");
        expect(tv.locator("#live")).containsText("37");
        club.send(mina.token(), "POST", "~" + Club.path(game) + "/rematch", null);
        expect(tv.locator(".game")).not().hasAttribute("data-game", game.id().toString());
        expect(tv.locator("html.tv #live")).containsText(mina.name());

        Page friend = elsewhere("ko");
        visit(friend, link);
        picture(friend, "shared-game");
        link(friend, "다시 보기").click();
        started(friend);
        button(friend, "한 칸 앞으로").click();
        expect(friend.locator("#moment")).containsText("1S");
        button(friend, "English").click();
        expect(friend.locator("h1")).hasText("Replay: Three throws");

        button(phone, "Stop sharing").click();
        expect(phone.locator("main")).containsText("Nothing is shared");
        friend.reload();
        expect(friend.locator("main")).containsText("That link is no longer shared");
        expect(tv.locator("main")).containsText("That link is no longer shared");
        errors.removeIf(error -> error.startsWith("Failed to load resource"));
    }

    @Test
    void everyLinkOnASharedLeagueOpensAndItsTableFollowsTheScores() {
        String first = Club.unique("Orla");
        String league = "/competitions/"
                + club.post(
                                "/competitions",
                                "{'name': 'Shared league', 'format': 'league', 'kind': 'bowling', 'rules': {'games': 1}, 'entrants': [{'players': ['%s']}, {'players': ['%s']}]}"
                                        .formatted(first, Club.unique("Basil")))
                        .ok()
                        .get("id")
                        .asText();
        Page referee = signedIn(club.member("referee"), "en");
        visit(referee, league);
        button(referee, "Share").click();
        Page reader = elsewhere("en");
        visit(reader, referee.locator("#link").inputValue());
        club.post(
                        league + "/fixtures/1.1/lines",
                        "{'lines': [{'entrant': 1, 'scores': [171]}, {'entrant': 2, 'scores': [133]}]}")
                .ok();

        expect(reader.locator("#standing")).containsText("171");
        picture(reader, "shared-league");
        assertThat(reader.locator("a[href^='/']").all())
                .hasSizeGreaterThan(2)
                .allSatisfy(link -> assertThat(
                                club.asStranger("~" + link.getAttribute("href")).status())
                        .as(link.getAttribute("href"))
                        .isEqualTo(200));
        reader.locator("main .menu summary").click();
        reader.locator("select[name=round]").selectOption("1");
        reader.waitForURL(Pattern.compile("round=1"));
        expect(reader.locator("#standing")).containsText(first);
    }

    @Test
    void aSignedOutReaderComesBackToThePageAndStaysSignedInOnlyIfAsked() {
        Club.Member mina = club.member("player");
        assertThat(session(signedIn(mina, "en")).expires).isEqualTo(-1);

        for (boolean keep : new boolean[] {false, true}) {
            Page page = elsewhere("en");
            page.navigate("/leaderboards/darts-high?period=2026");
            picture(page, "sign-in");
            page.getByLabel("Name").fill(mina.name());
            page.getByLabel("Password").fill("correct horse");
            page.getByLabel("Keep me signed in").setChecked(keep);
            button(page, "Sign in").click();
            page.waitForURL("/leaderboards/darts-high?period=2026");
            assertThat(session(page).expires > 0).isEqualTo(keep);
        }
        assertThat(club.jdbc()
                        .sql("select expires_at > now() + interval '1 day' from sessions where player = ?")
                        .param(mina.id())
                        .query(Boolean.class)
                        .list())
                .containsExactlyInAnyOrder(false, false, true);
    }

    @Test
    void theFirstRunAsksAboutTheClubAndKeepsTheAnswersAfterASlip() {
        try (Club own = club.neighbour()) {
            Page admin = open(new Browser.NewContextOptions()
                    .setBaseURL(own.server.url())
                    .setLocale("ko")
                    .setTimezoneId("Asia/Seoul")
                    .setViewportSize(360, 640));
            visit(admin, URI.create(own.server.firstRunLink().orElseThrow()).getPath());
            expect(admin.getByLabel("시간대")).hasValue("Asia/Seoul");
            admin.locator("[name=name]").fill("민아");
            admin.getByLabel("클럽 이름").fill("별빛 볼링 클럽 화요 정기 모임");
            admin.locator("[name=kinds]").all().forEach(kind -> kind.uncheck());
            admin.getByLabel("비밀번호").fill("correct horse");
            button(admin, "저장하고 로그인").click();
            expect(admin.locator(".alert")).hasText("종목을 하나 이상 고르세요.");
            picture(admin, "first-run");

            admin.getByLabel("볼링").check();
            admin.getByLabel("비밀번호").fill("correct horse");
            button(admin, "저장하고 로그인").click();
            expect(admin.locator("#start [href^='/new'] b")).hasText(new String[] {"볼링"});
            expect(admin.locator(".brand")).hasText("별빛 볼링 클럽 화요 정기 모임");
            picture(admin, "first-home");
            assertThat(own.get("/health").ok().get("zone").asText()).isEqualTo("Asia/Seoul");

            admin.navigate("/settings");
            admin.getByLabel("누구나").check();
            button(admin, "저장").click();
            expect(admin.locator("main")).containsText("저장했습니다");
            picture(admin, "settings");
            assertThat(own.asStranger("/players").status()).isEqualTo(200);
            admin.close();
            expectFailedRequests();
        }
    }

    private Page elsewhere(String locale) {
        Page page = open(club, locale);
        page.context().setExtraHTTPHeaders(Map.of(Club.away()[0], Club.away()[1]));
        return page;
    }

    private static Cookie session(Page page) {
        return page.context().cookies().stream()
                .filter(cookie -> cookie.name.equals("scorebook-session"))
                .findFirst()
                .orElseThrow();
    }
}
