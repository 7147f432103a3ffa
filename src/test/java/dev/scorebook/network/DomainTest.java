package dev.scorebook.network;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.sun.net.httpserver.HttpServer;
import dev.scorebook.Node;
import dev.scorebook.store.DataFolder;
import java.io.IOException;
import java.math.BigInteger;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.GeneralSecurityException;
import java.security.cert.X509Certificate;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSocket;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("fault")
class DomainTest {
    private static final String NAME = "scores.example";
    private static final String HOST = "127.0.0.1";
    private static final InetAddress HERE = InetAddress.getLoopbackAddress();

    private final int plainPort = Node.freePort();
    private final int securePort = Node.freePort();

    @TempDir
    Path scratch;

    private Pebble pebble;
    private Node server;

    @Test
    void aDomainGetsItsCertificateRenewsItAndKeepsIt() throws Exception {
        try (Pebble authority = new Pebble(scratch, plainPort)) {
            pebble = authority;
            pebble.start(Duration.ofSeconds(21));
            pebble.pointNamesAt("127.0.0.2");
            Map<String, String> variables = new HashMap<>(pebble.variables());
            variables.putAll(Map.of(
                    "SCOREBOOK_DOMAIN",
                    "Scores.Example",
                    "SCOREBOOK_HOST",
                    HOST,
                    "SCOREBOOK_HTTP_PORT",
                    String.valueOf(plainPort),
                    "SCOREBOOK_HTTPS_PORT",
                    String.valueOf(securePort)));
            try (Node node = new Node(new DataFolder(scratch.resolve("data")), variables)) {
                server = node;
                start();
                eachFailureIsExplained();
                aCertificateIsRenewedWhileTheServerRuns();
                aFailingRenewalIsShownToAdmins();
                httpLeadsToHttpsWhereNobodyIsAtTheServersOwnMachine();
                aRestartAsksForNothing();
            }
        }
    }

    @Test
    void aPortInUseIsNamedBeforeAnyCertificateIsAskedFor() throws IOException {
        try (ServerSocket rival = new ServerSocket(0, 1, HERE)) {
            Exposure.Https https = new Exposure.Https(
                    NAME, HOST, plainPort, rival.getLocalPort(), URI.create("https://127.0.0.1/dir"));
            assertThatThrownBy(new Domain(https, new DataFolder(scratch), new Listeners())::start)
                    .hasMessageStartingWith("--domain needs port " + rival.getLocalPort() + ", which is in use");
        }
    }

    private void eachFailureIsExplained() throws IOException {
        assertThat(server.log()).contains("nothing answers on port 80 of " + NAME, "https://" + NAME + "/welcome/");
        assertThat(plain("GET /")).startsWith("HTTP/1.1 503").contains("no certificate yet");

        HttpServer other = HttpServer.create(new InetSocketAddress("127.0.0.2", plainPort), 0);
        other.start();
        try {
            assertThat(tryAgain()).contains("another server answers for " + NAME);
        } finally {
            other.stop(0);
        }
    }

    private void aCertificateIsRenewedWhileTheServerRuns() throws Exception {
        pebble.pointNamesAt(HOST);
        assertThat(tryAgain()).contains("It renews itself", "open port 443");
        BigInteger first = serial();
        await().atMost(Duration.ofMinutes(1))
                .pollInterval(Duration.ofMillis(500))
                .ignoreExceptions()
                .until(() -> !serial().equals(first));
    }

    private void aFailingRenewalIsShownToAdmins() throws Exception {
        pebble.stop();
        await().atMost(Duration.ofMinutes(1))
                .pollInterval(Duration.ofMillis(500))
                .until(() -> asAdmin("GET /").contains("certificate-failed"));
        assertThat(card()).contains("cannot be reached", "The next try is at");
        pebble.start(Duration.ofDays(90));
        assertThat(tryAgain()).contains("It renews itself");
        assertThat(asAdmin("GET /")).doesNotContain("certificate-failed");
    }

