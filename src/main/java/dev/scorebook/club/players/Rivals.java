package dev.scorebook.club.players;

/** Who plays against whom in a competition. Only competitions know that, and players know no competition. */
public interface Rivals {

    /** Refuses two who, as one player, would be on both sides. */
    void requireMayBeOne(Player one, Player other);
}
