package dev.scorebook.competition.season;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A player, and what the competition was told of them.
 *
 * @param average the entering average
 * @param handicap a fixed one for each game, which goes before the rule's
 * @param guest a guest is ranked like anyone, and stays out of the group
 * @param tag a label by which a draw spreads players over the teams
 */
public record Member(
        UUID player,
        @Nullable Integer average,
        @Nullable Integer handicap,
        @Nullable Boolean guest,
        @Nullable String tag) {
    public static Member plain(UUID player) {
        return new Member(player, null, null, null, null);
    }

    public boolean visits() {
        return Boolean.TRUE.equals(guest);
    }

    /** Whether only the player was given, so that what is known of them holds. */
    boolean saysNothing() {
        return equals(plain(player));
    }

    /** With what this one leaves out taken from the other. */
    Member over(Member known) {
        return new Member(
                player,
                average != null ? average : known.average,
                handicap != null ? handicap : known.handicap,
                guest != null ? guest : known.guest,
                tag != null ? tag : known.tag);
    }
}
