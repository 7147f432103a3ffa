package dev.scorebook.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.Club;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;

/** The module that the build compiles, as a phone gets it. */
class EngineTest {
    private final HttpResponse<byte[]> sent = Club.send(
            Club.shared().request("~/assets/engine.js").header("Accept-Encoding", "gzip"),
            HttpResponse.BodyHandlers.ofByteArray());

    @Test
    void itIsSentCompressedInAtMost200Kilobytes() {
        assertThat(sent.headers().firstValue("Content-Encoding")).contains("gzip");
        assertThat(sent.body().length).isBetween(1, 200_000);
    }

    @Test
    void itMakesNoCodeFromTextAndKeepsToTheSyntaxOfTheOldestBrowsers() throws IOException {
        String code = new String(new GZIPInputStream(new ByteArrayInputStream(sent.body())).readAllBytes(), UTF_8);
        Pattern barred = Pattern.compile("\\beval\\(|new Function\\(|[?|&]{2}=|this\\.#|\\bstatic ?\\{|WeakRef");
        assertThat(code.contains("export{")).isTrue();
        assertThat(barred.matcher(code).results().map(MatchResult::group)).isEmpty();
    }
}
