package dev.scorebook.kinds.typing;

import dev.scorebook.rules.Board;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Library;
import dev.scorebook.rules.Move;
import dev.scorebook.rules.Options;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Rules;
import dev.scorebook.rules.Stat;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The typing trainer. */
public final class Typing implements Rules {
    private static final int MOST_TEXTS = 200;
    private static final int MOST_LONG_TEXTS = 5;

    /** Either {@code count} texts that the server picks, or the given {@code texts}. */
    public record Lesson(
            String mode,
            String language,
            @Nullable Integer count,
            @Nullable List<String> texts) implements Setup {
        @Override
        public TypingGame begin(int seats, Instant at) {
            return TypingGame.begin(this, at);
        }
    }

    /** The texts are copied in, already broken into lines, so that editing one never changes a replay. */
    public record TextsDealt(int seat, List<String> texts, List<String> lines) implements Move.Dealt {}

    public record KeysTyped(int seat, List<Call.Input> inputs) implements Move.Confidential {}

    public record AdditionLaunched(int seat, UUID game) implements Move.Dealt {}

    static int usualCount(String mode) {
        return switch (mode) {
            case "word" -> 20;
            case "short" -> 5;
            default -> 1;
        };
    }

    @Override
    public String kind() {
        return "typing";
    }

    @Override
    public Phrase title() {
        return Phrase.of("Typing", "타자");
    }

    @Override
    public int mostSeats() {
        return 1;
    }

    @Override
    public boolean allowsCorrections() {
        return false;
    }

    @Override
    public Setup setUp(Options options) {
        String mode = options.choice("mode", Library.MODES).orElse("word");
        String language = options.choice("language", Library.LANGUAGES).orElse("ko");
        int most = mode.equals("long") ? MOST_LONG_TEXTS : MOST_TEXTS;
        Optional<Integer> count = options.number("count", 1, most);
        Optional<List<String>> texts = options.list("texts", most);
        if (count.isPresent() && texts.isPresent()) {
            throw Refusal.badRequest(
                    "give the option count or the option texts, not both", "count와 texts 옵션은 하나만 지정하세요");
        }
        return new Lesson(
                mode, language, texts.isPresent() ? null : count.orElse(usualCount(mode)), texts.orElse(null));
    }

    @Override
    public Class<Lesson> setupType() {
        return Lesson.class;
    }

    @Override
    public Class<TypingSheet> sheetType() {
        return TypingSheet.class;
    }

    @Override
    public Map<String, Class<? extends Move>> moveTypes() {
        return Map.of(
                "TextsDealt",
                TextsDealt.class,
                "KeysTyped",
                KeysTyped.class,
                "AdditionLaunched",
                AdditionLaunched.class);
    }

    @Override
    public List<Stat> stats() {
        return List.of(
                Stat.GAMES,
                Stat.BEST,
                Stat.AVERAGE,
                Stat.rate("accuracy", Phrase.of("Accuracy", "정확도"), "correct", "pressed"));
    }

    @Override
    public List<Board> boards() {
        return List.of(
                new Board("typing-ko", Phrase.of("Typing: Korean", "한글 타자"), Stat.BEST, 1, Map.of("language", "ko")),
                new Board("typing-en", Phrase.of("Typing: English", "영문 타자"), Stat.BEST, 1, Map.of("language", "en")));
    }

    @Override
    public List<Facet> facets() {
        return List.of(new Facet("language", Library.LANGUAGES), new Facet("mode", Library.MODES));
    }

    @Override
    public Optional<Breakdown<?>> breakdown() {
        return Optional.of(new Breakdown<>(TypingTally.class, KeyReport::of));
    }
}
