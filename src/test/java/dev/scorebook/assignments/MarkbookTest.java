package dev.scorebook.assignments;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.Club;
import java.net.http.HttpResponse;
import java.util.List;
import org.junit.jupiter.api.Test;

class MarkbookTest {
    private final Club club = Club.shared();

    @Test
    void marksNeedASignInAndAPupilGetsOnlyTheirOwn() {
        Classroom room = Classroom.of(club, 2, "{'count': 1}");
        Club.Member orla = room.pupils().get(0);
        Club.Member basil = room.pupils().get(1);
        String referee = club.member("referee").token();
        String outsider = club.member("player").token();
        for (String path : List.of(room.assignment() + "/results", "/exports" + room.group() + "/assignments")) {
            assertThat(club.send(null, "GET", path, null).status()).isEqualTo(401);
            assertThat(club.send(referee, "GET", path, null).text()).contains(orla.name(), basil.name());
            assertThat(club.send(orla.token(), "GET", path, null).text())
                    .contains(orla.name())
                    .doesNotContain(basil.name());
            assertThat(club.send(outsider, "GET", path, null).text()).doesNotContain(orla.name(), basil.name());
        }
        assertThat(Club.send(club.request("~" + room.group()), HttpResponse.BodyHandlers.ofString())
                        .body())
                .contains("Class")
                .doesNotContain("id=\"markbook\"");
    }
}
