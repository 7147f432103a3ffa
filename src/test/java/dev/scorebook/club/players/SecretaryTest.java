package dev.scorebook.club.players;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.Club;
import org.junit.jupiter.api.Test;

/** What a referee may mend without an admin. */
class SecretaryTest {
    private final Club club = Club.shared();
    private final Club.Member secretary = club.member("referee");

    @Test
    void sheVoidsAWholeImportOfHerOwnThoughSheBowledInIt() {
        String sheet = "player,date,total\n" + secretary.name() + ",1972-01-05,150\n";
        String hers = "/imports/"
                + as("POST", "/imports?kind=bowling", sheet).ok().get("id").asText() + "/void";
        String anothers = "/imports/"
                + club.post("/imports?kind=bowling", sheet.replace("05,150", "12,90"))
                        .ok()
                        .get("id")
                        .asText() + "/void";

        assertThat(as("POST", anothers, "{'reason': 'A bad night'}").problem()).startsWith("403");
        assertThat(as("POST", hers, "{'reason': 'The wrong file'}")
                        .ok()
                        .get("voided")
                        .asBoolean())
                .isTrue();
    }

    @Test
    void sheRenamesAndMergesNamesThatNeverSignedIn() {
        String typo = plain();
        Club.Member meant = club.member("player");
        String name = Club.unique("Mina");

        assertThat(as("PATCH", typo, "{'name': '" + name + "'}")
                        .ok()
                        .get("name")
                        .asText())
                .isEqualTo(name);
        as("POST", typo + "/merge", "{'into': '" + meant.id() + "'}").ok();

        assertThat(club.get(typo).ok().get("name").asText()).isEqualTo(meant.name());
    }

    @Test
    void sheLeavesAccountsAloneEvenOnceTheirTokensAreRevoked() {
        String account = "/players/" + club.member("player").id();
        club.send(club.token, "DELETE", account + "/tokens", null);

        assertThat(as("PATCH", account, "{'name': 'Other'}").problem()).startsWith("403");
        assertThat(as(
                                "POST",
                                account + "/merge",
                                "{'into': '" + club.member("player").id() + "'}")
                        .problem())
                .startsWith("403");
    }

    @Test
    void aTokenThatAnEarlierReleaseRevokedShowsInWhatWasWrittenWithIt() {
        Club.Member member = club.member("player");
        club.send(member.token(), "POST", "/games", "{'kind': 'darts', 'players': ['" + member.name() + "']}")
                .ok();
        club.jdbc()
                .sql("delete from tokens where player = ?")
                .param(member.id())
                .update();

        assertThat(as("PATCH", "/players/" + member.id(), "{'name': 'Other'}").problem())
                .startsWith("403");
    }

    @Test
    void sheGainsNoGamesGivesNoRoleAndBringsBackNoErasedName() {
        Club.Member erased = club.member("player");
        club.send(club.token, "DELETE", "/players/" + erased.id(), null);
        String player = plain();

        assertThat(as("POST", player + "/merge", "{'into': '" + secretary.id() + "'}")
                        .problem())
                .startsWith("403");
        assertThat(as("PATCH", player, "{'role': 'referee'}").problem()).startsWith("403");
        assertThat(as("PATCH", player, "{'name': '" + erased.name() + "'}").problem())
                .startsWith("403");
    }

    private String plain() {
        return Club.player(club.play("bowling", "total:150", "1972-02-01", Club.unique("Mnia")));
    }

    private Club.Reply as(String method, String path, String body) {
        return club.send(secretary.token(), method, path, body);
    }
}
