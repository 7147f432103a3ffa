package dev.scorebook.competition.season;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scorebook.club.players.Caller;
import dev.scorebook.club.players.Role;
import dev.scorebook.rules.Refusal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class DeciderTest {
    private final Tabletop league = new Tabletop("league", "x01", "{}", 4, 1);
    private final UUID first = league.players.get(0);
    private final Decider player = new Decider(new Caller(first, Role.PLAYER, Set.of(first)), Instant.EPOCH, league);

    @Test
    void aPlayerStartsAGameOnlyInAFixtureOfTheirOwn() {
        assertThat(player.decide(league.season, start("1.1"), null).games()).hasSize(1);
        assertForbidden(start("1.2"));
    }

    @Test
    void everyOtherChangeIsForAReferee() {
        List<Change> changes = List.of(
                new Change.Rename(),
                new Change.Cancel(),
                new Change.Enter(
                        new Entering.NewEntrant(UUID.randomUUID(), List.of(Member.plain(league.newPlayer())), null)),
                new Change.Remove(1),
                new Change.Withdraw(1),
                new Change.Return(1),
                new Change.MoveFixture("1.1", LocalDate.EPOCH),
                new Change.ChangeEntrant(1, true, null, null),
                new Change.MoveRound(1, LocalDate.EPOCH),
                new Change.DrawRound(1),
                new Change.ChangeRules(Terms.NONE, true, 1),
                new Change.DrawTeams(2),
                new Change.SetTeams(List.of()),
                new Change.LinkGame("1.1", 1, UUID.randomUUID()),
                new Change.TypeLines("1.1", List.of(), null),
                new Change.Forfeit("1.1", 1),
                new Change.Settle("1.1", "keep"));
        assertThat(changes)
                // But for OfFixture itself, starting a game and setting a line-up.
                .hasSize(Change.class.getPermittedSubclasses().length
                        + Change.OfFixture.class.getPermittedSubclasses().length
                        - 3)
                .allSatisfy(this::assertForbidden);
    }

    private static Change start(String fixture) {
        return new Change.StartGame(fixture, 1, UUID.randomUUID(), null, null, null, null);
    }

    private void assertForbidden(Change change) {
        assertThatThrownBy(() -> player.decide(league.season, change, "so"))
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.code()).isEqualTo(Refusal.Code.FORBIDDEN));
    }
}
