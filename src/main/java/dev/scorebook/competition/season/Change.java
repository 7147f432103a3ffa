package dev.scorebook.competition.season;

import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What can be asked of a competition that exists. {@link Decider} says what each leads to, and who may ask. */
public sealed interface Change {

    /** One that is under a fixture, whose own result it may move with no reason given. */
    sealed interface OfFixture extends Change {
        String fixture();
    }

    record Rename() implements Change {}

    record Cancel() implements Change {}

    record Enter(Entering.NewEntrant entrant) implements Change {}

    /** Before it has played. */
    record Remove(int entrant) implements Change {}

    /** Midway. */
    record Withdraw(int entrant) implements Change {}

    /** Takes a withdrawal back. */
    record Return(int entrant) implements Change {}

    /**
     * @param players null to keep the roster
     * @param fromRound from which their averages and handicaps hold; null for the fixtures that have not begun
     */
    record ChangeEntrant(
            int entrant,
            boolean renamed,
            @Nullable List<Member> players,
            @Nullable Integer fromRound) implements Change {}

    record MoveRound(int round, LocalDate date) implements Change {}

    record DrawRound(int round) implements Change {}

    record ChangeRules(Terms rules, boolean noHandicap, int fromRound) implements Change {}

    record DrawTeams(int teams) implements Change {}

    record SetTeams(List<List<Integer>> teams) implements Change {}

    record MoveFixture(String fixture, LocalDate date) implements OfFixture {}

    record SetLineup(String fixture, int entrant, List<List<UUID>> slots) implements OfFixture {}

    /**
     * @param players in order of seat; null for those whose turn it is
     * @param playedAt for a game that was begun with no signal
     */
    record StartGame(
            String fixture,
            int slot,
            UUID game,
            @Nullable List<UUID> players,
            @Nullable Map<String, Object> options,
            @Nullable String notation,
            @Nullable Instant playedAt)
            implements OfFixture {}

    record LinkGame(String fixture, int slot, UUID game) implements OfFixture {}

    /** @param fromRound as in {@link ChangeEntrant}, which is how a substitute's average is put right */
    record TypeLines(
            String fixture,
            List<Lines.Line> lines,
            @Nullable Integer fromRound) implements OfFixture {}

    /** @param entrant null to take all back */
    record Forfeit(String fixture, @Nullable Integer entrant) implements OfFixture {}

    record Settle(String fixture, String decision) implements OfFixture {}
}
