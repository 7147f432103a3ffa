package dev.scorebook.kinds.bowling;

import dev.scorebook.rules.Move;

/** A finished game whose balls were not kept. */
public record TotalRecorded(int seat, int total) implements Move.Bare {}
