package dev.scorebook.competition.season;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What can be asked of a competition that exists. {@link Decider} says what each leads to, and who may ask. */
public sealed interface Change {
    record Rename() implements Change {}

    record Cancel(String reason) implements Change {}

    record Enter(Entering.NewEntrant entrant) implements Change {}

    record Withdraw(int entrant) implements Change {}

    /** @param players null to keep the roster */
    record ChangeEntrant(
            int entrant, boolean renamed, @Nullable List<Member> players) implements Change {}

    record MoveRound(int round, LocalDate date) implements Change {}

    record DrawRound(int round) implements Change {}

    record ChangeRules(Terms rules, boolean noHandicap, int fromRound, String reason) implements Change {}

    record DrawTeams(int teams) implements Change {}

    record SetTeams(List<List<Integer>> teams) implements Change {}

    /** @param players in order of seat; null for those whose turn it is */
    record StartGame(
            String fixture,
            int slot,
            UUID game,
            @Nullable List<UUID> players,
            @Nullable Map<String, Object> options,
            @Nullable String notation)
            implements Change {}

    record LinkGame(String fixture, int slot, UUID game) implements Change {}

    record TypeLines(
            String fixture,
            List<Lines.Line> lines,
            @Nullable String reason) implements Change {}

    /** @param entrant null to take it back */
    record Forfeit(String fixture, @Nullable Integer entrant, String reason) implements Change {}

    record Settle(String fixture, String decision, String reason) implements Change {}
}
