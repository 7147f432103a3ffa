package dev.scorebook.server;

import dev.scorebook.network.Exposure;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import java.net.IDN;
import java.net.URI;
import java.util.Locale;
import java.util.Optional;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Reads the settings that say where the server can be reached. */
@Configuration(proxyBeanMethods = false)
class NetworkSetup {
    private static final String LETS_ENCRYPT = "https://acme-v02.api.letsencrypt.org/directory";
    private static final int HIGHEST_PORT = 65_535;

    @Bean
    static Exposure exposure(Settings settings) {
        return new Exposure(
                address(settings, "URL", "https://scores.example").orElse(null),
                settings.variable("DOMAIN").map(name -> https(name, settings)).orElse(null),
                settings.demo());
    }

    /** With a domain, {@code --host} is for its two ports, and the unencrypted one is left to this machine's commands. */
    static String plainHost(Settings settings) {
        return settings.variable("DOMAIN").isPresent() ? "127.0.0.1" : settings.host();
    }

    private static Exposure.Https https(String name, Settings settings) {
        if (settings.demo()) {
            throw Refusal.badRequest(
                    "in a demo everyone is the admin, so it cannot have --domain or SCOREBOOK_DOMAIN",
                    "데모에서는 누구나 관리자이므로 --domain이나 SCOREBOOK_DOMAIN과 함께 쓸 수 없습니다");
        }
        return new Exposure.Https(
                domain(name),
                settings.host(),
                port(settings, "HTTP_PORT", 80),
                port(settings, "HTTPS_PORT", 443),
                URI.create(address(settings, "ACME", LETS_ENCRYPT).orElse(LETS_ENCRYPT)));
    }

    private static String domain(String given) {
        String name;
        try {
            name = IDN.toASCII(given.strip().replaceFirst("\\.$", ""), IDN.USE_STD3_ASCII_RULES)
                    .toLowerCase(Locale.ROOT);
        } catch (IllegalArgumentException e) {
            name = "";
        }
        if (!name.matches(".+\\.[a-z][^.]*")) {
            throw Refusal.badRequest(
                    "--domain takes one name such as scores.example, with no https://, port or path, not {0}",
                    "--domain에는 scores.example처럼 https://, 포트, 경로가 없는 도메인 하나를 적습니다. 받은 값: {0}", Phrase.quote(given));
        }
        return name;
    }

    private static int port(Settings settings, String variable, int usual) {
        String given = settings.variable(variable).orElse(String.valueOf(usual)).strip();
        if (!given.matches("[1-9]\\d{0,4}") || Integer.parseInt(given) > HIGHEST_PORT) {
            throw Refusal.badRequest(
                    "SCOREBOOK_{0} must be a port from 1 to 65535, not {1}",
                    "SCOREBOOK_{0}에는 1부터 65535까지의 포트를 적습니다. 받은 값: {1}", variable, Phrase.quote(given));
        }
        return Integer.parseInt(given);
    }

    private static Optional<String> address(Settings settings, String variable, String example) {
        return settings.variable(variable).map(given -> {
            String address = given.strip().replaceFirst("/+$", "");
            if (!address.matches("https?://([\\p{L}\\w.-]+|\\[[\\p{XDigit}:]+])(:\\d{1,5})?(/[\\w./~-]*)?")) {
                throw Refusal.badRequest(
                        "SCOREBOOK_{0} must be an address such as {1}, not {2}",
                        "SCOREBOOK_{0}에는 {1} 같은 주소를 적습니다. 받은 값: {2}", variable, example, Phrase.quote(given));
            }
            return address;
        });
    }
}
