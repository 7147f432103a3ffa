package dev.scorebook.files.exports;

import dev.scorebook.rules.Language;
import dev.scorebook.rules.Phrase;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * How an export heads its columns. Programs rely on the keys, so only a workbook that is asked for in a language has words.
 *
 * @param lang empty where none was asked for
 */
record Headings(String format, String lang) {
    /** Those of the games are all words that the import knows. */
    private static final Map<String, Phrase> WORDS = Map.ofEntries(
            Map.entry("game", Phrase.of("Game ID", "게임")),
            Map.entry("date", Phrase.of("Date", "날짜")),
            Map.entry("player", Phrase.of("Player", "선수")),
            Map.entry("kind", Phrase.of("Kind", "종목")),
            Map.entry("notation", Phrase.of("Notation", "기록")),
            Map.entry("score", Phrase.of("Score", "점수")),
            Map.entry("result", Phrase.of("Result", "결과")),
            Map.entry("group", Phrase.of("Group", "모임")),
            Map.entry("competition", Phrase.of("Competition", "대회")),
            Map.entry("rank", Phrase.of("Rank", "순위")),
            Map.entry("games", Phrase.of("Games", "게임 수")),
            Map.entry("disputed", Phrase.of("Disputed", "이의 제기")),
            Map.entry("series", Phrase.of("Series", "합계")),
            Map.entry("game 1", Phrase.of("Game 1", "1게임")),
            Map.entry("game 2", Phrase.of("Game 2", "2게임")),
            Map.entry("game 3", Phrase.of("Game 3", "3게임")));

    List<String> all(String... keys) {
        return Stream.of(keys)
                .map(key -> of(key, Objects.requireNonNull(WORDS.get(key))))
                .toList();
    }

    String of(String key, Phrase words) {
        return format.equals("xlsx") && !lang.isEmpty() ? words.in(language()) : key;
    }

    String say(String en, String ko) {
        return Phrase.of(en, ko).in(language());
    }

    Language language() {
        return Language.of(lang);
    }
}
