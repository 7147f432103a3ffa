package dev.scorebook.referee.inbox;

import java.util.UUID;

/**
 * One event that touches a reader, or the last of several that were one deed, as an import's disputes are.
 *
 * @param seq the event's number in its game
 * @param events how many it stands for
 */
record Notice(long position, String type, UUID game, int seq, UUID by, int events) {}
