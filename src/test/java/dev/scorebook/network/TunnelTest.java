package dev.scorebook.network;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.Club;
import dev.scorebook.server.Settings;
import dev.scorebook.store.DataFolder;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TunnelTest {
    @Test
    void behindATunnelNobodyIsAtTheServersOwnMachineAndLinksLeadThroughIt() throws IOException {
        try (Club club = new Club(Settings.local(
                DataFolder.temporary(),
                Club.shared().newDatabase(),
                Map.of("SCOREBOOK_URL", "https://club.example/")))) {
            // A plain tunnel connects from loopback, and adds nothing to what its visitor sends.
            try (Socket tunnel = new Socket(
                    InetAddress.getLoopbackAddress(),
                    URI.create(club.server.url()).getPort())) {
                tunnel.getOutputStream()
                        .write("GET /api/v1/players HTTP/1.1\r\nHost: localhost\r\n\r\n".getBytes(UTF_8));
                assertThat(new String(tunnel.getInputStream().readNBytes(12), UTF_8))
                        .isEqualTo("HTTP/1.1 401");
            }

            Club.Member mina = club.member("player");
            assertThat(club.post("/players/" + mina.id() + "/invitations", null)
                            .ok()
                            .get("url")
                            .asText())
                    .startsWith("https://club.example/welcome/");
            String game = Club.path(club.play("bowling", null, null, mina.name()));
            assertThat(club.post("/shares", "{'path': '" + game + "'}")
                            .ok()
                            .get("url")
                            .asText())
                    .startsWith("https://club.example" + game);
            assertThat(club.get("~" + game + "/receipt").text()).doesNotContain("only-here");
            assertThat(club.get("~/admin/phones").text())
                    .contains("https://club.example")
                    .doesNotContain("role=\"switch\"");
            assertThat(club.post("~/admin/phones?on=false", null).status()).isEqualTo(409);
        }
    }
}
