package dev.scorebook;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.store.Json;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.time.Duration;

/**
 * One kept-alive HTTP connection to loopback. The JDK's client costs more a request than the server does, and on a
 * shared machine would pull every ratio toward 1. It also retries by itself, which would hide what a fault did.
 */
public final class Wire implements AutoCloseable {
    /** @param status 0 where no answer came */
    public record Answer(int status, String text) {
        public JsonNode ok() {
            return Json.read(require().text, JsonNode.class);
        }

        public Answer require() {
            if (status / 100 != 2) {
                throw new AssertionError(toString());
            }
            return this;
        }
    }

    private final int port;
    private final String signIn;
    private int patienceMs;
    private Socket socket;
    private InputStream in;

    /** @param token null for no sign-in */
    public Wire(int port, String token) {
        this.port = port;
        this.signIn = token == null ? "" : "Authorization: Bearer " + token + "\r\n";
    }

    public Wire within(Duration patience) {
        patienceMs = (int) patience.toMillis();
        return this;
    }

    public Answer get(String path) {
        return send("GET", path, "", null);
    }

    public Answer post(String path, String body) {
        return send("POST", path, body, null);
    }

    /** @param key an idempotency key, or null */
    public Answer send(String method, String path, String body, String key) {
        try {
            if (socket == null) {
                socket = new Socket(InetAddress.getLoopbackAddress(), port);
                socket.setTcpNoDelay(true);
                socket.setSoTimeout(patienceMs);
                in = new BufferedInputStream(socket.getInputStream());
            }
            socket.getOutputStream()
                    .write((method + " /api/v1" + path + " HTTP/1.1\r\nHost: localhost\r\n" + signIn
                                    + (key == null ? "" : "Idempotency-Key: " + key + "\r\n")
                                    + "Content-Type: application/json\r\nContent-Length: " + body.getBytes(UTF_8).length
                                    + "\r\n\r\n" + body)
                            .getBytes(UTF_8));
            return read();
        } catch (IOException e) {
            close();
            return new Answer(0, e.toString());
        }
    }

    private Answer read() throws IOException {
        int status = Integer.parseInt(line().substring(9, 12));
        int length = 0;
        boolean chunked = false;
        boolean closing = false;
        for (String header = line(); !header.isEmpty(); header = line()) {
            chunked |= header.equals("Transfer-Encoding: chunked");
            closing |= header.equals("Connection: close");
            length = header.startsWith("Content-Length: ") ? Integer.parseInt(header.substring(16)) : length;
        }
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        body.write(in.readNBytes(length));
        while (chunked) {
            int size = Integer.parseInt(line(), 16);
            body.write(in.readNBytes(size));
            line();
            chunked = size > 0;
        }
        if (closing) {
            close();
        }
        return new Answer(status, body.toString(UTF_8));
    }

    private String line() throws IOException {
        StringBuilder line = new StringBuilder();
        for (int next = in.read(); next != '\n'; next = in.read()) {
            if (next < 0) {
                throw new EOFException();
            }
            line.append((char) next);
        }
        return line.substring(0, line.length() - 1);
    }

    @Override
    public void close() {
        try {
            if (socket != null) {
                socket.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            socket = null;
        }
    }
}
