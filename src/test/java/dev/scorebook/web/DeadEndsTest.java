package dev.scorebook.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.Club;
import java.util.Map;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeadEndsTest {
    private static final String GONE = "00000000-0000-0000-0000-000000000000";

    private final Club club = Club.shared();

    @Test
    void aLinkWithASentencesEndOnItOrWithItsDaysReversedLeadsWhereWasMeant() {
        String game = Club.path(club.play("bowling", "X", null, Club.unique("Orla")));
        String board = "/leaderboards/bowling-high";
        Map.of(
                        game + "/replay?at=8.",
                        game + "/replay?at=8",
                        game + ").",
                        game,
                        game + "%EC%97%90%EC%84%9C",
                        game,
                        "/players/",
                        "/players",
                        board + "?from=2026-02-01&to=2026-01-01",
                        board + "?from=2026-01-01&to=2026-02-01")
                .forEach((sent, meant) -> assertThat(
                                club.get("~" + sent).headers().firstValue("Location"))
                        .as(sent)
                        .contains(meant));

        assertThat(club.get("~/players?q=Jr.").status()).isEqualTo(200);
        assertThat(club.get(board + "?from=2026-02-01&to=2026-01-01").status()).isEqualTo(400);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /texts/GONE                           | This text is no longer here      | /texts
            /a/ABCDEF                             | This assignment is no longer set | /
            /groups/GONE/nights/2026-03-05        | This group is no longer here     | /groups
            /competitions/GONE                    | This competition is not here     | /competitions
            /games/GONE/replay                    | This game is not here            | /
            /leaderboards/gone                    | This board is no longer here     | /leaderboards
            /leaderboards/bowling-high?group=GONE | That is not here                 | /leaderboards/bowling-high
            /leaderboards/bowling-high?period=x   | That did not work                | /leaderboards/bowling-high
            /sign-out                             | That is not here                 | /
            """)
    void whatIsGoneIsSaidWithoutAnIdAndWithAWayOn(String address, String title, String way) {
        Element page = main(club.get("~" + address.replace("GONE", GONE)));

        assertThat(page.select("h1").text()).isEqualTo(title);
        assertThat(page.text()).doesNotContain(GONE, "POST");
        assertThat(page.select("a.primary").attr("href")).isEqualTo(way);
    }

    @Test
    void aUsedSlipLeadsToTheSignInAndAnErasedPlayerHasNothingToManage() {
        Club.Member mina = club.member("player");
        String slip = Browsing.invitation(club, mina).replaceFirst("http://[^/]+", "~");
        assertThat(club.send(
                                club.token,
                                "POST",
                                slip + "?name=" + Visit.encoded(mina.name()) + "&password=correct+horse",
                                null)
                        .status())
                .isEqualTo(303);
        assertThat(main(club.asStranger(slip)).select("a.primary").attr("href")).isEqualTo("/sign-in");

        club.send(club.token, "DELETE", "/players/" + mina.id(), null);
        Element page = main(club.get("~/players/" + mina.id() + "/manage"));
        assertThat(page.select("h1").text()).isEqualTo("This player has been erased");
        assertThat(page.select("form")).isEmpty();
    }

    private static Element main(Club.Reply reply) {
        return Jsoup.parse(reply.text()).expectFirst("main");
    }
}
