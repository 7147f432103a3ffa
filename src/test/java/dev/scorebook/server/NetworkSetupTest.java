package dev.scorebook.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scorebook.club.settings.Openness;
import dev.scorebook.store.DataFolder;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** It only reads settings, and starts nothing. */
class NetworkSetupTest {
    @ParameterizedTest
    @CsvSource({
        "DOMAIN, Scores.Example., https://scores.example",
        "DOMAIN, 점수.example, https://xn--9p4b52i.example",
        "URL, https://scores.example:8443/, https://scores.example:8443",
        "URL, http://scores.example, https://club.example",
        "URL, http://127.0.0.1:8080, https://club.example"
    })
    void visitorsComeByTheDomainOverHttps(String variable, String value, String origin) {
        assertThat(NetworkSetup.exposure(settings(variable, value, false)).outside())
                .hasValue(origin);
    }

    @ParameterizedTest
    @CsvSource({
        "DOMAIN, https://scores.example, --domain takes one name",
        "DOMAIN, scores.example:443, --domain takes one name",
        "DOMAIN, *.scores.example, --domain takes one name",
        "DOMAIN, localhost, --domain takes one name",
        "DOMAIN, 203.0.113.5, --domain takes one name",
        "HTTP_PORT, 70000, SCOREBOOK_HTTP_PORT must be a port",
        "ACME, staging, SCOREBOOK_ACME must be an address",
        "URL, club.example, SCOREBOOK_URL must be an address"
    })
    void aSettingThatCannotWorkIsRefused(String variable, String value, String why) {
        assertThatThrownBy(() -> NetworkSetup.exposure(settings(variable, value, false)))
                .hasMessageStartingWith(why);
    }

    @Test
    void aDemoIsNeverPutOnTheInternet() {
        assertThatThrownBy(() -> NetworkSetup.exposure(settings("DOMAIN", "club.example", true)))
                .hasMessageContaining("everyone is the admin");
    }

    @Test
    void withADomainTheUnencryptedPortKeepsToLoopback() {
        assertThat(NetworkSetup.plainHost(settings("DOMAIN", "club.example", false)))
                .isEqualTo("127.0.0.1");
    }

    private static Settings settings(String variable, String value, boolean demo) {
        Map<String, String> variables =
                new HashMap<>(Map.of("SCOREBOOK_DOMAIN", "club.example", "SCOREBOOK_ACME", "https://127.0.0.1/dir"));
        variables.put("SCOREBOOK_" + variable, value);
        return new Settings(
                new DataFolder(Path.of("unused")), "0.0.0.0", 0, null, Openness.USUAL, false, demo, variables);
    }
}
