package dev.scorebook.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.Club;
import dev.scorebook.store.Json;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Map;
import java.util.stream.Stream;

/** A command that was run, with all that it printed. */
public record Ran(int status, String out, String err) {

    static Ran with(byte[] input, String... arguments) {
        return run(Map.of("LANG", "C"), input, arguments);
    }

    static Ran in(Map<String, String> environment, String... arguments) {
        return run(environment, new byte[0], arguments);
    }

    private static Ran run(Map<String, String> environment, byte[] input, String... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = Scorebook.run(
                new Shell(
                        new ByteArrayInputStream(input),
                        new PrintStream(out, true, UTF_8),
                        new PrintStream(err, true, UTF_8),
                        environment),
                arguments);
        return new Ran(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    public static Ran offline(String... arguments) {
        return with(new byte[0], arguments);
    }

    /** As the admin of the shared server. */
    public static Ran atTheClub(String... arguments) {
        return at(Club.shared(), arguments);
    }

    public static Ran at(Club club, String... arguments) {
        return offline(
                Stream.concat(Stream.of(arguments), Stream.of("--server", club.server.url(), "--token", club.token))
                        .toArray(String[]::new));
    }

    public String ok() {
        assertThat(status).as(out + err).isZero();
        return out;
    }

    public JsonNode json() {
        return Json.read(ok(), JsonNode.class);
    }
}
