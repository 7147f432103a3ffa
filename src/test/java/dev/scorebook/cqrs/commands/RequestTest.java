package dev.scorebook.cqrs.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.club.players.Caller;
import dev.scorebook.club.players.Role;
import dev.scorebook.game.GameBodies;
import dev.scorebook.store.Digests;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class RequestTest {
    /** Digests are stored, so a retry that spans an upgrade is known only if they stay the same. */
    @Test
    void aDigestIsOfTheKeyAndTheCanonicalRequest() {
        Object[] body = {
            new GameBodies.NewGame(
                    "x01",
                    List.of("민아\u001f\"/"),
                    Map.of("start", 5.01e2, "legs", new BigDecimal("3.0")),
                    null,
                    null,
                    null),
            new GameBodies.Input(7L, "", true, false)
        };
        Caller caller = new Caller(UUID.randomUUID(), Role.PLAYER, Set.of());
        assertThat(Request.of(caller, "k", null, "/api/v1/games", body).digest())
                .isEqualTo(Digests.hex("""
                        k
                        ["/api/v1/games",[{"kind":"x01","options":{"legs":3,"start":501},"players":["민아\\u001f\\"/"]},\
                        {"ms":7,"submit":true,"value":""}]]""").substring(0, 32));
    }
}
