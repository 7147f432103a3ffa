package dev.scorebook.club.players;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.Club;
import dev.scorebook.rules.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StreamPlacesTest {
    private final StreamPlaces places = new StreamPlaces(100);

    @Test
    void neitherStrangersNorPlayersTogetherShutAnAdminOut() {
        assertThat(fill(() -> new Viewer(null, UUID.randomUUID().toString(), () -> true)))
                .isEqualTo(50);
        assertThat(fill(() -> viewer(Role.REFEREE))).isEqualTo(40);
        assertThat(fill(() -> viewer(Role.ADMIN))).isEqualTo(10);
    }

    @Test
    void aPlaceThatIsLeftCanBeTakenAgain() {
        Viewer stranger = new Viewer(null, "192.0.2.7", () -> true);
        assertThat(fill(() -> stranger)).isEqualTo(20);
        places.release(stranger);
        assertThat(fill(() -> stranger)).isOne();
    }

    @Test
    void oneReaderCannotTakeTheWholeFeed() throws IOException {
        Club club = Club.shared();
        String player = club.member("player").token();
        List<HttpResponse<InputStream>> streams = Stream.concat(
                        Stream.generate(() -> player).limit(21), Stream.of(club.token))
                .map(token -> Club.send(
                        club.request("/events/stream").header("Authorization", "Bearer " + token),
                        HttpResponse.BodyHandlers.ofInputStream()))
                .toList();
        for (HttpResponse<InputStream> stream : streams) {
            stream.body().close();
        }
        assertThat(streams.subList(19, 22)).extracting(HttpResponse::statusCode).containsExactly(200, 429, 200);
    }

    private static Viewer viewer(Role role) {
        return new Viewer(new Caller(UUID.randomUUID(), role, Set.of()), "192.0.2.7", () -> true);
    }

    /** How many get in. */
    private int fill(Supplier<Viewer> viewers) {
        int before = places.taken();
        try {
            for (int tries = 0; tries <= 100; tries++) {
                places.take(viewers.get());
            }
        } catch (Refusal full) {
            assertThat(full.code()).isEqualTo(Refusal.Code.TOO_MANY);
        }
        return places.taken() - before;
    }
}