    private void httpLeadsToHttpsWhereNobodyIsAtTheServersOwnMachine() throws Exception {
        assertThat(plain("GET /api/v1/players?q=a%20b"))
                .startsWith("HTTP/1.1 308")
                .contains("Location: https://" + NAME + "/api/v1/players?q=a%20b\r\n");
        assertThat(plain("GET /.well-known/acme-challenge/none")).startsWith("HTTP/1.1 404");
        assertThat(ask(secure(), "GET /sign-in", "")).contains("HTTP/1.1 200", "; Secure", "Strict-Transport-Security");
        assertThat(card()).doesNotContain("open port 443");
        assertThat(ask(secure(), "GET /api/v1/players", "")).startsWith("HTTP/1.1 401");
        assertThat(ask(new Socket(HERE, server.port), "GET /api/v1/players", ""))
                .startsWith("HTTP/1.1 401");

        String last = "";
        for (int guess = 1; guess <= 21; guess++) {
            last = ask(
                    secure(),
                    "GET /api/v1/games",
                    "Authorization: Bearer guess\r\nX-Forwarded-For: 203.0.113." + guess + "\r\n");
        }
        assertThat(last).as("a visitor cannot pass for many").startsWith("HTTP/1.1 429");

        String data = server.folder.path().toString();
        assertThat(Node.run(
                        Node.java(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        "dev.scorebook.cli.Scorebook",
                        "player",
                        "invite",
                        "admin",
                        "--data",
                        data))
                .startsWith("https://" + NAME + "/welcome/");
    }

    private void aRestartAsksForNothing() throws Exception {
        BigInteger kept = serial();
        pebble.stop();
        server.close();
        int before = server.log().length();
        start();
        assertThat(serial()).isEqualTo(kept);
        assertThat(server.log().substring(before)).doesNotContain("WARN");
        assertThat(server.log()).doesNotContain("ERROR");
        for (String secret : new String[] {"certificate.pem", "acme-account.key"}) {
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(server.folder.resolve(secret))))
                    .isEqualTo("rw-------");
        }
    }

    private void start() {
        int before = server.log().length();
        server.launch().awaitReady();
        await().atMost(Duration.ofMinutes(2))
                .until(() -> server.log().substring(before).contains("/welcome/"));
    }

    /** What the Admin page says of the certificate. */
    private String card() throws IOException {
        return Jsoup.parse(asAdmin("GET /admin")).select("#certificate").text();
    }

    private String tryAgain() throws IOException {
        assertThat(asAdmin("POST /admin/certificate")).startsWith("HTTP/1.1 303");
        return card();
    }

    private BigInteger serial() throws IOException, GeneralSecurityException {
        try (SSLSocket socket = secure()) {
            socket.startHandshake();
            return ((X509Certificate) socket.getSession().getPeerCertificates()[0]).getSerialNumber();
        }
    }

    /** As a browser does, it checks the chain and the name. */
    private SSLSocket secure() throws IOException, GeneralSecurityException {
        SSLSocket socket = (SSLSocket)
                pebble.trust().getSocketFactory().createSocket(new Socket(HERE, securePort), NAME, securePort, true);
        SSLParameters parameters = socket.getSSLParameters();
        parameters.setEndpointIdentificationAlgorithm("HTTPS");
        socket.setSSLParameters(parameters);
        return socket;
    }

    private String plain(String request) throws IOException {
        return ask(new Socket(HERE, plainPort), request, "");
    }

    private String asAdmin(String request) throws IOException {
        return ask(new Socket(HERE, server.port), request, "Authorization: Bearer " + server.token() + "\r\n");
    }

    /** Every request claims to be from the server's own machine. */
    private static String ask(Socket socket, String request, String headers) throws IOException {
        try (socket) {
            socket.getOutputStream()
                    .write((request + " HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n" + headers + "\r\n")
                            .getBytes(UTF_8));
            // A chunk can end in the middle of a word.
            return new String(socket.getInputStream().readAllBytes(), UTF_8).replaceAll("\r\n[0-9a-f]+\r\n", "");
        }
    }
}
