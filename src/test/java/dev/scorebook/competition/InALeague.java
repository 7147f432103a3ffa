package dev.scorebook.competition;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.Club;
import java.util.List;

/** A bowling league of two, with nothing bowled yet. */
abstract class InALeague {
    final Club club = Club.shared();
    final String ann = Club.unique("Ann");
    final String bo = Club.unique("Bo");
    final String name = Club.unique("Tuesday");
    final String league = league();
    final String lines = league + "/fixtures/1.1/lines";

    final String league() {
        return "/competitions/"
                + club.post(
                                "/competitions",
                                "{'name': '" + name
                                        + "', 'format': 'league', 'kind': 'bowling', 'startsOn': '1901-01-01',"
                                        + " 'rules': {'games': 2, 'rounds': 2, 'handicap': {'base': 200, 'percent': 100}, 'enteringGames': 1},"
                                        + " 'entrants': [{'name': '=Pals', 'players': [{'name': '" + ann
                                        + "', 'average': 150}]}, {'players': ['" + bo + "']}]}")
                        .ok()
                        .get("id")
                        .asText();
    }

    JsonNode bowl() {
        return club.post(
                        lines,
                        "{'lines': [{'entrant': 1, 'scores': [160, 170]}, {'entrant': 2, 'scores': [190, 150]}]}")
                .ok();
    }

    List<String> table(String query) {
        return club.items(league + "/standings" + query).stream()
                .map(row -> row.get("name").asText() + " " + row.get("points"))
                .toList();
    }
}
