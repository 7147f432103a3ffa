package dev.scorebook.network;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.ServletException;
import java.io.IOException;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ValveBase;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;

/** Stands at a domain's two ports. The plain one answers the authority, sends all else to HTTPS, and serves no page. */
final class DomainPorts extends ValveBase {
    private static final String CHALLENGES = "/.well-known/acme-challenge/";

    private final Domain domain;
    private final Listeners listeners;
    private final String origin;

    DomainPorts(Domain domain, Listeners listeners, String origin) {
        super(true);
        this.domain = domain;
        this.listeners = listeners;
        this.origin = origin;
    }

    @Override
    public void invoke(Request request, Response response) throws IOException, ServletException {
        if (request.getConnector().equals(listeners.first())) {
            getNext().invoke(request, response);
        } else if (request.getConnector().getSecure()) {
            domain.sawVisitor();
            // What brings TLS here from loopback is a tunnel, which cannot have written the header.
            if (Network.isLoopback(request.getPeerAddr())) {
                request.getCoyoteRequest().getMimeHeaders().removeHeader("X-Forwarded-For");
            }
            getNext().invoke(request, response);
        } else if (!response.isError()) {
            answerPlainly(request, response);
        }
    }

    private void answerPlainly(Request request, Response response) throws IOException {
        String path = request.getRequestURI();
        if (path.startsWith(CHALLENGES)) {
            String proof = domain.proof(path.substring(CHALLENGES.length()));
            say(response, proof == null ? HttpStatus.NOT_FOUND : HttpStatus.OK, proof == null ? "" : proof);
        } else if (domain.certification().endsAt() == null) {
            say(
                    response,
                    HttpStatus.SERVICE_UNAVAILABLE,
                    "Scorebook has no certificate yet. Its log says why.\n아직 인증서가 없습니다. 이유는 Scorebook의 로그에 있습니다.\n");
        } else {
            String query = request.getQueryString();
            response.setStatus(HttpStatus.PERMANENT_REDIRECT.value());
            response.setHeader(
                    HttpHeaders.LOCATION,
                    origin + (path.startsWith("/") ? path : "/") + (query == null ? "" : "?" + query));
        }
    }

    private static void say(Response response, HttpStatus status, String text) throws IOException {
        response.setStatus(status.value());
        response.setContentType("text/plain;charset=UTF-8");
        response.getOutputStream().write(text.getBytes(UTF_8));
    }
}
