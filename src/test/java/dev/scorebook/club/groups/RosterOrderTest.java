package dev.scorebook.club.groups;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.Club;
import dev.scorebook.club.players.Player;
import dev.scorebook.store.Json;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RosterOrderTest {
    private final Club club = Club.shared();
    private final String suffix = Club.unique("").strip();
    private final String id = club.post("/groups", "{'name': '" + Club.unique("Class") + "'}")
            .ok()
            .get("id")
            .asText();

    @Test
    void aLatePupilGoesToTheirNumberOrElseToTheEnd() {
        paste("41\tBo", "2\tZed", "10\tMo");
        paste("3\tYu");
        paste("Al");
        change("add", "Ann");
        assertThat(members()).containsExactly("Zed", "Yu", "Mo", "Bo", "Al", "Ann");
    }

    @Test
    void aClassThatHadNoOrderKeepsItsOwnUntilItsWholeRosterIsPasted() {
        change("members", "Zed", "Mo");
        paste("Al");
        assertThat(members()).containsExactly("Mo", "Zed", "Al");
        paste("Zed", "Al", "Mo");
        assertThat(members()).containsExactly("Zed", "Al", "Mo");
    }

    @Test
    void aPlaceOutlastsAMergeAndANewListOfMembers() {
        paste("Zed", "Yuu", "Mo", "Bo");
        String heir = club.post("/players", "{'name': 'Al" + suffix + "'}")
                .ok()
                .get("id")
                .asText();
        club.post("/players/" + group().members().get(1).id() + "/merge", "{'into': '" + heir + "'}")
                .ok();
        change("members", "Al", "Bo", "Zed");
        assertThat(members()).containsExactly("Zed", "Al", "Bo");
    }

    private void paste(String... lines) {
        club.server
                .part(RosterPaste.class)
                .enrol(
                        group(),
                        RosterTableTest.members(
                                String.join(suffix + "\n", lines) + suffix, List.of(lines[0].contains("\t") ? 1 : 0)),
                        group().members().stream()
                                .map(member -> member.id().toString())
                                .toList());
    }

    private void change(String field, String... names) {
        List<String> whole = Stream.of(names).map(name -> name + suffix).toList();
        club.send(club.token, "PATCH", "/groups/" + id, "{'" + field + "': " + Json.write(whole) + "}")
                .ok();
    }

    private Group group() {
        return club.server.part(Groups.class).get(id);
    }

    private List<String> members() {
        return group().members().stream()
                .map(Player.Tag::name)
                .map(name -> name.replace(suffix, ""))
                .toList();
    }
}
