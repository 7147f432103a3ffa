package dev.scorebook.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scorebook.api.Problem;
import dev.scorebook.network.Network;
import dev.scorebook.rules.Language;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.Json;
import java.io.IOException;
import java.io.Writer;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ErrorReportValve;
import org.apache.catalina.valves.RemoteIpValve;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;

/** What has to be settled before a request reaches Spring: whose it is, and the answer to one that cannot be read. */
@Component
final class TomcatSetup implements WebServerFactoryCustomizer<TomcatServletWebServerFactory> {
    private static final String LOOPBACK = "127.0.0.0/8, ::1/128";

    private final Settings settings;
    private final Network network;

    TomcatSetup(Settings settings, Network network) {
        this.network = network;
        this.settings = settings;
    }

    /** It comes after Spring Boot's valve, which still has to see the proxy's own address. */
    @Override
    public void customize(TomcatServletWebServerFactory tomcat) {
        network.domainPorts().ifPresent(tomcat::addEngineValves);
        tomcat.addEngineValves(new OwnMachine(network), clientAddress(settings));
        tomcat.addContextCustomizers(
                context -> context.getParent().getPipeline().addValve(new Unreadable()));
    }

    /** Any phone on a club's network could name another address, and so escape the limit on sign-ins. */
    static RemoteIpValve clientAddress(Settings settings) {
        RemoteIpValve valve = new RemoteIpValve();
        valve.setProtocolHeader(null);
        try {
            valve.setInternalProxies(settings.variable("PROXIES")
                    .map(more -> LOOPBACK + ", " + more)
                    .orElse(LOOPBACK));
        } catch (IllegalArgumentException e) {
            throw Refusal.badRequest(
                    "SCOREBOOK_PROXIES must be addresses or ranges between commas, such as 10.0.0.5, 172.28.0.0/24",
                    "SCOREBOOK_PROXIES에는 10.0.0.5, 172.28.0.0/24처럼 주소나 범위를 쉼표로 나누어 적습니다");
        }
        return valve;
    }

    private static final class Unreadable extends ErrorReportValve {
        @Override
        protected void report(Request request, Response response, @Nullable Throwable failure) {
            if (response.getStatus() != HttpStatus.BAD_REQUEST.value()
                    || response.getContentWritten() > 0
                    || !response.setErrorReported()) {
                return;
            }
            // Its headers were never read, so its language is unknown.
            Refusal refusal = Refusal.badRequest(
                    "the request cannot be read. Percent-encode the address, so that ?name=민아 is ?name=%EB%AF%BC%EC%95%84, and keep it and the headers under 8 kB",
                    "요청을 읽을 수 없습니다. ?name=민아를 ?name=%EB%AF%BC%EC%95%84로 쓰듯 주소를 퍼센트 인코딩하고, 주소와 헤더는 8 kB를 넘기지 마세요");
            response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
            response.setCharacterEncoding(UTF_8.name());
            try {
                Writer body = response.getReporter();
                if (body != null) {
                    body.write(Json.write(Problem.of(refusal, Language.EN)));
                    response.finishResponse();
                }
            } catch (IOException gone) {
                // Nobody is left to tell.
            }
        }
    }
}
