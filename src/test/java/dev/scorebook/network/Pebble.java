package dev.scorebook.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.scorebook.Club;
import dev.scorebook.Node;
import dev.scorebook.store.Json;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.Assumptions;

/** An ACME server that really checks a name, with a DNS server of its own. Both keep to loopback. */
final class Pebble implements AutoCloseable {
    private static final String PASSWORD = "pebble";

    private final Path folder;
    private final int checkedPort;
    private final int port = Node.freePort();
    private final int managementPort = Node.freePort();
    private final int dnsPort = Node.freePort();
    private final int dnsManagementPort = Node.freePort();
    private final Process dns;
    private final KeyStore trusted = KeyStore.getInstance("PKCS12");
    private Process authority;

    /** @param checkedPort stands for port 80 */
    Pebble(Path folder, int checkedPort) throws IOException, GeneralSecurityException {
        this.folder = folder;
        this.checkedPort = checkedPort;
        if (!Stream.of("pebble", "pebble-challtestsrv", "openssl").allMatch(Pebble::isInstalled)) {
            assertThat(System.getenv("CI"))
                    .as("CI must have Pebble and OpenSSL on PATH")
                    .isNull();
            System.err.println("NOTICE: Pebble or OpenSSL is not on PATH, so the test of --domain is skipped.");
            Assumptions.abort("no Pebble");
        }
        Node.run(command("openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -days 2"
                + " -subj /CN=pebble -addext subjectAltName=IP:127.0.0.1"));
        trusted.load(null, null);
        trust("pebble", Files.newInputStream(folder.resolve("cert.pem")));
        try (var store = Files.newOutputStream(folder.resolve("trust.p12"))) {
            trusted.store(store, PASSWORD.toCharArray());
        }
        dns = started(command("pebble-challtestsrv -http01= -https01= -tlsalpn01= -defaultIPv6= -dns01=127.0.0.1:"
                + dnsPort + " -management=127.0.0.1:" + dnsManagementPort));
    }

    /** What makes a server ask this authority, and trust it. */
    Map<String, String> variables() {
        return Map.of(
                "SCOREBOOK_ACME",
                "https://127.0.0.1:" + port + "/dir",
                "JAVA_TOOL_OPTIONS",
                "-Djavax.net.ssl.trustStore=" + folder.resolve("trust.p12") + " -Djavax.net.ssl.trustStorePassword="
                        + PASSWORD);
    }

    /** It begins each time with a new root, and no accounts. */
    void start(Duration certificatesLast) throws IOException, GeneralSecurityException {
        Files.writeString(
                folder.resolve("pebble.json"),
                Json.write(Map.of(
                        "pebble",
                        Map.of(
                                "listenAddress",
                                "127.0.0.1:" + port,
                                "managementListenAddress",
                                "127.0.0.1:" + managementPort,
                                "certificate",
                                "cert.pem",
                                "privateKey",
                                "key.pem",
                                "httpPort",
                                checkedPort,
                                "certificateValidityPeriod",
                                certificatesLast.toSeconds()))));
        ProcessBuilder command = command("pebble -config pebble.json -dnsserver 127.0.0.1:" + dnsPort);
        command.environment()
                .putAll(Map.of("PEBBLE_VA_NOSLEEP", "1", "PEBBLE_WFE_NONCEREJECT", "0", "PEBBLE_AUTHZREUSE", "0"));
        authority = started(command);
        HttpClient client = HttpClient.newBuilder().sslContext(trust()).build();
        HttpRequest root = HttpRequest.newBuilder(URI.create("https://127.0.0.1:" + managementPort + "/roots/0"))
                .build();
        trust(
                "root " + authority.pid(),
                await().atMost(Duration.ofMinutes(1))
                        .ignoreExceptions()
                        .until(
                                () -> client.send(root, HttpResponse.BodyHandlers.ofInputStream()),
                                answer -> answer.statusCode() == 200)
                        .body());
    }

    /** Every name then leads there. */
    void pointNamesAt(String address) {
        await().ignoreExceptions()
                .until(() -> Club.send(
                                        HttpRequest.newBuilder(URI.create(
                                                        "http://127.0.0.1:" + dnsManagementPort + "/set-default-ipv4"))
                                                .POST(HttpRequest.BodyPublishers.ofString(
                                                        Json.write(Map.of("ip", address)))),
                                        HttpResponse.BodyHandlers.discarding())
                                .statusCode()
                        == 200);
    }

    /** Trusts what it has issued, and nothing else. */
    SSLContext trust() throws GeneralSecurityException {
        TrustManagerFactory managers = TrustManagerFactory.getInstance("PKIX");
        managers.init(trusted);
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(null, managers.getTrustManagers(), null);
        return context;
    }

    void stop() {
        if (authority != null) {
            authority.destroy();
            authority.onExit().join();
        }
    }

    @Override
    public void close() {
        stop();
        dns.destroy();
        dns.onExit().join();
    }

    private void trust(String name, InputStream pem) throws IOException, GeneralSecurityException {
        try (pem) {
            trusted.setCertificateEntry(
                    name, CertificateFactory.getInstance("X.509").generateCertificate(pem));
        }
    }

    private ProcessBuilder command(String line) {
        ProcessBuilder command = new ProcessBuilder(line.split(" ", -1)).directory(folder.toFile());
        command.environment().keySet().removeIf(name -> name.matches("(?i).*_proxy"));
        return command;
    }

    private Process started(ProcessBuilder command) throws IOException {
        return command.redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(
                        folder.resolve("pebble.log").toFile()))
                .start();
    }

    private static boolean isInstalled(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .anyMatch(folder -> Files.isExecutable(Path.of(folder, program)));
    }
}
