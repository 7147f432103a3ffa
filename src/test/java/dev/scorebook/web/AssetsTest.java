package dev.scorebook.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.Club;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;

class AssetsTest {
    private final Club club = Club.shared();
    private final List<String> named =
            Jsoup.parse(club.get("~/sign-in").text()).select("link:not([rel=manifest]), script").stream()
                    .map(tag -> tag.attr("href") + tag.attr("src"))
                    .toList();

    @Test
    void eachAssetOfAPageHasAHashedAddressAndALongLifeAndAnswersHead() {
        assertThat(named).isNotEmpty().allSatisfy(address -> {
            HttpResponse<byte[]> answer = ask("HEAD", address);
            assertThat(address).matches("/assets/[0-9a-f]{16}/.+");
            assertThat(answer.statusCode()).isEqualTo(200);
            assertThat(answer.headers().firstValue("Cache-Control")).contains("max-age=31536000, public, immutable");
        });
    }

    @Test
    void pagesStylesAndScriptsAreCompressed() {
        assertThat(List.of("/sign-in", "/assets/styles.css", "/assets/site.js"))
                .allSatisfy(address -> assertThat(ask("GET", address).headers().firstValue("Content-Encoding"))
                        .contains("gzip"));
    }

    @Test
    void nothingIsKeptLongUnderAnotherReleasesAddressOrUnderNone() {
        assertThat(ask("GET", "/assets/0123456789abcdef/site.js").statusCode()).isEqualTo(404);
        assertThat(ask("GET", "/assets/site.js").headers().firstValue("Cache-Control"))
                .contains("no-cache");
    }

    private HttpResponse<byte[]> ask(String method, String address) {
        return Club.send(
                club.request("~" + address)
                        .header("Accept-Encoding", "gzip")
                        .method(method, HttpRequest.BodyPublishers.noBody()),
                HttpResponse.BodyHandlers.ofByteArray());
    }
}
