package dev.scorebook.club.players;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.Club;
import dev.scorebook.cli.Ran;
import java.util.List;
import org.junit.jupiter.api.Test;

class RacesTest {
    private final Club club = Club.shared();

    @Test
    void ofAMergeAndAGameWithBothPlayersOnlyOneGoesThrough() {
        for (int again = 0; again < 15; again++) {
            Club.Member typo = club.member("player");
            Club.Member meant = club.member("player");
            List<Integer> answers = Club.atOnce(
                    2,
                    who -> (who == 0
                                    ? club.post("/players/" + typo.id() + "/merge", "{'into': '" + meant.id() + "'}")
                                    : club.post(
                                            "/games",
                                            "{'kind': 'darts', 'players': ['" + typo.name() + "', '" + meant.name()
                                                    + "']}"))
                            .status());

            assertThat(answers).isIn(List.of(200, 400), List.of(409, 201));
        }
    }

    @Test
    void aGameWhoseEnrolmentFailedIsNotStoredAndItsRetryEnrols() {
        String mina = Club.unique("Mina");
        String group = club.post("/groups", "{'name': '" + Club.unique("League") + "'}")
                .ok()
                .get("id")
                .asText();
        String game = "{'kind': 'darts', 'players': ['" + mina + "'], 'group': '" + group + "'}";
        club.jdbc()
                .sql("alter table group_members add constraint outage check (group_id <> '" + group + "') not valid")
                .update();
        assertThat(club.post("/games", game, "Idempotency-Key", group).status()).isEqualTo(500);
        club.jdbc().sql("alter table group_members drop constraint outage").update();
        assertThat(club.items("/games?fresh=true&group=" + group)).isEmpty();

        club.post("/games", game, "Idempotency-Key", group).ok();

        assertThat(club.get("/groups/" + group).ok().get("members").findValuesAsText("name"))
                .containsExactly(mina);
    }

    @Test
    void changesToAGroupAtOnceLoseNobody() {
        String group = Club.unique("League");
        String leaver = Club.unique("Leaver");
        String id = Ran.atTheClub("group", "add", group, "--member", leaver, "--json")
                .json()
                .get("id")
                .asText();

        List<String> joined = Club.atOnce(8, who -> {
            String name = Club.unique("Joiner");
            Ran.atTheClub("group", "change", group, "--member", name, "--drop", leaver)
                    .ok();
            return name;
        });

        assertThat(club.get("/groups/" + id).ok().get("members").findValuesAsText("name"))
                .containsExactlyInAnyOrderElementsOf(joined);
    }
}
