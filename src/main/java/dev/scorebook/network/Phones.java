package dev.scorebook.network;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.scorebook.network.Joining.Way;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.DataFolder;
import java.net.InetAddress;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.catalina.connector.Connector;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Lets phones join. It listens on each nearby network's own address, beside loopback: every system allows that on one
 * port, whereas Linux refuses the wildcard there. Pages on this machine are thus never cut off, and a VPN stays closed.
 */
@Component
public final class Phones {
    private static final Duration FRESH = Duration.ofSeconds(1);
    private static final Duration SHORTEST_REST = Duration.ofSeconds(3);
    private static final Duration LONGEST_REST = Duration.ofSeconds(20);

    /** Listing the adapters is slow on Windows, so the watch rests this many times as long as that took. */
    private static final int RESTS_PER_LOOK = 400;

    private static final int MOST_COUNTED = 999;

    /** @param at the address of this machine that the device came to */
    private record Arrival(String device, String at) {}

    private final Exposure exposure;
    private final DataFolder folder;
    private final Listeners listeners;
    private final Map<InetAddress, Connector> open = new HashMap<>();
    private final Set<Arrival> arrived = ConcurrentHashMap.newKeySet();
    private final ScheduledExecutorService watcher =
            Executors.newSingleThreadScheduledExecutor(work -> new Thread(work, "network-watch"));

    private PhoneChoice choice;
    private boolean serving;
    private List<Adapter> adapters = List.of();
    private @Nullable Adapter chosen;
    private @Nullable Phrase trouble;
    private @Nullable Future<?> nextLook;
    private long lookedAt = System.nanoTime() - FRESH.toNanos();

    Phones(Exposure exposure, DataFolder folder, Listeners listeners) {
        this.exposure = exposure;
        this.folder = folder;
        this.listeners = listeners;
        this.choice = PhoneChoice.in(folder);
    }

    /** Only for a server that stays. One that lasts for a command opens no port, whatever the switch says. */
    synchronized void start() {
        serving = true;
        if (way() == Way.SWITCH && choice.on()) {
            turn(true);
        }
    }

    synchronized void stop() {
        serving = false;
        watcher.shutdownNow();
    }

    public synchronized void turn(boolean on) {
        if (way() != Way.SWITCH) {
            throw Refusal.Code.CONFLICT.because(
                    "how this server was started decides whether phones can join",
                    "휴대폰 접속 여부는 이 서버를 시작할 때의 설정으로 정해져 있습니다");
        }
        choose(new PhoneChoice(on, port(), choice.label(), choice.number()));
    }

    /** @param number an adapter's address, or empty for the likeliest */
    public synchronized void pick(String number) {
        Optional<Adapter> picked = Adapter.all().stream()
                .filter(one -> one.number().equals(number))
                .findFirst();
        if (picked.isEmpty() && !number.isEmpty()) {
            throw Refusal.badRequest(
                    "this computer no longer has the address {0}; choose again",
                    "이 컴퓨터에는 이제 {0} 주소가 없습니다. 다시 고르세요", Phrase.quote(number));
        }
        choose(new PhoneChoice(
                choice.on(),
                port(),
                picked.map(Adapter::label).orElse(null),
                picked.map(Adapter::number).orElse(null)));
    }

    private void choose(PhoneChoice next) {
        if (!next.equals(choice)) {
            next.saveIn(folder);
            choice = next;
        }
        look();
    }

    synchronized Joining joining() {
        Way way = way();
        if (way == Way.NAMED) {
            String origin =
                    exposure.outside().orElseGet(() -> exposure.url() == null ? originAt(listeners.address()) : null);
            return new Joining(way, origin != null, origin, List.of(), null, false, 0, null);
        }
        if (System.nanoTime() - lookedAt >= FRESH.toNanos()) {
            look();
        }
        return new Joining(
                way,
                isOn(),
                chosen == null || trouble != null ? null : originAt(chosen.address()),
                adapters,
                chosen,
                choice.pickedAmong(adapters).isPresent(),
                (int) arrived.stream()
                        .filter(arrival -> chosen != null && chosen.number().equals(arrival.at()))
                        .count(),
                trouble);
    }

