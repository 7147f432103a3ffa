package dev.scorebook.competition.season;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.scorebook.rules.Refusal;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class WalkoversTest {

    @Property(seed = "29", tries = 150)
    void aBracketEndsWhoeverForfeitsWithdrawsOrComesLate(
            @ForAll @IntRange(min = 3, max = 13) int field, @ForAll("shapes") String rules, @ForAll long seed) {
        Random lot = new Random(seed);
        Tabletop cup = new Tabletop("knockout", "x01", rules, field, 1);
        while (!cup.season.status().equals("finished")) {
            Season before = cup.season;
            List<Fixture> due = before.entered().stream()
                    .filter(fixture -> fixture.status() == Fixture.Progress.READY)
                    .toList();
            Fixture fixture = due.get(lot.nextInt(due.size()));
            int one = fixture.entrants().get(lot.nextInt(2));
            switch (lot.nextInt(8)) {
                case 0 -> fixture.entrants().forEach(entrant -> cup.ask(new Change.Forfeit(fixture.id(), entrant)));
                case 1 -> cup.ask(new Change.Withdraw(one));
                case 2 -> comeLate(cup);
                default -> cup.win(fixture.id(), one);
            }
            assertThat(Effect.between(before, cup.season))
                    .noneMatch(effect -> effect.before().hasBegun());
            assertThat(cup.season.entered()).noneMatch(Fixture::conflict);
        }
        assertThat(cup.standings().knockout(cup.season.rounds()))
                .allMatch(row -> row.rank() != null)
                .first()
                .matches(row -> cup.standings().of().champion().stream().allMatch(row.name()::equals));
    }

    @Provide
    Arbitrary<String> shapes() {
        return Arbitraries.of(
                "{}", "{'thirdPlace': true}", "{'elimination': 'double'}", "{'elimination': 'stepladder'}");
    }

    private static void comeLate(Tabletop cup) {
        try {
            cup.ask(new Change.Enter(
                    new Entering.NewEntrant(UUID.randomUUID(), List.of(Member.plain(cup.newPlayer())), null)));
        } catch (Refusal noRoom) {
            assertThat(noRoom.code()).isEqualTo(Refusal.Code.CONFLICT);
        }
    }

    @Test
    void aWalkoverThatWasPlayedOnFromStandsUntilItIsSettled() {
        Tabletop cup = new Tabletop("knockout", "x01", "{}", 8, 1);
        cup.ask(new Change.Forfeit("W1.1", 1));
        cup.ask(new Change.Forfeit("W1.1", 8));
        List.of(4, 2, 3).forEach(seed -> cup.win("W1." + (seed == 4 ? 2 : seed + 1), seed));
        cup.win("W2.2", 2);
        cup.win("W3.1", 4);

        cup.ask(new Change.Forfeit("W1.1", null));
        assertThat(cup.season.fixture("W1.1").conflict()).isTrue();
        assertThat(cup.season.fixture("W3.1").winner()).isEqualTo(4);
        cup.ask(new Change.Settle("W1.1", "keep"));
        assertThat(cup.season.status()).isEqualTo("finished");
    }

    @Test
    void aFullBracketTakesNoLatecomer() {
        Tabletop cup = new Tabletop("knockout", "x01", "{}", 4, 1);
        cup.win("W1.1", 1);
        Change late = new Change.Enter(
                new Entering.NewEntrant(UUID.randomUUID(), List.of(Member.plain(cup.newPlayer())), null));
        assertThatExceptionOfType(Refusal.class).isThrownBy(() -> cup.ask(late)).withMessageContaining("no bye left");
    }

    @Test
    void fixturesAreCalledAsPeopleCallThem() {
        Season cup = new Tabletop("knockout", "x01", "{'elimination': 'double'}", 16, 1).season;
        assertThat(Stream.of("W1.3", "W2.2", "W3.1", "W4.1", "L2.1", "G1.1")
                        .map(id -> cup.titleOf(cup.fixture(id)).en()))
                .containsExactly(
                        "Last 16, match 3",
                        "Quarter-final 2",
                        "Semi-final 1",
                        "Winners' final",
                        "Losers' round 2, match 1",
                        "Grand final");
    }
}
