package dev.scorebook.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.Club;
import dev.scorebook.club.players.Caller;
import dev.scorebook.club.players.Tokens;
import dev.scorebook.cqrs.commands.Commands;
import dev.scorebook.cqrs.commands.Request;
import dev.scorebook.kinds.Plays;
import dev.scorebook.referee.audit.Receipt;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Options;
import dev.scorebook.rules.Rules;
import dev.scorebook.rules.Table;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RulesVersionTest {
    private final Club club = Club.shared();

    @Test
    void aGameIsScoredByTheRulesThatItBeganUnderEverywhereAndForGood() {
        Club.Member mina = club.member("player");
        Caller by = club.server.part(Tokens.class).signIn(mina.token()).orElseThrow();
        Rules first = Kinds.named("coins", 1);
        Table table = new Table(first, first.setUp(new Options(Map.of("rounds", 1))), 1);
        UUID old = club.server
                .part(Commands.class)
                .begin(GameCommand.StartGame.of(
                        UUID.randomUUID(),
                        Request.by(by),
                        table,
                        List.of(mina.id()),
                        new GameCommand.Origin.Chosen(Set.of())))
                .id();
        UUID young = club.play("coins", Map.of("rounds", 1), null, null, List.of(mina.name()))
                .id();

        assertThat(Stream.of(old, young).map(this::callRightly)).containsExactly(10, 1);
        club.post("/admin/rebuild", null).ok();

        assertThat(club.items("/players/" + mina.id() + "/games?fresh=true"))
                .map(row -> row.get("score").asInt())
                .containsExactly(1, 10);
        assertThat(Receipt.verify(
                                club.get("/games/" + old + "/receipt").text(),
                                club.get("/key").text())
                        .scores())
                .containsExactly(10);
    }

    @Test
    void everyKindStillHasEachOfItsVersionsAndRefusesALaterOne() {
        for (Rules rules : Kinds.all()) {
            for (int version = 1; version <= rules.version(); version++) {
                assertThat(Kinds.named(rules.kind(), version).version())
                        .as(rules.kind())
                        .isEqualTo(version);
            }
            assertThat(Plays.refusal(() -> Kinds.named(rules.kind(), rules.version() + 1)))
                    .contains("newer rules");
        }
    }

    private int callRightly(UUID game) {
        int face =
                club.items("/games/" + game + "/events").get(1).at("/data/face").asInt();
        return Club.view(club.post("/games/" + game + "/moves", "{'notation': '" + "HT".charAt(face) + "'}"))
                .scores()
                .get(0);
    }
}
