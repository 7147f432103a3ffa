package dev.scorebook.competition.season;

import dev.scorebook.api.Body;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What can happen to a competition. None holds a name, a score or a point. */
public sealed interface CompetitionEvent {
    /** An event that someone had to give a reason for. */
    interface Reasoned {
        @Nullable
        String reason();
    }

    /**
     * @param rules as they were given
     * @param seeding how the entrants came to be in their order: {@code rating} or {@code lot}; null for as given
     */
    record CompetitionCreated(
            String format,
            String kind,
            Map<String, Object> options,
            @Nullable UUID group,
            String startsOn,
            Terms rules,
            @Nullable String seeding,
            @Nullable Follows follows,
            @Nullable Plan then)
            implements CompetitionEvent {}

    /** @param entrant null where it is the competition itself */
    record NameChanged(@Nullable Integer entrant) implements CompetitionEvent {}

    record CompetitionCancelled(String reason) implements CompetitionEvent, Reasoned {}

    /** @param label what its name, if it has one, is kept under */
    record EntrantAdded(
            int entrant,
            UUID label,
            List<Member> players,
            @Nullable String pool) implements CompetitionEvent {}

    /** Before it has played. It leaves no trace in the table. */
    record EntrantWithdrawn(int entrant) implements CompetitionEvent {}

    /**
     * It withdraws midway, and forfeits every fixture but these.
     *
     * @param begun the fixtures that stand
     */
    record EntrantRetired(int entrant, List<String> begun, String reason) implements CompetitionEvent, Reasoned {}

    /** Takes that back. */
    record EntrantReturned(int entrant) implements CompetitionEvent {}

    /** For the fixtures that have not begun. */
    record RosterChanged(int entrant, List<UUID> players) implements CompetitionEvent {}

    /**
     * Only the fields that it names change, and for the fixtures that have not begun.
     *
     * @param fromRound from which they hold instead
     * @param into the fixture that it was typed into, whose empty cells take it too
     */
    record PlayerNoted(
            Member player,
            @Nullable Integer fromRound,
            @Nullable TypedInto into) implements CompetitionEvent {}

    /** For the events before it in the same write, where none of them holds one. */
    record ReasonGiven(String reason) implements CompetitionEvent, Reasoned {}

    /** As stored format 2 has it: it reaches back to the first round. */
    record RosterReplaced(int entrant, List<Member> players) implements CompetitionEvent {}

    /**
     * It replaces any earlier draw, with all that was entered under it.
     *
     * @param rules with their defaults
     * @param rounds of a league; a position round is empty
     * @param pools the entrants of each, if it has any
     */
    record FixturesDrawn(
            Terms rules,
            List<List<Pairing>> rounds,
            @Nullable List<List<Integer>> pools) implements CompetitionEvent {}

    record PositionRoundDrawn(int round, List<Pairing> pairings) implements CompetitionEvent {}

    /** Later rounds move with it. */
    record RoundMoved(int round, String date) implements CompetitionEvent {}

    /** @param date null for that of its round */
    record FixtureMoved(String fixture, @Nullable String date) implements CompetitionEvent {}

    /** @param slots the players of each match of the card; none where that is still open */
    record LineupSet(String fixture, int entrant, List<List<UUID>> slots) implements CompetitionEvent {}

    record RulesChanged(int fromRound, Terms rules, boolean noHandicap, String reason)
            implements CompetitionEvent, Reasoned {}

    record TeamsDrawn(List<List<Integer>> teams, boolean byHand) implements CompetitionEvent {}

    /**
     * A knockout's sides follow from earlier results, so they are noted here to tell when one of those has changed. A league's
     * fixture begins with its first entry, and has this only to begin again with other rosters, once that was taken back.
     *
     * @param sides {@link Fixture#NOBODY} where nobody came through
     */
    record FixtureBegan(
            String fixture, List<Integer> sides, @Nullable String station) implements CompetitionEvent {}

    /**
     * @param nth counts the game's links to any fixture, so that the store refuses two that are made at once
     * @param seats where each of the game's seats plays
     */
    record GameLinked(String fixture, int slot, UUID game, int nth, List<Seating> seats) implements CompetitionEvent {}

    record GameUnlinked(String fixture, UUID game, int nth) implements CompetitionEvent {}

    /** @param players what stored format 2 said of substitutes, which reaches back to the first round */
    record CellsTyped(
            String fixture,
            List<Typed> cells,
            List<Member> players,
            @Nullable String reason) implements CompetitionEvent, Reasoned {}

    /**
     * @param entrant null to take all back
     * @param also whether the other side's forfeit stands too
     */
    record FixtureForfeited(String fixture, @Nullable Integer entrant, boolean also, String reason)
            implements CompetitionEvent, Reasoned {}

    /**
     * @param winner whom the bracket had moved on
     * @param result whom the fixture's games now give, if anyone
     * @param cleared the fixtures that are to be played again; none where the bracket is kept
     */
    record ConflictSettled(
            String fixture,
            String decision,
            int winner,
            @Nullable Integer result,
            List<String> cleared,
            String reason) implements CompetitionEvent, Reasoned {}

    /**
     * @param second null for a bye
     * @param lanes which pair of them, from 0
     */
    record Pairing(int first, @Nullable Integer second, int lanes) {}

    /** The knockout that is meant to follow, for pages to announce and to offer. It binds nobody. */
    @Body
    record Plan(int top, @Nullable String elimination) {}

    /** @param stage null for the next season */
    record Follows(UUID competition, @Nullable Qualified stage) {}

    /**
     * Who went on from the stage before, by their numbers there, and how its table then stood.
     *
     * @param places those that led on, such as {@code A1}; {@code 1} where there are no pools
     * @param sure those who had one of the places whichever way ties were split
     * @param possible those who had one in some way
     */
    record Qualified(List<Integer> entrants, List<String> places, List<Integer> sure, List<Integer> possible) {}

    /** @param filled the slots in which the player had a score by then */
    record TypedInto(String fixture, List<Integer> filled) {}

    /** @param standIn the player, where the cell is not simply the roster's. They keep it if the game is voided */
    record Seating(int entrant, int position, @Nullable UUID standIn) {}

    /** @param mark {@code absent}, {@code vacant} or {@code empty}; or {@code corrected}, where the cell keeps its game */
    record Typed(
            int entrant,
            int position,
            int slot,
            String mark,
            @Nullable UUID player) {
        public static final String CORRECTED = "corrected";
    }
}
