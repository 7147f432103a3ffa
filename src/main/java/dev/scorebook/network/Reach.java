package dev.scorebook.network;

import java.util.Optional;

/** The network as one request sees it. Nothing is looked up until it is asked for. */
public final class Reach {
    private final String asked;
    private final boolean fromHere;
    private final Network network;

    Reach(String asked, boolean fromHere, Network network) {
        this.asked = asked;
        this.fromHere = fromHere;
        this.network = network;
    }

    /** The scheme, host and port that the request came to. */
    public String asked() {
        return asked;
    }

    /** The same for a link that is meant for another device. */
    public String forLinks() {
        if (!Exposure.worksOnlyHere(asked)) {
            return asked;
        }
        Joining joining = joining();
        // What comes to "localhost" from elsewhere came through a container's mapped port, or a proxy.
        return joining.origin() != null && (fromHere || joining.way() == Joining.Way.NAMED) ? joining.origin() : asked;
    }

    public boolean linksWorkOnlyHere() {
        return Exposure.worksOnlyHere(forLinks());
    }

    /** Whether they name this machine's address on the network in the building. */
    public boolean linksWorkOnlyNearby() {
        String origin = forLinks();
        return joining().adapters().stream()
                .anyMatch(adapter -> adapter.isNearby() && origin.contains("//" + adapter.number() + ":"));
    }

    public Joining joining() {
        return network.joining();
    }

    public Optional<Certification> certification() {
        return network.certification();
    }
}
