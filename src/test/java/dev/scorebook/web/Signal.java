package dev.scorebook.web;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.scorebook.Club;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** A poor network between a browser and a club's server. A service worker's requests pass through it too. */
final class Signal implements AutoCloseable {
    enum Strength {
        GOOD,
        /** Writes arrive, and their answers do not. */
        ONE_WAY,
        NONE
    }

    private static final Set<String> OF_ONE_HOP =
            Set.of("host", "accept-encoding", "connection", "content-length", "transfer-encoding");

    static {
        // Each answer would otherwise wait 40 ms for an acknowledgement.
        System.setProperty("sun.net.httpserver.nodelay", "true");
    }

    private final Club club;
    private final HttpServer relay;
    private final ExecutorService threads = Executors.newCachedThreadPool();

    volatile Strength strength = Strength.GOOD;
    /** The id of the server's release, once it is to be passed off as one called "next". */
    volatile String outdated = "next";

    Signal(Club club) throws IOException {
        this.club = club;
        relay = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        relay.createContext("/", exchange -> {
            try (exchange) {
                pass(exchange);
            }
        });
        relay.setExecutor(threads);
        relay.start();
    }

    String url() {
        return "http://127.0.0.1:" + relay.getAddress().getPort();
    }

    private void pass(HttpExchange exchange) throws IOException {
        // Pages poll where they get no stream.
        if (strength == Strength.NONE || exchange.getRequestURI().getPath().endsWith("/stream")) {
            return;
        }
        String method = exchange.getRequestMethod();
        String address = exchange.getRequestURI().toString().replace("/next/", "/" + outdated + "/");
        byte[] sent = exchange.getRequestBody().readAllBytes();
        HttpRequest.Builder request = club.request("~" + address);
        request.method(method, HttpRequest.BodyPublishers.ofByteArray(sent));
        exchange.getRequestHeaders().forEach((name, values) -> {
            if (isPassedOn(name)) {
                values.forEach(value -> request.header(name, value));
            }
        });
        HttpResponse<String> answer = Club.send(request, HttpResponse.BodyHandlers.ofString(ISO_8859_1));
        if (strength == Strength.ONE_WAY && method.equals("POST")) {
            return;
        }
        answer.headers().map().forEach((name, values) -> {
            if (isPassedOn(name)) {
                exchange.getResponseHeaders().put(name, values);
            }
        });
        byte[] body = answer.body().replace(outdated, "next").getBytes(ISO_8859_1);
        exchange.sendResponseHeaders(answer.statusCode(), body.length == 0 ? -1 : body.length);
        exchange.getResponseBody().write(body);
    }

    private static boolean isPassedOn(String header) {
        return !OF_ONE_HOP.contains(header.toLowerCase(Locale.ROOT));
    }

    @Override
    public void close() {
        relay.stop(0);
        threads.shutdownNow();
    }
}
