package dev.scorebook.club.players;

import java.util.UUID;

/** Who is a referee or an admin today, for an aggregate that knows only ids. */
public interface Referees {

    boolean include(UUID player);
}
