package dev.scorebook.server;

import dev.scorebook.network.Exposure;
import dev.scorebook.rules.Refusal;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.Objects;
import org.springframework.boot.web.server.context.WebServerApplicationContext;
import org.springframework.context.ConfigurableApplicationContext;

/** Where a server listens, and the addresses that it gives out. */
final class Listening {
    private final Settings settings;
    private final Exposure exposure;
    private final String host;
    private boolean everywhere;

    Listening(Settings settings) {
        this.settings = settings;
        this.exposure = NetworkSetup.exposure(settings);
        this.host = NetworkSetup.plainHost(settings);
    }

    /** Tried first, so that a port in use is reported before anything slow has started. */
    void requireFreeAddress() {
        try (ServerSocket probe = new ServerSocket(settings.port(), 1, InetAddress.getByName(host))) {
            everywhere = probe.getInetAddress().isAnyLocalAddress();
        } catch (IOException | IllegalArgumentException e) {
            throw cannotListen(e);
        }
    }

    Refusal cannotListen(Exception failure) {
        return failure instanceof BindException
                        && String.valueOf(failure.getMessage()).contains("in use")
                ? Refusal.Code.UNAVAILABLE.because(
                        "port {0} is already in use; choose another with --port",
                        "{0}번 포트는 이미 사용 중입니다. --port로 다른 포트를 고르세요", settings.port())
                : Refusal.Code.UNAVAILABLE.because(
                        "cannot listen on {0}, port {1}: {2}",
                        "{0}의 {1}번 포트를 열 수 없습니다: {2}", host, settings.port(), failure.getMessage());
    }

    /** The address for this machine's own commands. */
    String url(ConfigurableApplicationContext started) {
        String own = everywhere ? "127.0.0.1" : host;
        return "http://" + (own.contains(":") && !own.startsWith("[") ? "[" + own + "]" : own) + ":"
                + Objects.requireNonNull(((WebServerApplicationContext) started).getWebServer())
                        .getPort();
    }

    /** In a container or behind a proxy, the machine's own addresses are not the ones that people can reach. */
    String announcedUrl(String url) {
        return exposure.outside().orElse(Objects.requireNonNullElse(exposure.url(), url));
    }
}
