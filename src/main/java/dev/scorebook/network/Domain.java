package dev.scorebook.network;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.MINUTES;

import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.DataFolder;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeoutException;
import org.apache.catalina.connector.Connector;
import org.apache.coyote.http11.Http11NioProtocol;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Serves a domain over HTTPS, and keeps its certificate good. One thread does all that changes it. */
final class Domain {
    /** Doubled at each failure, it stays within the five failed checks an hour that Let's Encrypt allows. */
    private static final Duration FIRST_PAUSE = Duration.ofMinutes(2);

    private static final Duration LONGEST_PAUSE = Duration.ofHours(6);

    /** A timer stands still while the machine sleeps, and the certificate's time does not. */
    private static final Duration LONGEST_NAP = Duration.ofMinutes(10);

    private final Exposure.Https https;
    private final DataFolder folder;
    private final Listeners listeners;
    private final Map<String, String> proofs = new ConcurrentHashMap<>();
    private final ScheduledExecutorService renewer =
            Executors.newSingleThreadScheduledExecutor(work -> new Thread(work, "certificate"));

    private volatile @Nullable Instant endsAt;
    private volatile @Nullable Phrase failure;
    private volatile Instant nextTry = Instant.EPOCH;
    private volatile boolean visited;
    private @Nullable Connector secure;
    private @Nullable Future<?> nap;
    private int failures;

    Domain(Exposure.Https https, DataFolder folder, Listeners listeners) {
        this.https = https;
        this.folder = folder;
        this.listeners = listeners;
    }

    /** Without a good certificate it waits for the first try, so that the start can say how that went. */
    void start() {
        // Tried now, so that no certificate is asked for that could not be served.
        int port = https.securePort();
        try {
            new ServerSocket(port, 1, address()).close();
            port = https.plainPort();
            listeners.open(address(), port, connector -> {});
            port = https.securePort();
            Certificate kept = Certificate.in(folder, https).orElse(null);
            if (kept != null) {
                serve(kept);
            }
        } catch (IOException | Listeners.CannotListen e) {
            throw new Refusal(Refusal.Code.UNAVAILABLE, cannotListen(port, String.valueOf(e.getMessage())));
        }
        Instant ends = endsAt;
        if (ends == null || ends.isBefore(Instant.now())) {
            tryNow();
        } else {
            renewer.execute(this::renewIfDue);
        }
    }

    void stop() {
        renewer.shutdownNow();
    }

    /** Cuts short the pause after a failure. A certificate that is not due is left alone. */
    void tryNow() {
        try {
            renewer.submit(() -> {
                        if (failure != null) {
                            nextTry = Instant.EPOCH;
                        }
                        renewIfDue();
                    })
                    .get(2, MINUTES);
        } catch (TimeoutException stillTrying) {
            // It goes on, and the Admin page will have the outcome.
        } catch (ExecutionException e) {
            throw new IllegalStateException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    Certification certification() {
        return new Certification(https.domain(), endsAt, failure, nextTry, visited);
    }

    @Nullable
    String proof(String token) {
        return proofs.get(token);
    }

    void sawVisitor() {
        visited = true;
    }

    private void renewIfDue() {
        if (!Instant.now().isBefore(nextTry)) {
            try {
                renew();
            } catch (NotIssued e) {
                failed(e);
            } catch (InterruptedException stopping) {
                Thread.currentThread().interrupt();
            } catch (RuntimeException e) {
                failed(new NotIssued(e instanceof Refusal refusal ? refusal.detail() : Phrase.plain(e.toString())));
            }
        }
        if (nap != null) {
            nap.cancel(false);
        }
        if (!renewer.isShutdown()) {
            long millis = Math.min(Duration.between(Instant.now(), nextTry).toMillis() + 1, LONGEST_NAP.toMillis());
            nap = renewer.schedule(this::renewIfDue, millis, MILLISECONDS);
        }
    }

    private void renew() throws NotIssued, InterruptedException {
        // One that was issued, and only found its port taken, is still good.
        Certificate next = Certificate.in(folder, https)
                .filter(kept -> kept.dueAt().isAfter(Instant.now()))
                .orElse(null);
        if (next == null) {
            next = Certificate.save(new Authority(https, folder, proofs).issue(), folder, https);
        }
        try {
            serve(next);
        } catch (IOException | Listeners.CannotListen e) {
            throw new NotIssued(cannotListen(https.securePort(), String.valueOf(e.getMessage())));
        }
        if (nextTry.isBefore(Instant.now())) {
            throw new NotIssued(Phrase.of(
                    "a new certificate seems old already, so this machine's clock is wrong",
                    "새 인증서가 벌써 오래된 것으로 보입니다. 이 컴퓨터의 시계가 틀렸습니다"));
        }
        failure = null;
        failures = 0;
    }

    private void failed(NotIssued refusal) {
        failures++;
        nextTry = Collections.max(List.of(Instant.now().plus(pauseAfter(failures)), refusal.notBefore()));
        failure = refusal.why();
        if (!renewer.isShutdown()) {
            LoggerFactory.getLogger(Domain.class)
                    .warn("No new certificate for {}: {}", https.domain(), refusal.getMessage());
        }
    }

    static Duration pauseAfter(int failures) {
        return Collections.min(List.of(FIRST_PAUSE.multipliedBy(1L << Math.min(failures - 1, 20)), LONGEST_PAUSE));
    }

    /** Connections that are open keep the certificate that they began with. */
    private void serve(Certificate certificate) throws IOException, Listeners.CannotListen {
        if (secure == null) {
            secure = listeners.open(address(), https.securePort(), connector -> {
                connector.setScheme("https");
                connector.setSecure(true);
                protocolOf(connector).setSSLEnabled(true);
                protocolOf(connector).addSslHostConfig(certificate.forTomcat());
            });
        } else {
            protocolOf(secure).addSslHostConfig(certificate.forTomcat(), true);
        }
        endsAt = certificate.endsAt();
        nextTry = certificate.dueAt();
    }

    private InetAddress address() throws IOException {
        return InetAddress.getByName(https.host());
    }

    private static Http11NioProtocol protocolOf(Connector connector) {
        return (Http11NioProtocol) connector.getProtocolHandler();
    }

    /** @param said the system's own words */
    private static Phrase cannotListen(int port, String said) {
        if (said.contains("in use")) {
            return Phrase.of(
                    "--domain needs port {0}, which is in use. Stop the web server that has it, or leave out --domain and make that server the proxy",
                    "--domain에 필요한 {0}번 포트가 이미 사용 중입니다. 그 웹 서버를 끄거나, --domain을 빼고 그 서버를 프록시로 쓰세요", port);
        }
        if (said.contains("denied")) {
            return Phrase.of(
                    "--domain needs port {0}, which this user may not open. On Linux, give the service AmbientCapabilities=CAP_NET_BIND_SERVICE, or run: sudo sysctl net.ipv4.ip_unprivileged_port_start=80",
                    "--domain에 필요한 {0}번 포트를 열 권한이 없습니다. Linux에서는 서비스에 AmbientCapabilities=CAP_NET_BIND_SERVICE를 주거나 다음을 실행하세요: sudo sysctl net.ipv4.ip_unprivileged_port_start=80",
                    port);
        }
        return Phrase.of(
                "--domain needs port {0}, which cannot be opened: {1}",
                "--domain에 필요한 {0}번 포트를 열 수 없습니다: {1}", port, said);
    }
}
