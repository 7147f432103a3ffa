package dev.scorebook.kinds.x01;

import dev.scorebook.kinds.dartboard.Dart;
import dev.scorebook.rules.Move;
import org.jspecify.annotations.Nullable;

/** What was thrown, and never what came of it: busts and finishes are worked out, so a ruling can change them. */
public sealed interface X01Move extends Move {

    /** From 1, counted through the sets. It is stored so that no ruling can slide a move into another leg. */
    int leg();

    record DartScored(int seat, int leg, Dart dart) implements X01Move {}

    /** @param darts how many a finish took, if that was said */
    record VisitScored(
            int seat, int leg, int points, @Nullable Integer darts) implements X01Move {}

    /** A bust whose darts were not kept. */
    record VisitBusted(int seat, int leg) implements X01Move {}
}
