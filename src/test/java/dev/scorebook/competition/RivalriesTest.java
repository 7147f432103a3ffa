package dev.scorebook.competition;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.Club;
import org.junit.jupiter.api.Test;

class RivalriesTest {
    private final Club club = Club.shared();
    private final String suffix = Club.unique("").strip();

    @Test
    void aMergeIsRefusedOnlyIfItWouldLeaveAPlayerFacingHerself() {
        String league = "/competitions/"
                + send("POST", "/competitions", """
                                {'name': 'Tuesday', 'format': 'league', 'kind': 'bowling', 'startsOn': '1872-01-02',
                                 'rules': {'games': 1, 'teamSize': 1, 'rounds': 2},
                                 'entrants': [{'players': ['Mina#', 'Minna#', 'Jo#']}, {'players': ['Bo#', 'Joe#']}]}""").ok().get("id").asText();
        assertThat(merge("Joe", "Jo").problem()).contains("conflict", "Tuesday", "off that roster");
        merge("Minna", "Mina").ok();

        send(
                        "POST",
                        league + "/fixtures/1.1/lines",
                        "{'lines': [{'entrant': 1, 'scores': [150]}, {'entrant': 2, 'player': 'Myna#', 'scores': [140]}]}")
                .ok();
        assertThat(merge("Myna", "Mina").problem()).contains("opposite sides", "Tuesday");
        send("PATCH", league + "/entrants/2", "{'players': ['Bo#']}").ok();
        merge("Joe", "Jo").ok();
        send("POST", league + "/cancel", "{'reason': 'A trial'}").ok();
        merge("Myna", "Mina").ok();
    }

    private Club.Reply merge(String typo, String into) {
        return club.post("/players/" + idOf(typo) + "/merge", "{'into': '" + idOf(into) + "'}");
    }

    private String idOf(String name) {
        return club.items("/players?name=" + name + suffix).get(0).get("id").asText();
    }

    private Club.Reply send(String method, String path, String body) {
        return club.send(club.token, method, path, body.replace("#", suffix));
    }
}
