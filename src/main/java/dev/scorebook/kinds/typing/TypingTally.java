package dev.scorebook.kinds.typing;

import java.util.Map;

/** @param keys by the key's own letter or sign */
public record TypingTally(String language, String mode, int correct, int pressed, Map<String, KeyCount> keys) {}
