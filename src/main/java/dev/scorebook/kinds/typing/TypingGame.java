package dev.scorebook.kinds.typing;

import dev.scorebook.rules.Call;
import dev.scorebook.rules.Dealer;
import dev.scorebook.rules.Library;
import dev.scorebook.rules.Move;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Text;
import dev.scorebook.rules.Trail;
import java.text.Normalizer;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A lesson's lines, those submitted so far, and the one in hand. */
public final class TypingGame implements Play {
    public static final int LONGEST_VALUE = 600;
    public static final String KEYWORD = "덧셈왕";
    private static final long LATEST_MS = Duration.ofDays(366).toMillis();
    private static final double LEAST_ACCURACY = 0.75;
    private static final int MOST_KPM = 2000;
    private static final int KEYS_A_WORD = 5;

    /** The line in hand: its value, which characters of that are wrong, and the whole game's figures with it. */
    public record Live(
            int line, int lines, String target, String value, BitSet wrong, boolean clockRunning, Counts counts) {}

    private record Submitted(String typed, List<KeyCount.Note> notes) {}

    private record Desk(Typing.Lesson lesson, Instant began, List<String> lines) {}

    private record Progress(Trail<Submitted> submitted, Counts counts, boolean pasted) {}

    /** @param due whether the keyword was typed, and its game is still to be started */
    private record Egg(boolean due, @Nullable UUID launched) {}

    private final Desk desk;
    private final Progress done;
    private final Attempt attempt;
    private final Egg egg;
    private final long lastMs;
    private final Instant lastStored;

    private TypingGame(Desk desk, Progress done, Attempt attempt, Egg egg, long lastMs, Instant lastStored) {
        this.desk = desk;
        this.done = done;
        this.attempt = attempt;
        this.egg = egg;
        this.lastMs = lastMs;
        this.lastStored = lastStored;
    }

    static TypingGame begin(Typing.Lesson lesson, Instant at) {
        return new TypingGame(
                new Desk(lesson, at, List.of()),
                new Progress(Trail.empty(), Counts.NONE, false),
                Attempt.at("", null),
                new Egg(false, null),
                0,
                at);
    }

    @Override
    public List<Move> read(Call call) {
        List<Call.Input> inputs = call.inputs();
        if (inputs == null || inputs.isEmpty() || call.notation() != null) {
            throw Refusal.badRequest(
                    "typing takes \"inputs\", a list of what the field held, and no \"notation\"",
                    "타자 게임에는 \"notation\" 없이 입력 칸의 내용을 담은 \"inputs\"를 보내야 합니다");
        }
        for (int index = 0; index < inputs.size(); index++) {
            Call.Input input = inputs.get(index);
            Phrase place = Phrase.of("input {0}", "{0}번째 입력", index + 1);
            if (input.ms() < 0 || input.ms() > LATEST_MS || Text.length(input.value()) > LONGEST_VALUE) {
                throw Refusal.badRequest(
                        "{0}: ms runs from 0 to a year, and a value has at most {1} characters",
                        "{0}: ms는 0부터 1년까지, value는 최대 {1}자입니다", place, LONGEST_VALUE);
            }
            Text.requirePrintable(place, input.value());
        }
        return List.of(new Typing.KeysTyped(0, inputs));
    }

    @Override
    public Optional<Move.Dealt> deal(Dealer dealer) {
        if (egg.due()) {
            return Optional.of(new Typing.AdditionLaunched(0, dealer.launch("addition")));
        }
        if (!desk.lines().isEmpty()) {
            return Optional.empty();
        }
        Typing.Lesson lesson = desk.lesson();
        List<Library.Passage> passages = lesson.texts() != null
                ? dealer.library().fetch(lesson.mode(), lesson.language(), lesson.texts())
                : dealer.library().pick(lesson.mode(), lesson.language(), Objects.requireNonNull(lesson.count()));
        List<String> lines = passages.stream()
                .map(Library.Passage::text)
                .flatMap(text -> lesson.mode().equals("long")
                        ? LineBreaks.wrap(text).stream()
                        : Stream.of(LineBreaks.oneLine(text)))
                .toList();
        return Optional.of(new Typing.TextsDealt(
                0, passages.stream().map(Library.Passage::id).toList(), lines));
    }

    @Override
    public TypingGame after(Move move, Instant at) {
        if (move instanceof Typing.TextsDealt dealt) {
            return new TypingGame(
                    new Desk(desk.lesson(), desk.began(), dealt.lines()),
                    done,
                    Attempt.at(dealt.lines().get(0), null),
                    egg,
                    lastMs,
                    at);
        }
        if (move instanceof Typing.AdditionLaunched launched) {
            return new TypingGame(desk, done, attempt, new Egg(false, launched.game()), lastMs, at);
        }
        TypingGame game = this;
        for (Call.Input input : ((Typing.KeysTyped) move).inputs()) {
            game = game.with(input, at);
        }
        return game;
    }