    /** Each that a phone could use, the chosen one first. */
    synchronized List<String> origins() {
        Joining now = joining();
        return Stream.concat(
                        Stream.ofNullable(now.origin()),
                        now.adapters().stream()
                                .map(Adapter::address)
                                .filter(address -> now.way() == Way.EVERYWHERE || open.containsKey(address))
                                .map(this::originAt))
                .distinct()
                .toList();
    }

    void sawDevice(String device, String at) {
        if (arrived.size() < MOST_COUNTED) {
            arrived.add(new Arrival(device, at));
        }
    }

    private Way way() {
        InetAddress address = listeners.address();
        if (exposure.outside().isPresent()) {
            return Way.NAMED;
        }
        if (address.isLoopbackAddress()) {
            return exposure.demo() ? Way.DEMO : Way.SWITCH;
        }
        // With a URL that names this machine, the server is in a container, whose own addresses no phone can reach.
        return address.isAnyLocalAddress() && exposure.url() == null ? Way.EVERYWHERE : Way.NAMED;
    }

    private boolean isOn() {
        return way() == Way.EVERYWHERE || (way() == Way.SWITCH && choice.on());
    }

    private int port() {
        return serving || !choice.on() ? listeners.first().getLocalPort() : choice.port();
    }

    private String originAt(InetAddress address) {
        String host = address.getHostAddress();
        return "http://" + (host.contains(":") ? "[" + host + "]" : host) + (port() == 80 ? "" : ":" + port());
    }

    /** Brings the address and the open ports up to date with the networks that the machine is on. */
    private synchronized void look() {
        long began = System.nanoTime();
        adapters = isOn() ? Adapter.all() : List.of();
        lookedAt = System.nanoTime();
        chosen = choice.pickedAmong(adapters)
                .or(() -> adapters.stream()
                        .filter(one -> one.isNearby() || (way() == Way.EVERYWHERE && one.kind() == Adapter.Kind.PUBLIC))
                        .findFirst())
                .orElse(null);
        arrived.removeIf(
                arrival -> adapters.stream().noneMatch(one -> one.number().equals(arrival.at())));
        if (serving && way() == Way.SWITCH) {
            lookAgainAfter((lookedAt - began) * RESTS_PER_LOOK);
            listen();
        }
    }

    private void lookAgainAfter(long nanos) {
        if (nextLook != null) {
            nextLook.cancel(false);
        }
        long rest = Math.max(SHORTEST_REST.toNanos(), Math.min(nanos, LONGEST_REST.toNanos()));
        nextLook = choice.on() ? watcher.schedule(this::look, rest, NANOSECONDS) : null;
    }

    /** On all nearby networks, so that a cable plugged in or a hotspot turned on cuts off no phone in mid-game. */
    private void listen() {
        Set<InetAddress> wanted = adapters.stream()
                .filter(one -> one.isNearby() || one.equals(chosen))
                .map(Adapter::address)
                .collect(Collectors.toSet());
        for (InetAddress address : List.copyOf(open.keySet())) {
            if (!wanted.contains(address)) {
                listeners.close(Objects.requireNonNull(open.remove(address)));
            }
        }
        trouble = null;
        wanted.removeAll(open.keySet());
        for (InetAddress address : wanted) {
            try {
                open.put(address, listeners.open(address, port(), connector -> {}));
            } catch (Listeners.CannotListen e) {
                if (chosen != null && chosen.address().equals(address)) {
                    trouble = Phrase.of(
                            "port {0} cannot be opened at {1} ({2}). Close any other program that uses it; Scorebook keeps trying",
                            "{1}의 {0}번 포트를 열 수 없습니다 ({2}). 이 포트를 쓰는 다른 프로그램을 끄세요. 계속 다시 시도합니다",
                            port(),
                            chosen.number(),
                            e.getMessage());
                }
            }
        }
    }
}
