package dev.scorebook.server;

import dev.scorebook.network.Network;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.Collections;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ValveBase;

/**
 * Notes whether a request comes from someone at the server's own machine. It is a valve, because Tomcat goes on to take
 * away the headers that show a proxy.
 */
final class OwnMachine extends ValveBase {
    private static final String ATTRIBUTE = OwnMachine.class.getName();

    /** Another site can point a name of its own at 127.0.0.1, and have a browser here read through that. */
    private static final Pattern LOOPBACK_NAME =
            Pattern.compile("(?i)(localhost\\.?|127(\\.\\d{1,3}){3}|\\[::1])(:\\d+)?");

    private static final Pattern PROXY_HEADER = Pattern.compile("(?i)forwarded|x-forwarded-.*|x-real-ip|via");

    private final Network network;

    OwnMachine(Network network) {
        super(true);
        this.network = network;
    }

    static boolean sent(HttpServletRequest request) {
        return request.getAttribute(ATTRIBUTE) != null;
    }

    @Override
    public void invoke(Request request, Response response) throws IOException, ServletException {
        // An nginx that is told nothing else adds no header, and speaks HTTP/1.0.
        if (network.receive(request)
                && !"HTTP/1.0".equals(request.getProtocol())
                && LOOPBACK_NAME
                        .matcher(Objects.toString(request.getHeader("Host"), ""))
                        .matches()
                && Collections.list(request.getHeaderNames()).stream().noneMatch(PROXY_HEADER.asMatchPredicate())) {
            request.setAttribute(ATTRIBUTE, true);
        }
        getNext().invoke(request, response);
    }
}
