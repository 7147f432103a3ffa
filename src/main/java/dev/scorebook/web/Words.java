package dev.scorebook.web;

import dev.scorebook.game.GameView;
import dev.scorebook.rules.Phrase;
import java.util.stream.Collectors;

/** What the pages call the API's fixed values. */
public final class Words {
    private Words() {}

    public static Phrase of(String value) {
        return switch (value) {
            case "mode" -> Phrase.of("Mode", "종류");
            case "word" -> Phrase.of("Words", "낱말");
            case "short" -> Phrase.of("Short texts", "짧은글");
            case "long" -> Phrase.of("Long texts", "긴 글");
            case "language" -> Phrase.of("Language", "언어");
            case "ko" -> Phrase.of("Korean", "한글");
            case "en" -> Phrase.of("English", "영어");
            case "open" -> Phrase.of("Open", "처리 전");
            case "upheld" -> Phrase.of("Upheld", "인정");
            case "rejected" -> Phrase.of("Rejected", "기각");
            default -> Phrase.plain(value);
        };
    }

    public static String names(GameView game) {
        return game.seats().stream().map(seat -> seat.player().name()).collect(Collectors.joining(", "));
    }
}
