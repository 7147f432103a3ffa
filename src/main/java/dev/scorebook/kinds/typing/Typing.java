package dev.scorebook.kinds.typing;

import dev.scorebook.rules.Board;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Dealer;
import dev.scorebook.rules.Feat;
import dev.scorebook.rules.Field;
import dev.scorebook.rules.Library;
import dev.scorebook.rules.Move;
import dev.scorebook.rules.Options;
import dev.scorebook.rules.Past;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Rules;
import dev.scorebook.rules.Stat;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The typing trainer. */
public final class Typing implements Rules {
    /** The lengths of a timed test. */
    public static final List<Integer> SECONDS = List.of(15, 30, 60, 120, 300);

    private static final int MOST_TEXTS = 200;
    private static final int MOST_LONG_TEXTS = 5;

    private static final Facet TIMED =
            new Facet("seconds", SECONDS.stream().map(String::valueOf).toList());

    private final int version;

    /** One of {@code count} texts that the server picks, the given {@code texts}, a timed test, a key lesson, a drill, or a race. */
    public record Lesson(
            String mode,
            String language,
            @Nullable Integer count,
            @Nullable List<String> texts,
            @Nullable Integer seconds,
            @Nullable Integer lesson,
            @Nullable Boolean drill,
            @Nullable String ghost)
            implements Setup {
        @Override
        public TypingGame begin(int seats, Instant at) {
            return TypingGame.begin(this, Spelling.THIRD, at);
        }

        @Override
        public Opening open(Dealer dealer, Past past) {
            return Deals.open(this, dealer, past);
        }

        @Override
        public boolean timed() {
            return seconds != null;
        }

        public boolean drills() {
            return Boolean.TRUE.equals(drill);
        }

        /** Null for a game that is more than practice. */
        public @Nullable String practice() {
            return lesson != null ? "lesson" : drills() ? "drill" : ghost != null ? "ghost" : null;
        }
    }

    /**
     * @param lineMs how long each line took in that game
     * @param correct its correct keys; null where it was dealt before version 3
     * @param personal whether that game is, so that its times would give a mark away
     * @param lowAccuracy whether that game was too inaccurate to win a race
     */
    public record Ghost(
            UUID game, List<Long> lineMs, @Nullable Integer correct, boolean personal, boolean lowAccuracy) {}

    /** The texts are copied in, already broken into lines, so that editing one never changes a replay. A timed test is dealt more as it goes.
     *
     * @param focus the keys that a lesson or a drill is on
     */
    public record TextsDealt(
            int seat,
            List<String> texts,
            List<String> lines,
            @Nullable List<String> focus,
            @Nullable Ghost ghost,
            @Nullable UUID assignment)
            implements Move.Dealt {

        public TextsDealt(int seat, List<String> texts, List<String> lines) {
            this(seat, texts, lines, null, null, null);
        }

        @Override
        public boolean personal() {
            return assignment != null || (ghost != null && ghost.personal());
        }
    }

    public record KeysTyped(int seat, List<Call.Input> inputs) implements Move.Confidential {}

    public record AdditionLaunched(int seat, UUID game) implements Move.Dealt {}

    public Typing() {
        this(3);
    }

    private Typing(int version) {
        this.version = version;
    }

    @Override
    public int version() {
        return version;
    }

    @Override
    public Rules earlier(int older) {
        return new Typing(older);
    }

    /** Whether a value is replaced too soon to count, as while an input method moves a letter to the next syllable. */
    public static boolean flickers(Call.Input input, Call.Input next) {
        return !input.submit() && next.ms() - input.ms() <= Attempt.FLICKER_MS;
    }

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
        Optional<Integer> seconds = options.number("seconds", 1, Integer.MAX_VALUE);
        seconds.ifPresent(limit -> Options.oneOf("seconds", limit.toString(), TIMED.values()));
        Optional<Integer> lesson = options.number("lesson", 1, KeyLessons.LAST);
        Optional<Boolean> drill = options.flag("drill").filter(wanted -> wanted);
        Optional<String> ghost = options.list("ghost", 1).map(ids -> ids.get(0));
        long ways = Stream.of(count, texts, seconds, lesson, drill, ghost)
                .filter(Optional::isPresent)
                .count();
        if (ways > 1) {
            throw Refusal.badRequest(
                            "give only one of the options count, texts, seconds, lesson, drill and ghost",
                            "count, texts, seconds, lesson, drill, ghost 옵션은 하나만 지정하세요")
                    .about("options");
        }
        Integer dealt = ways == 0 ? Integer.valueOf(usualCount(mode)) : count.orElse(null);
        Lesson asked = new Lesson(
                drill.isPresent() ? "word" : lesson.isPresent() ? "short" : mode,
                language,
                dealt,
                texts.orElse(null),
                seconds.orElse(null),
                lesson.orElse(null),
                drill.orElse(null),
                ghost.orElse(null));
        return switch (version) {
            case 1 -> new EarlierLesson.First(mode, language, dealt, asked.texts());
            case 2 -> EarlierLesson.Second.of(asked);
            default -> asked;
        };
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
    public List<Field> fields() {
        return List.of(
                Field.of("correct", "Correct keys", "맞게 친 타수"),
                Field.of("pressed", "Keys pressed", "누른 타수"),
                Field.of("accuracy", "Accuracy, from 0 to 1", "정확도(0~1)"),
                Field.of("seconds", "Seconds of a timed test", "시간 측정의 제한 시간(초)"),
                Field.of("passed", "The lesson passed", "통과한 단계"));
    }

    @Override
    public List<Feat> feats() {
        return IntStream.rangeClosed(1, 20)
                .map(hundreds -> hundreds * 100)
                .mapToObj(speed ->
                        new Feat(Phrase.of("First {0} keys a minute", "첫 {0}타", speed), Stat.BEST.name(), speed))
                .toList();
    }

    @Override
    public List<Board> boards() {
        return List.of(
                new Board("typing-ko", Phrase.of("Typing: Korean", "한글 타자"), Stat.BEST, 1, Map.of("language", "ko")),
                new Board("typing-en", Phrase.of("Typing: English", "영문 타자"), Stat.BEST, 1, Map.of("language", "en")));
    }

    @Override
    public List<Facet> facets() {
        return List.of(new Facet("language", Library.LANGUAGES), new Facet("mode", Library.MODES), TIMED);
    }

    @Override
    public int lessons() {
        return KeyLessons.LAST;
    }

    @Override
    public List<Integer> timeLimits() {
        return SECONDS;
    }

    @Override
    public List<String> apart() {
        return List.of("seconds", "practice");
    }

    @Override
    public List<String> details() {
        return List.of("language", "mode", "practice", "seconds", "accuracy");
    }

    @Override
    public Optional<Breakdown<?>> breakdown() {
        return Optional.of(new Breakdown<>(TypingTally.class, KeyReport::of));
    }
}
