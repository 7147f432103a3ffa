package dev.scorebook.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.Club;
import dev.scorebook.Node;
import dev.scorebook.Wire;
import dev.scorebook.api.Problem;
import dev.scorebook.club.settings.Openness;
import dev.scorebook.kinds.Plays;
import dev.scorebook.store.DataFolder;
import dev.scorebook.store.Json;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.catalina.connector.Connector;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.RemoteIpValve;
import org.apache.catalina.valves.ValveBase;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.slf4j.LoggerFactory;

@Tag("fault")
class SetUpsTest {
    private final Club club = Club.shared();

    @Test
    void aLinkMadeBehindAProxyHasItsSchemeHostAndPort() {
        assertThat(club.post(
                                "/players/" + club.member("player").id() + "/invitations",
                                null,
                                "X-Forwarded-Proto",
                                "https",
                                "X-Forwarded-Host",
                                "club.example",
                                "X-Forwarded-Port",
                                "8443")
                        .ok()
                        .get("url")
                        .asText())
                .startsWith("https://club.example:8443/welcome/");
    }

    /** A test has only loopback to call from, so these ask the valve itself. */
    @ParameterizedTest
    @CsvSource({
        "'', 127.0.0.1, true",
        "'', 0:0:0:0:0:0:0:1, true",
        "'', 192.168.0.7, false",
        "'10.0.0.5, 172.28.0.0/24', 172.28.0.9, true",
        "10.0.0.5, 10.0.0.5, true",
        "10.0.0.5, 10.0.0.6, false"
    })
    void whoseRequestItIsIsBelievedOnlyFromLoopbackAndTheNamedProxies(String proxies, String peer, boolean believed)
            throws Exception {
        RemoteIpValve valve =
                TomcatSetup.clientAddress(Settings.local(club.folder, null, Map.of("SCOREBOOK_PROXIES", proxies)));
        List<String> seen = new ArrayList<>();
        valve.setNext(new ValveBase() {
            @Override
            public void invoke(Request request, Response response) {
                seen.add(request.getRemoteAddr());
            }
        });
        org.apache.coyote.Request raw = new org.apache.coyote.Request();
        raw.getMimeHeaders().addValue("X-Forwarded-For").setString("203.0.113.9");
        Request request = new Request(new Connector(), raw);
        request.setRemoteAddr(peer);
        request.setRemoteHost(peer);

        valve.invoke(request, null);

        assertThat(seen).containsExactly(believed ? "203.0.113.9" : peer);
    }

    @Test
    void behindALocalProxyEachAddressHasItsOwnLimitOnSignIns() {
        assertThat(IntStream.range(0, 22)
                        .mapToObj(guess -> club.send("guess", "GET", "/games", null, "X-Forwarded-For", "203.0.113.1")
                                .status()))
                .endsWith(401, 429, 429);
        assertThat(club.send("guess", "GET", "/games", null, "X-Forwarded-For", "203.0.113.2")
                        .status())
                .isEqualTo(401);
    }

    @Test
    void anAddressThatIsNotEncodedGetsAProblemThatSaysSo() {
        try (Wire wire = new Wire(URI.create(club.server.url()).getPort(), null)) {
            Problem problem = Json.read(wire.get("/players?name=민아").text(), Problem.class);
            assertThat(problem.status() + " " + problem.code() + ": " + problem.detail())
                    .startsWith("400 bad_request")
                    .contains("Percent-encode", "민아");
        }
    }

    @Test
    void anAddressThatIsEncodedWronglyIsRefused() {
        try (Wire wire = new Wire(URI.create(club.server.url()).getPort(), club.token)) {
            assertThat(List.of(wire.get("/players?name=%zz"), wire.get("/players?name=%B9%CE")))
                    .allSatisfy(answer -> assertThat(answer.status() + " " + answer.text())
                            .startsWith("400")
                            .contains("not percent-encoded UTF-8"));
        }
    }

    @ParameterizedTest
    @CsvSource({"20000, 1, 403, reload it", "50001, 1, 400, 000 fields", "3, 1000000, 413, 2 MiB"})
    void aFormIsReadUpToItsLimits(int fields, int length, int status, String cause) {
        String form = ("x=" + "y".repeat(length) + "&").repeat(fields) + "name=nobody";
        HttpResponse<String> answer = Club.send(
                club.request("~/sign-in")
                        .header("Content-Type", "application/x-www-form-urlencoded")
                        .POST(HttpRequest.BodyPublishers.ofString(form)),
                HttpResponse.BodyHandlers.ofString());
        assertThat(answer.statusCode()).isEqualTo(status);
        assertThat(answer.body()).contains(cause);
    }

    @Test
    void aPortThatIsTakenDuringTheStartIsNamed(@TempDir Path scratch) throws IOException {
        int port = new Node(null, Map.of()).port;
        try (ServerSocket rival = new ServerSocket()) {
            Settings settings = new Settings(
                    new DataFolder(scratch),
                    "127.0.0.1",
                    port,
                    club.newDatabase(),
                    Openness.USUAL,
                    false,
                    false,
                    Map.of());
            assertThat(Plays.refusal(() -> Server.start(
                            settings,
                            database -> Assertions.assertDoesNotThrow(
                                    () -> rival.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), port))))))
                    .contains("port " + port + " is already in use");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"uncaught", "logged"})
    void runningOutOfMemoryEndsTheProcessWithoutAnyOptionOfJavas(String how) throws IOException, InterruptedException {
        Process hog = new ProcessBuilder(
                        Node.java(), "-Xmx32m", "-cp", System.getProperty("java.class.path"), Hog.class.getName(), how)
                .start();

        assertThat(hog.errorReader(UTF_8).lines())
                .containsExactly("scorebook: out of memory; give Java a larger heap with -Xmx");
        assertThat(hog.waitFor()).isEqualTo(OutOfMemoryExit.STATUS);
    }

    static final class Hog {
        public static void main(String[] arguments) {
            OutOfMemoryExit.install();
            List<long[]> held = new ArrayList<>();
            try {
                while (held.add(new long[100_000])) {
                    assertThat(held).isNotEmpty();
                }
            } catch (OutOfMemoryError e) {
                if (arguments[0].equals("uncaught")) {
                    throw e;
                }
                held.remove(0);
                LoggerFactory.getLogger(Hog.class).debug("As a library would", new IllegalStateException(e));
            }
        }
    }
}
