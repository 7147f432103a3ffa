package dev.scorebook.competition.season;

/** One position's game in a fixture. All count from 1. */
public record CellAt(int entrant, int position, int slot) {}
