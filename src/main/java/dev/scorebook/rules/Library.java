package dev.scorebook.rules;

import java.util.List;

/** The practice texts that games are dealt from. */
public interface Library {
    List<String> MODES = List.of("word", "short", "long");
    List<String> LANGUAGES = List.of("ko", "en");

    record Passage(String id, String text) {}

    /** At random. None comes twice before all have come once. */
    List<Passage> pick(String mode, String language, int count);

    /** These, in this order. */
    List<Passage> fetch(String mode, String language, List<String> ids);
}
