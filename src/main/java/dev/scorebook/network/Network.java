package dev.scorebook.network;

import dev.scorebook.store.DataFolder;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Optional;
import org.apache.catalina.Valve;
import org.apache.catalina.connector.Request;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.support.ServletUriComponentsBuilder;

/** How other devices reach this server. */
@Component
public final class Network {
    private final Exposure exposure;
    private final Listeners listeners;
    private final Phones phones;
    private final Optional<Domain> domain;

    Network(Exposure exposure, Listeners listeners, Phones phones, DataFolder folder) {
        this.exposure = exposure;
        this.listeners = listeners;
        this.phones = phones;
        this.domain = Optional.ofNullable(exposure.https()).map(https -> new Domain(https, folder, listeners));
    }

    /** Opens the ports beyond the first. It is for a server that stays. */
    public void start() {
        phones.start();
        domain.ifPresent(Domain::start);
    }

    @EventListener(ContextClosedEvent.class)
    void stop() {
        phones.stop();
        domain.ifPresent(Domain::stop);
    }

    public Optional<Valve> domainPorts() {
        return domain.map(
                own -> new DomainPorts(own, listeners, exposure.outside().orElseThrow()));
    }

    /** Empty without a domain. */
    public Optional<Certification> certification() {
        return domain.map(Domain::certification);
    }

    public void tryForACertificate() {
        domain.ifPresent(Domain::tryNow);
    }

    Joining joining() {
        return phones.joining();
    }

    /** Where other devices can come, the best first. */
    public List<String> origins() {
        return phones.origins();
    }

    public Reach reach(HttpServletRequest request) {
        return new Reach(
                ServletUriComponentsBuilder.fromContextPath(request).toUriString(),
                isLoopback(request.getRemoteAddr()),
                this);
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
            phones.sawDevice(peer, request.getLocalAddr());
        }
        return false;
    }

    static boolean isLoopback(String address) {
        return address.startsWith("127.") || address.equals("0:0:0:0:0:0:0:1");
    }
}
