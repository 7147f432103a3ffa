package dev.scorebook.network;

import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import org.apache.catalina.connector.Request;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.support.ServletUriComponentsBuilder;

/** How other devices reach this server. */
@Component
public final class Network {
    private final Exposure exposure;
    private final Listeners listeners;
    private final Phones phones;

    Network(Exposure exposure, Listeners listeners, Phones phones) {
        this.exposure = exposure;
        this.listeners = listeners;
        this.phones = phones;
    }

    /** Opens the ports beyond the first. It is for a server that stays. */
    public void start() {
        phones.start();
    }

    /** Where other devices can come, the best first. */
    public List<String> origins() {
        return phones.origins();
    }

    public Reach reach(HttpServletRequest request) {
        return new Reach(
                ServletUriComponentsBuilder.fromContextPath(request).toUriString(),
                isLoopback(request.getRemoteAddr()),
                phones);
    }

    /**
     * Takes note of a request, before any proxy's word on whose it is has been believed.
     *
     * @return whether it came in by a way that only programs on this machine have. With a tunnel there is none, since a
     *     plain one connects from loopback and passes on whatever its visitor sends
     */
    public boolean receive(Request request) {
        String peer = request.getPeerAddr();
        if (isLoopback(peer)) {
            return request.getConnector().equals(listeners.first())
                    && exposure.outside().isEmpty();
        }
        // A browser on this machine that opens the phones' address proves nothing about the firewall.
        if (!peer.equals(request.getLocalAddr())) {
            phones.sawDevice(peer);
        }
        return false;
    }

    private static boolean isLoopback(String address) {
        return address.startsWith("127.") || address.equals("0:0:0:0:0:0:0:1");
    }
}
