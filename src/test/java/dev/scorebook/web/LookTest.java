package dev.scorebook.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.scorebook.Club;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What a phone and a TV need of a page, beyond what it says. */
class LookTest extends Browsing {
    private static final String LONG_NAME = "Maximiliana Featherstonehaugh-Okonkwo";

    /** Each text that is too small, off the screen, or over another. */
    private static final String UNREADABLE = """
            () => {
              const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
              const seen = [], faults = [];
              for (let text; (text = texts.nextNode()); ) {
                const range = new Range(), holder = text.parentElement;
                range.selectNode(text);
                const box = range.getBoundingClientRect();
                if (!text.data.trim() || !box.width) continue;
                const size = parseFloat(getComputedStyle(holder).fontSize) * (holder.getScreenCTM?.().a ?? 1);
                if (size < 23.99) faults.push(`${text.data} is ${size} px`);
                if (holder.closest(".calls, h1")) continue;
                if (box.right > innerWidth || box.bottom > innerHeight) faults.push(`${text.data} is off the screen`);
                const over = one => Math.min(one.right, box.right) - Math.max(one.left, box.left) > 1
                  && Math.min(one.bottom, box.bottom) - Math.max(one.top, box.top) > size / 4;
                if (seen.some(over)) faults.push(`${text.data} overprints`);
                seen.push(box);
              }
              return faults;
            }""";

    private static final String FETCHED = """
            () => performance.getEntries().filter(one => one.transferSize > 0).map(one => [new URL(one.name).pathname, one.transferSize])""";

    private final Club club = Club.shared();
    private final String suffix = Club.unique("");

    @Test
    void aFirstVisitToATableMovesAtMost200KilobytesAndASecondAsksOnlyForThePage() {
        String league = competition("league", "bowling", 12, "Pin Pals");
        Page page = open(club, "en");
        visit(page, league);
        List<List<?>> first = fetched(page);
        assertThat(first.toString()).contains("woff2", "styles.css", "site.js");
        assertThat(first.stream().mapToInt(one -> (Integer) one.get(1)).sum())
                .as("%s", first)
                .isLessThan(200_000);

        visit(page, league + "?round=1");
        assertThat(fetched(page)).extracting(one -> one.get(0).toString()).containsOnly(league);
    }

    @Test
    void aTableThatScrollsKeepsItsNamesWholeAndInView() {
        Page page = open(club, "en");
        visit(page, competition("league", "bowling", 2, "Featherstonehaugh"));
        expectInSight(page, ".fixture");
        page.getByText("All columns").click();
        assertThat(page.locator(".table-of .sideways")
                        .evaluate("table => (table.scrollLeft = 999, table.scrollLeft > 0)"))
                .isEqualTo(true);
        page.locator(".table-of").evaluate("table => table.scrollIntoView()");
        expectInSight(page, ".table-of td.name");
        assertThat(page.locator(".table-of td.name").first().evaluate("""
                cell => {
                  const word = new Range(), text = [...cell.childNodes].find(one => one.data?.includes("Feather"));
                  word.setStart(text, text.data.indexOf("Feather"));
                  word.setEnd(text, text.data.indexOf("haugh") + 5);
                  return word.getClientRects().length;
                }""")).isEqualTo(1);
    }

    @Test
    void aTvShowsSixteenOrTwelveAtOnceAndPagesMoreByItself() {
        Page tv = open(club, "en");
        tv.setViewportSize(1920, 1080);
        tv.clock().install();
        assertThat(pages(tv, competition("knockout", "x01", 16, LONG_NAME), ".bracket:visible a title", 1))
                .hasSize(15);
        assertThat(pages(tv, competition("knockout", "x01", 32, "한강 스트라이커즈"), ".bracket:visible a title", 3))
                .hasSize(31);
        assertThat(pages(tv, competition("league", "bowling", 12, "Split Ends"), ".table-of td.name:visible", 1))
                .hasSize(12);
        assertThat(pages(tv, competition("league", "x01", 20, LONG_NAME), ".table-of td.name:visible", 2))
                .hasSize(20);
    }

    @Test
    void aPlayerWithTotalsOnlyGetsOneInvitationAndNoEmptyTiles() {
        String name = Club.unique(LONG_NAME);
        club.play("bowling", "total:140", "1905-03-01", name);
        Page page = open(club, "en");
        visit(page, Club.player(club.play("bowling", "total:171", "1905-03-08", name)));

        expect(page.locator(".stats dd")).hasText(new String[] {"155.50", "171"});
        expect(page.locator("#form .answer")).hasText("Average on 8 Mar 1905: 171, against 155.50 overall.");
        expect(page.locator(".figures")).hasCount(0);
        expect(page.locator(".nudge")).containsText("Score a game");
        picture(page, "player-totals");
    }

    @Test
    void homeLightsTheVisitorsOwnGame() {
        Club.Member mina = club.member("player");
        String own = Club.path(club.play("bowling", "X 7/", null, mina.name()));
        club.play("bowling", "7", null, Club.unique("Joon"));
        club.items("/games?fresh=true&limit=1");
        Page page = signedIn(mina, "en");

        expect(page.locator(".lit")).hasAttribute("href", own);
        expectInSight(page, ".lit");
        expect(page.locator("#in-play")).not().containsText(mina.name());
        picture(page, "home-own");
    }

    /** All that this many turns of the page show. */
    private static Set<String> pages(Page tv, String competition, String selector, int turns) {
        visit(tv, competition + "?tv=true");
        Set<String> shown = new HashSet<>();
        for (int turn = 0; turn < turns; turn++) {
            tv.evaluate("async () => { await document.fonts.ready; dispatchEvent(new Event('resize')); }");
            assertThat(tv.evaluate(UNREADABLE)).isEqualTo(List.of());
            shown.addAll(tv.locator(selector).allTextContents());
            picture(tv, "tv-" + shown.size() + "-" + turn);
            tv.clock().fastForward(10_000);
        }
        return shown;
    }

    private static List<List<?>> fetched(Page page) {
        page.evaluate("async () => { await document.fonts.ready; }");
        return ((List<?>) page.evaluate(FETCHED))
                .stream().<List<?>>map(one -> (List<?>) one).toList();
    }

    private String competition(String format, String kind, int entrants, String name) {
        String entries = IntStream.rangeClosed(1, entrants)
                .mapToObj(number ->
                        "{'name': '%s %d', 'players': [{'name': 'P%d%s'}]}".formatted(name, number, number, suffix))
                .collect(Collectors.joining(","));
        String body = "{'name': '%s', 'format': '%s', 'kind': '%s', 'startsOn': '1905-01-03', 'entrants': [%s]}"
                .formatted(Club.unique("Autumn Open"), format, kind, entries);
        return "/competitions/"
                + club.post("/competitions", body).ok().get("id").asText();
    }
}
