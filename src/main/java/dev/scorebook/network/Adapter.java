package dev.scorebook.network;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/**
 * One of this machine's addresses, and what sort of network it seems to be on.
 *
 * @param label the system's name for the adapter. On Windows it is the description, since the short name changes
 */
public record Adapter(String label, InetAddress address, Kind kind) {
    /** The likeliest to have the phones comes first. Whoever turns on a hotspot does it for them. */
    public enum Kind {
        HOTSPOT,
        WIFI,
        WIRED,
        /** An address that the whole internet may be able to reach. */
        PUBLIC,
        /** A VPN, or the network of virtual machines or containers. */
        VIRTUAL
    }

    static final Comparator<Adapter> LIKELIEST =
            Comparator.comparing(Adapter::kind).thenComparing(Adapter::label).thenComparing(Adapter::number);

    private static final String WINDOWS_HOTSPOT = "192.168.137.1";
    private static final Pattern VIRTUAL_NAME = Pattern.compile(
            "(docker|br-|veth|virbr|vmnet|vboxnet|lx[cd]|cni|podman|flannel|bridge|u?tun|tap|wg|zt|tailscale|ppp).*");
    private static final Pattern VIRTUAL_LABEL = Pattern.compile(
            "(?i)virtual|vmware|vpn|tunnel|tap-|wintun|wireguard|tailscale|zerotier|hamachi|anyconnect|loopback|bluetooth");
    private static final Pattern WIRELESS = Pattern.compile("(?i)^wl|wi-?fi|wireless|wlan|802\\.11");

    /** Those that are up, the likeliest first. Phones are given IPv4, which every club's network has. */
    static List<Adapter> all() {
        List<Adapter> found = new ArrayList<>();
        try {
            for (NetworkInterface card : Collections.list(NetworkInterface.getNetworkInterfaces())) {
                found.addAll(of(card));
            }
        } catch (SocketException none) {
            // Java also says so of a machine with no adapter at all.
        }
        found.sort(LIKELIEST);
        return List.copyOf(found);
    }

    private static List<Adapter> of(NetworkInterface card) {
        List<InetAddress> addresses = card.inetAddresses()
                .filter(one -> one instanceof Inet4Address && !one.isLoopbackAddress() && !one.isLinkLocalAddress())
                .toList();
        try {
            // Windows lists dozens without an address, and each question about one is slow.
            if (addresses.isEmpty() || !card.isUp()) {
                return List.of();
            }
            boolean tunnel = card.isPointToPoint();
            String label = Objects.requireNonNullElse(card.getDisplayName(), card.getName());
            return addresses.stream()
                    .map(one -> tunnel ? new Adapter(label, one, Kind.VIRTUAL) : of(card.getName(), label, one))
                    .toList();
        } catch (SocketException goneMeanwhile) {
            return List.of();
        }
    }

    static Adapter of(String name, String label, InetAddress address) {
        return new Adapter(label, address, kindOf(name, label, address));
    }

    private static Kind kindOf(String name, String label, InetAddress address) {
        String number = address.getHostAddress();
        if (number.equals(WINDOWS_HOTSPOT)) {
            return Kind.HOTSPOT;
        }
        // On Hyper-V's own networks, as on WSL's, this machine is the router. On an external switch it is on the real
        // one.
        boolean bridged = label.contains("Hyper-V") && !number.endsWith(".1");
        if (!bridged
                && (VIRTUAL_NAME.matcher(name).matches()
                        || VIRTUAL_LABEL.matcher(label).find())) {
            return Kind.VIRTUAL;
        }
        if (!isPrivate(address)) {
            return Kind.PUBLIC;
        }
        return WIRELESS.matcher(name + " " + label).find() ? Kind.WIFI : Kind.WIRED;
    }

    /** Large guest networks also use 100.64.0.0/10. */
    private static boolean isPrivate(InetAddress address) {
        byte[] bytes = address.getAddress();
        return address.isSiteLocalAddress() || (bytes[0] == 100 && (bytes[1] & 0xc0) == 64);
    }

    public String number() {
        return address.getHostAddress();
    }

    /** Whether it is a network in the building, which phones may use without the admin having picked it. */
    boolean isNearby() {
        return kind.compareTo(Kind.PUBLIC) < 0;
    }
}
