package dev.scorebook.cqrs.projection;

import java.util.UUID;

/** A stream that a projection could not take in. It is set aside, and holds up no other. */
public record BrokenStream(UUID id) {}
