package dev.scorebook.kinds.typing;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * @param keys by the key's own letter or sign
 * @param seconds of a timed test
 * @param practice {@code lesson}, {@code drill} or {@code ghost}
 * @param passed the lesson that this game passed
 * @param drilled the keys of a drill
 */
public record TypingTally(
        String language,
        String mode,
        int correct,
        int pressed,
        Map<String, KeyCount> keys,
        @Nullable Double accuracy,
        @Nullable Integer seconds,
        @Nullable String practice,
        @Nullable Integer passed,
        List<String> drilled) {}
