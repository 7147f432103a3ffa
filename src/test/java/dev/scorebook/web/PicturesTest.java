package dev.scorebook.web;

import static dev.scorebook.Club.unique;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.scorebook.Club;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

class PicturesTest extends Browsing {
    private static final int LAMP = 0xffffd23f;

    private final Club club = Club.shared();

    @Test
    void eachShareUnfoldsWithItsOwnPictureAndOpensNoOther() throws IOException {
        String group = club.post("/groups", "{'name': '" + unique("화요 볼링") + "'}")
                .ok()
                .get("id")
                .asText();
        List<String> names = Stream.of("박준호", "Maximiliana Featherstonehaugh-Okonkwo", "김똠얌 🎳")
                .map(Club::unique)
                .toList();
        for (int game = 0; game < 9; game++) {
            club.post(
                            "/games",
                            "{'kind': 'bowling', 'players': ['%s'], 'group': '%s', 'playedAt': '1934-03-05', 'notation': 'total:%d'}"
                                    .formatted(names.get(game % 3), group, 220 - 7 * game))
                    .ok();
        }
        club.board("bowling-high?group=" + group);
        String match = Club.path(Club.view(club.post(
                "/games",
                "{'kind': 'x01', 'players': ['%s', '%s'], 'options': {'start': 301}, 'notation': 'T20 T20 T20 S1 S1 S1 T20 T19 D2'}"
                        .formatted(names.get(0), names.get(1)))));
        String league = competition("league", 12);
        String cup = competition("knockout", 16);
        for (String played : List.of(league, cup)) {
            String fixture = played + "/fixtures/"
                    + club.items(played + "/fixtures").get(0).get("fixture").asText();
            String lines = club.get(fixture).ok().get("sides").findValuesAsText("entrant").stream()
                    .map(entrant ->
                            "{'entrant': %s, 'scores': [%d]}".formatted(entrant, 150 + Integer.parseInt(entrant)))
                    .collect(Collectors.joining(","));
            club.post(fixture + "/lines", "{'lines': [" + lines + "]}").ok();
        }
        String other = "~" + Club.path(club.play("bowling", "X", null, unique("Orla"))) + "/picture.png";
        List<String> pages = List.of(
                match,
                "/groups/" + group + "/nights/1934-03-05",
                "/leaderboards/bowling-high?group=" + group,
                league,
                cup);

        for (String page : pages) {
            String token = club.share(page);
            Document unfolded = Jsoup.parse(club.asStranger(
                            "~" + page + (page.contains("?") ? "&" : "?") + "share=" + token + "&lang=ko&utm=chat")
                    .text());
            String image = unfolded.select("meta[property=og:image]").attr("content");

            assertThat(unfolded.select("meta[property=og:title]").attr("content"))
                    .isNotBlank();
            assertThat(unfolded.select("meta[property=og:url]").attr("content"))
                    .startsWith("http")
                    .contains(token);
            assertThat(image).startsWith("http").contains(token, "lang=ko").doesNotContain("utm");
            String address = image.replaceFirst("http://[^/]+", "~");
            assertThat(pixels(address, "picture-" + pages.indexOf(page)))
                    .as(page)
                    .contains(LAMP);
            assertThat(Stream.of(address.replace(token, ""), other + "?share=" + token)
                            .map(closed -> club.asStranger(closed).status()))
                    .containsOnly(303);
        }
        for (String page : List.of(
                "/groups/" + group + "/nights/1934-03-06", competition("knockout", 40), competition("meet", 3))) {
            assertThat(pixels("~" + page + "/picture.png?share=" + club.share(page), "picture-unplayed"))
                    .doesNotContain(LAMP);
        }
        assertThat(club.get("~/groups/" + group + "/picture.png").status()).isEqualTo(200);
        assertThat(club.get(other).status()).isEqualTo(200);
        Path libraries = Path.of("/proc/self/maps");
        if (Files.exists(libraries)) {
            assertThat(Files.readAllLines(libraries))
                    .noneMatch(line -> line.matches(".*lib(fontmanager|freetype|fontconfig|lcms|X11).*"));
        }
    }

    @Test
    void oneTapOpensTheShareSheetOrWithoutOneShowsThePicture() {
        Club.Member mina = club.member("player");
        String game = Club.path(club.play("bowling", "X X X 9/ X X X X 81 X X X", null, mina.name()));
        Page phone = signedIn(mina, "ko");
        visit(phone, game);
        phone.evaluate("() => { navigator.canShare = undefined; }");
        link(phone, "채팅방에 보내기").click();
        phone.waitForCondition(
                () -> phone.evaluate("document.querySelector('.picture-sheet img')?.naturalWidth === 1200")
                        .equals(true));
        picture(phone, "picture-sheet");
        assertThat(phone.waitForDownload(() -> link(phone, "저장").click()).failure())
                .isNull();
        button(phone, "닫기").click();

        phone.addInitScript("""
                navigator.canShare = () => true;
                navigator.share = async ({files, url}) => { document.body.dataset.sent = url ?? files[0].type; };""");
        visit(phone, game);
        picture(phone, "picture-button");
        link(phone, "채팅방에 보내기").click();
        expect(phone.locator("body")).hasAttribute("data-sent", "image/png");
        expect(phone.locator(".picture-sheet")).hasCount(0);

        button(phone, "공유").click();
        button(phone, "링크 보내기").click();
        picture(phone, "picture-link");
        expect(phone.locator("body")).hasAttribute("data-sent", Pattern.compile(game + "\\?share=\\w+&lang=ko"));
    }

    /** Those under the heading, fetched as a chat's server would. */
    private Set<Integer> pixels(String address, String name) throws IOException {
        HttpResponse<byte[]> answer =
                Club.send(club.request(address).headers(Club.away()), HttpResponse.BodyHandlers.ofByteArray());
        assertThat(answer.statusCode()).as(address).isEqualTo(200);
        if (System.getProperty("screenshots") != null) {
            Files.write(
                    Files.createDirectories(Path.of(System.getProperty("screenshots")))
                            .resolve(name + ".png"),
                    answer.body());
        }
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(answer.body()));
        assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(1200, 630);
        return Arrays.stream(image.getRGB(0, 130, 1200, 380, null, 0, 1200))
                .boxed()
                .collect(Collectors.toSet());
    }

    private String competition(String format, int entrants) {
        String entries = IntStream.rangeClosed(1, entrants)
                .mapToObj(number -> "{'players': ['%s']}".formatted(unique(number % 2 == 0 ? "이서연" : "Basil")))
                .collect(Collectors.joining(","));
        String body =
                "{'name': '%s', 'format': '%s', 'kind': 'bowling', 'startsOn': '1934-01-03', 'rules': {%s}, 'entrants': [%s]}";
        return "/competitions/"
                + club.post(
                                "/competitions",
                                body.formatted(
                                        unique("가을 오픈"), format, format.equals("league") ? "'games': 1" : "", entries))
                        .ok()
                        .get("id")
                        .asText();
    }
}
