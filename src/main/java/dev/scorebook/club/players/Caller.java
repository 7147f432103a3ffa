package dev.scorebook.club.players;

import dev.scorebook.rules.Refusal;
import java.util.Collection;
import java.util.Collections;
import java.util.Set;
import java.util.UUID;

/** @param seats every id under which games count as this player's: their own, and those merged into it */
public record Caller(UUID id, Role role, Set<UUID> seats) {

    public boolean sitsAmong(Collection<UUID> players) {
        return !Collections.disjoint(seats, players);
    }

    /** Players keep score in their own games, and referees in any. */
    public boolean mayKeepScore(Collection<UUID> players) {
        return role.atLeast(Role.REFEREE) || sitsAmong(players);
    }

    public void requireMayKeepScore(Collection<UUID> players) {
        if (!mayKeepScore(players)) {
            throw Refusal.Code.FORBIDDEN.because(
                    "a player may do this only in a game that they sit in", "선수는 자신이 참가한 게임에서만 할 수 있습니다");
        }
    }

    /** Referees decide other people's games. An admin may decide any. */
    public boolean isImpartial(Collection<UUID> players) {
        return role == Role.ADMIN || (role == Role.REFEREE && !sitsAmong(players));
    }

    public void requireImpartial(Collection<UUID> players) {
        if (!isImpartial(players)) {
            throw Refusal.Code.FORBIDDEN.because(
                    "this is for a referee who does not sit in the game", "이 게임에 참가하지 않은 심판만 할 수 있습니다");
        }
    }
}