    public TypingGame with(Call.Input input, Instant at) {
        if (finished()) {
            throw Refusal.Code.GAME_OVER.because(
                    "the input at {0} ms comes after the last line", "{0} ms의 입력은 마지막 줄 뒤에 있습니다", input.ms());
        }
        if (input.ms() < lastMs) {
            throw Refusal.illegalMove(
                    "time cannot run backwards: an input at {0} ms follows one at {1} ms",
                    "시간은 거꾸로 흐르지 않습니다. {1} ms 다음에 {0} ms 입력이 왔습니다", input.ms(), lastMs);
        }
        Attempt typed = attempt.with(input);
        if (!input.submit()) {
            return new TypingGame(desk, done, typed, egg, input.ms(), at);
        }
        String value = Normalizer.normalize(input.value(), Normalizer.Form.NFC);
        if (desk.lesson().mode().equals("word")
                && value.strip().equals(KEYWORD)
                && !typed.target().equals(KEYWORD)) {
            return new TypingGame(
                    desk, done, Attempt.at(typed.target(), null), new Egg(true, egg.launched()), input.ms(), at);
        }
        Alignment alignment = Alignment.whole(Keys.of(typed.target()), Keys.of(value));
        Progress more = new Progress(
                done.submitted().with(new Submitted(value, typed.notes(alignment))),
                done.counts().plus(typed.counts(alignment, input.ms())),
                done.pasted() || typed.pasted());
        int next = more.submitted().size();
        return new TypingGame(
                desk,
                more,
                Attempt.at(next < desk.lines().size() ? desk.lines().get(next) : "", input.ms()),
                egg,
                input.ms(),
                at);
    }

    public Live live(long nowMs) {
        Attempt typed = attempt.settle();
        String value = Normalizer.normalize(typed.latest().value(), Normalizer.Form.NFC);
        Alignment alignment = Alignment.soFar(Keys.of(typed.target()), Keys.of(value));

        return new Live(
                done.submitted().size(),
                desk.lines().size(),
                typed.target(),
                value,
                characters(alignment, value),
                typed.startMs() != null,
                done.counts().plus(typed.counts(alignment, nowMs)));
    }

    public static boolean isRight(String target, String typed) {
        return Arrays.equals(Keys.of(target), Keys.of(typed));
    }

    /** The places of the wrong characters in a submitted line. */
    public static BitSet wrongIn(String target, String typed) {
        return characters(Alignment.whole(Keys.of(target), Keys.of(typed)), typed);
    }

    private static BitSet characters(Alignment alignment, String value) {
        BitSet wrong = new BitSet();
        for (int index = 0, key = 0; index < value.length(); index = value.offsetByCodePoints(index, 1)) {
            int keys = Keys.of(Character.toString(value.codePointAt(index))).length;
            wrong.set(index, !alignment.wrong().get(key, key + keys).isEmpty());
            key += keys;
        }
        return wrong;
    }

    public long lastMs() {
        return lastMs;
    }

    public Typing.Lesson lesson() {
        return desk.lesson();
    }

    private Optional<Unranked> unranked() {
        Counts counts = done.counts();
        Typing.Lesson lesson = desk.lesson();
        return Arrays.stream(Unranked.values())
                .filter(reason -> switch (reason) {
                    case UNFINISHED -> !finished();
                    case PASTE -> done.pasted();
                    case CHOSEN_TEXTS -> lesson.texts() != null;
                    case TOO_FEW_TEXTS -> lesson.count() != null && lesson.count() < Typing.usualCount(lesson.mode());
                    case LOW_ACCURACY -> Objects.requireNonNullElse(counts.accuracy(), 0.0) < LEAST_ACCURACY;
                    case TOO_FAST -> Objects.requireNonNullElse(counts.kpm(), Double.MAX_VALUE) > MOST_KPM;
                    case MORE_TIME_THAN_PASSED ->
                        counts.elapsedMs()
                                > Duration.between(desk.began(), lastStored).toMillis();
                })
                .findFirst();
    }

    @Override
    public boolean ranked() {
        return unranked().isEmpty();
    }

    @Override
    public int seats() {
        return 1;
    }

    @Override
    public OptionalInt next() {
        return desk.lines().isEmpty() || done.submitted().size() < desk.lines().size()
                ? OptionalInt.of(0)
                : OptionalInt.empty();
    }

    @Override
    public int score(int seat) {
        return done.counts().score();
    }

    @Override
    public TypingSheet sheet(int seat) {
        List<Submitted> submitted = done.submitted().toList();
        List<TypingSheet.Line> lines = IntStream.range(0, desk.lines().size())
                .mapToObj(line -> new TypingSheet.Line(
                        desk.lines().get(line),
                        line < submitted.size() ? submitted.get(line).typed() : null))
                .toList();
        Counts counts = done.counts();
        Double kpm = counts.kpm();
        Double wpm = kpm != null && desk.lesson().language().equals("en") ? Double.valueOf(kpm / KEYS_A_WORD) : null;
        return new TypingSheet(
                lines,
                counts.correct(),
                counts.errors(),
                counts.erased(),
                counts.elapsedMs(),
                kpm,
                wpm,
                counts.accuracy(),
                ranked(),
                unranked().map(Unranked::id).orElse(null),
                egg.launched(),
                lastMs);
    }

    @Override
    public TypingTally tally(int seat) {
        Map<String, KeyCount> keys = new TreeMap<>();
        done.submitted()
                .toList()
                .forEach(line -> line.notes()
                        .forEach(note -> keys.merge(Character.toString(note.key()), note.count(), KeyCount::plus)));
        return new TypingTally(
                desk.lesson().language(),
                desk.lesson().mode(),
                done.counts().correct(),
                done.counts().pressed(),
                keys);
    }

    /** Only what was submitted. The keystrokes on the way there are not for everyone to see. */
    @Override
    public String notation(Move move) {
        return ((Typing.KeysTyped) move)
                .inputs().stream()
                        .filter(Call.Input::submit)
                        .map(Call.Input::value)
                        .collect(Collectors.joining(" ⏎ "));
    }

    @Override
    public Phrase place(Move move) {
        return Phrase.of("line {0}", "{0}번째 줄", done.submitted().size() + 1);
    }
}
