package dev.scorebook.competition.season;

import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A player, and what the competition was told of them.
 *
 * @param average the entering average
 * @param handicap a fixed one for each game, which goes before the rule's
 * @param guest a guest is ranked like anyone, and stays out of the group
 * @param tag a label by which a draw spreads players over the teams
 * @param captain whether they may type in their side's fixtures
 * @param removed the fields that are to be forgotten, where a null one is only left out
 */
public record Member(
        UUID player,
        @Nullable Integer average,
        @Nullable Integer handicap,
        @Nullable Boolean guest,
        @Nullable String tag,
        @Nullable Boolean captain,
        @Nullable List<String> removed) {

    public static Member plain(UUID player) {
        return new Member(player, null, null, null, null, null, null);
    }

    public boolean visits() {
        return Boolean.TRUE.equals(guest);
    }

    public boolean leads() {
        return Boolean.TRUE.equals(captain);
    }

    public boolean removes(String field) {
        return removed != null && removed.contains(field);
    }

    /** Whether only the player was given, so that what is known of them holds. */
    boolean saysNothing() {
        return equals(plain(player));
    }

    /** Whether it says anything of what a game is worth. */
    boolean hasFigures() {
        return average != null || handicap != null || removes("average") || removes("handicap");
    }

    /** With what this one leaves out taken from the other. */
    Member over(Member known) {
        List<String> gone = Stream.of(known.removed, removed)
                .flatMap(fields -> fields == null ? Stream.empty() : fields.stream())
                .distinct()
                .toList();
        return new Member(
                player,
                field("average", average, known.average),
                field("handicap", handicap, known.handicap),
                field("guest", guest, known.guest),
                field("tag", tag, known.tag),
                field("captain", captain, known.captain),
                gone.isEmpty() ? null : gone);
    }

    /** Whether saying this would change what is known. */
    boolean changes(Member known) {
        return !over(known).as(player).equals(known.as(player));
    }

    /** As the values alone, and of whoever this player counts for. */
    Member as(UUID heir) {
        return new Member(heir, average, handicap, guest, tag, captain, null);
    }

    private <T> @Nullable T field(String name, @Nullable T given, @Nullable T known) {
        return given != null || removes(name) ? given : known;
    }
}
