package dev.scorebook.club.season;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.Club;
import dev.scorebook.game.GameView;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A group on the shared server, whose players' names end in a number of its own. Its nights are in 1937. */
final class BowlingClub {
    final Club club = Club.shared();
    final String suffix = Club.unique("");
    final String id;
    final String path;

    /** @param fields of the group, each after a comma */
    BowlingClub(String fields) {
        id = club.post("/groups", "{'name': 'Club" + suffix + "'" + fields + "}")
                .ok()
                .get("id")
                .asText();
        path = "/groups/" + id;
    }

    /** Gives the last game. */
    GameView bowl(String name, String day, int... totals) {
        return Arrays.stream(totals)
                .mapToObj(total -> play(day, "total:" + total, name))
                .toList()
                .get(totals.length - 1);
    }

    GameView play(String day, String notation, String... names) {
        String players = Stream.of(names).map(name -> name + suffix).collect(Collectors.joining("', '"));
        return Club.view(club.post(
                "/games",
                "{'kind': 'bowling', 'players': ['%s'], 'notation': '%s', 'group': '%s', 'playedAt': '1937-%s'}"
                        .formatted(players, notation, id, day)));
    }

    /** @param body with # where a name ends */
    Club.Reply send(String method, String under, String body) {
        return club.send(club.token, method, path + under, body == null ? null : body.replace("#", suffix));
    }

    void byHand(String name, String day, int average) {
        send(
                        "PUT",
                        "/averages",
                        "{'from': '1937-%s', 'averages': [{'player': '%s#', 'average': %d}]}"
                                .formatted(day, name, average))
                .ok();
    }

    /** Each row as those of its fields, with players by their short names. */
    List<String> rows(String under, String fields) {
        return club.items(path + under + (under.contains("?") ? "&" : "?") + "fresh=true").stream()
                .map(row -> Stream.of(fields.split(" ", -1))
                        .map(field -> text(row.get(field)))
                        .collect(Collectors.joining(" ")))
                .toList();
    }

    private String text(JsonNode value) {
        return value.isContainerNode()
                ? String.join("&", value.findValuesAsText("name")).replace(suffix, "")
                : value.asText();
    }
}
