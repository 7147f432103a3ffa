package dev.scorebook.competition;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.Club;
import org.junit.jupiter.api.Test;

class MatchAuditTest {
    private final Club club = Club.shared();

    @Test
    void aLegOfCricketFromACardIsToldByItsSidesAndLegs() {
        String league = "/competitions/"
                + club.post("/competitions", """
                        {'name': 'Pub', 'format': 'league', 'kind': 'cricket', 'rules': {'card': [{'players': 2}]},
                         'entrants': [{'players': ['Ann Told', 'Bo Told']}, {'players': ['Cy Told', 'Di Told']}]}""").ok().get("id").asText();
        club.post(league + "/fixtures/1.1/games", "{'notation': '1-0'}").ok();
        assertThat(club.get(league + "/audit").text()).contains("Ann Told & Bo Told 1, Cy Told & Di Told 0");
    }
}
