package dev.scorebook.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scorebook.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** A network namespace, which stands for a laptop or a phone. Nothing in it can reach a real network. */
final class Device implements AutoCloseable {
    private final Process holder;

    private Device(List<String> command) throws IOException {
        holder = new ProcessBuilder(join(command, "sh", "-c", "ip link set lo up && echo ready && exec cat"))
                .redirectErrorStream(true)
                .start();
        String said = holder.inputReader(UTF_8).readLine();
        if (!"ready".equals(said)) {
            System.err.println("NOTICE: no network namespace can be made, so the phones' test is skipped: " + said);
            Assumptions.abort("no network namespaces");
        }
    }

    static Device laptop() throws IOException {
        return new Device(List.of("env", "unshare", "--map-root-user", "--net"));
    }

    /** Its adapter {@code wlan0} leads to this one's {@code wlan0}. */
    Device phone() throws IOException {
        Device phone = new Device(join(inside(), "unshare", "--net"));
        ip("link add wlan0 type veth peer name wlan0 netns " + phone.holder.pid());
        return phone;
    }

    /** Leaves whatever network it was on. */
    void joinWifi(String address) {
        ip("address flush dev wlan0");
        ip("address add " + address + "/24 dev wlan0");
        ip("link set wlan0 up");
    }

    /** An adapter that is up, and leads nowhere. */
    void addAdapter(String name, String address) {
        ip("link add " + name + " type veth peer name end-" + name);
        ip("address add " + address + "/24 dev " + name);
        ip("link set end-" + name + " up");
        ip("link set " + name + " up");
    }

    void ip(String arguments) {
        run(("ip " + arguments).split(" ", -1));
    }

    /** The addresses at which something listens on this port. */
    List<String> listeningOn(int port) {
        return run("ss", "-Hltn", "sport", "=", ":" + port)
                .lines()
                .map(line -> line.split("\\s+", -1)[3].replaceAll("^\\[::ffff:|]?:\\d+$", ""))
                .toList();
    }

    String run(String... command) {
        return Node.run(new ProcessBuilder(join(inside(), command)));
    }

    List<String> inside() {
        return List.of(
                "nsenter", "--target", String.valueOf(holder.pid()), "--user", "--net", "--preserve-credentials");
    }

    /** A script that runs the program here. */
    Path launcher(Path program, Path folder) throws IOException {
        Path script = folder.resolve("launch-" + holder.pid());
        Files.writeString(script, "#!/bin/sh\nexec " + String.join(" ", inside()) + " '" + program + "' \"$@\"\n");
        return Files.setPosixFilePermissions(script, PosixFilePermissions.fromString("rwx------"));
    }

    private static List<String> join(List<String> first, String... rest) {
        return Stream.concat(first.stream(), Stream.of(rest)).toList();
    }

    @Override
    public void close() {
        holder.destroy();
    }
}
