package dev.scorebook.club.players;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.Club;
import dev.scorebook.cli.Ran;
import dev.scorebook.game.GameView;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class PlayersTest {
    private final Club club = Club.shared();

    @Test
    void aPlayerIsAddedGivenATokenPromotedRenamedAndErased() {
        String name = Club.unique("Joon");
        String renamed = Club.unique("준");
        String id =
                Ran.atTheClub("player", "add", name, "--json").json().get("id").asText();
        assertThat(Ran.atTheClub("player", "add", name.toUpperCase(Locale.ROOT)).err())
                .contains("is taken");
        String token = Ran.atTheClub("player", "token", name).ok().strip();
        assertThat(club.send(token, "GET", "/audits?limit=1", null).status()).isEqualTo(403);
        Ran.atTheClub("player", "role", name, "referee").ok();
        assertThat(club.send(token, "GET", "/audits?limit=1", null).status()).isEqualTo(200);
        Ran.atTheClub("player", "rename", name, renamed).ok();
        assertThat(Ran.atTheClub("player", "list", renamed).ok()).contains(renamed, "referee", id);
        assertThat(club.jdbc()
                        .sql("select string_agg(t::text || encode(hash, 'escape'), '') from tokens t")
                        .query(String.class)
                        .single())
                .doesNotContain(token.substring(3));

        Ran.atTheClub("player", "erase", id).ok();
        assertThat(club.send(token, "GET", "/games", null).status()).isEqualTo(401);
        assertThat(club.jdbc()
                        .sql(
                                "select (select string_agg(p::text, '') from players p) || (select string_agg(key || ',', '') from player_names)")
                        .query(String.class)
                        .single())
                .doesNotContain(renamed + ",", renamed + "\"");
        assertThat(club.post("/players/" + id + "/tokens", null).problem()).contains("has been erased");
        assertThat(club.post("/games", "{'kind': 'darts', 'players': ['(erased)']}")
                        .problem())
                .contains("cannot be a name");
    }

    @Test
    void whoeverPlaysAloneIsSeatedByTheirNameOfToday() {
        Club.Member mina = club.member("player");
        String renamed = Club.unique("민아");
        Function<String, Club.Reply> start =
                name -> club.send(mina.token(), "POST", "/games", "{'kind': 'darts', 'players': ['" + name + "']}");
        assertThat(Club.player(Club.view(start.apply(mina.name()))))
                .contains(mina.id().toString());

        Ran.atTheClub("player", "rename", mina.name(), renamed).ok();

        assertThat(start.apply(mina.name()).problem()).startsWith("403");
        assertThat(List.of(renamed, renamed.toUpperCase(Locale.ROOT) + " "))
                .allSatisfy(name -> assertThat(Club.player(Club.view(start.apply(name))))
                        .contains(mina.id().toString()));
    }

    @Test
    void aMergedNameLeadsToItsHeirWhoMayThenKeepScoreInItsGames() {
        Club.Member mina = club.member("player");
        Club.Member typo = club.member("player");
        GameView game = club.play("darts", "1S", null, typo.name());
        Ran.atTheClub("player", "merge", typo.name(), mina.name()).ok();
        assertThat(Club.view(club.send(mina.token(), "POST", Club.path(game) + "/moves", "{'notation': '2S'}"))
                        .seats()
                        .get(0)
                        .player()
                        .name())
                .isEqualTo(mina.name());
        assertThat(club.play("darts", null, null, typo.name())
                        .seats()
                        .get(0)
                        .player()
                        .id())
                .isEqualTo(mina.id());
        assertThat(club.items("/players/" + mina.id() + "/games?fresh=true")).hasSize(2);
        assertThat(club.send(typo.token(), "GET", "/games", null).status()).isEqualTo(401);
        assertThat(club.post("/games", "{'kind': 'darts', 'players': ['" + typo.name() + "', '" + mina.name() + "']}")
                        .problem())
                .contains("two seats");
        assertThat(club.send(club.token, "DELETE", "/players/" + typo.id(), null)
                        .problem())
                .startsWith("409");
        assertThat(Ran.atTheClub("player", "erase", typo.name()).err()).contains("was merged into");
    }

    @Test
    void theLastAdminStaysAndTheFoldersOwnerGetsALostTokenBack() {
        try (Club own = club.neighbour()) {
            String admin = "/players/"
                    + own.items("/players?name=admin").get(0).get("id").asText();
            assertThat(own.send(own.token, "PATCH", admin, "{'role': 'player'}").problem())
                    .contains("last admin");
            assertThat(own.send(own.token, "DELETE", admin, null).problem()).contains("last admin");
            assertThat(own.send(own.token, "DELETE", admin + "/tokens", null).status())
                    .isEqualTo(204);
            assertThat(own.get("/games").status()).isEqualTo(401);
            String recovered = Ran.offline(
                            "player", "recover", "--data", own.folder.path().toString())
                    .ok()
                    .strip();
            assertThat(own.send(recovered, "POST", "/players", "{'name': 'Mina'}")
                            .status())
                    .isEqualTo(201);
        }
    }
}
