package dev.scorebook.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.Club;
import java.io.ByteArrayInputStream;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonBodiesTest {
    private static final String JSON = "application/json";

    private final Club club = Club.shared();
    private final String name = Club.unique("민아");
    private final String start = "{\"kind\": \"darts\", \"players\": [\"" + name + "\"]}";

    @ParameterizedTest
    @CsvSource({
        "application/json, UTF-8",
        "application/json, UTF-16",
        "APPLICATION/JSON; charset=utf-8, UTF-8",
        "application/json;charset=euc-kr, EUC-KR",
        "application/vnd.club+json, UTF-8"
    })
    void jsonIsReadUnderAnyOfItsNames(String type, Charset charset) {
        assertThat(post(type, BodyPublishers.ofString(start, charset)))
                .startsWith("201")
                .contains(name);
    }

    /** A YAML reader is on the class path, and would pass over a misspelt field. */
    @ParameterizedTest
    @ValueSource(strings = {"application/yaml", "text/plain", "*/*", "json", "application/json;charset=none"})
    void nothingElseIs(String type) {
        assertThat(post(type, BodyPublishers.ofString(start))).startsWith("400").contains("Content-Type: " + JSON);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " \n", "null"})
    void anEmptyBodyIsToldWhatIsNeeded(String body) {
        assertThat(post(JSON, BodyPublishers.ofString(body))).startsWith("400").contains("a JSON object is needed");
    }

    @ParameterizedTest
    @ValueSource(ints = {100, (64 << 10) + 1, 1 << 20})
    void aBodyOfUnknownLengthIsReadWhole(int bytes) {
        assertThat(post(JSON, streamed(bytes))).startsWith("201").contains(name);
    }

    @Test
    void aBodyOfUnknownLengthIsCutOffAtTheLimit() {
        assertThat(post(JSON, streamed((1 << 20) + 1))).startsWith("413");
    }

    private BodyPublisher streamed(int bytes) {
        String padded = " ".repeat(bytes - start.getBytes(UTF_8).length) + start;
        return BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(padded.getBytes(UTF_8)));
    }

    private String post(String type, BodyPublisher body) {
        HttpResponse<String> answer = Club.send(
                club.request("/games")
                        .POST(body)
                        .headers("Authorization", "Bearer " + club.token, "Content-Type", type),
                HttpResponse.BodyHandlers.ofString());
        return answer.statusCode() + " " + answer.body();
    }
}
