package dev.scorebook.kinds.bowling;

import dev.scorebook.rules.Move;

/** @param split whether this first ball left a split */
public record BallRolled(int seat, int pins, boolean foul, boolean split) implements Move {}
