package dev.scorebook.kinds.typing;

import dev.scorebook.rules.Call;
import dev.scorebook.rules.Dealer;
import dev.scorebook.rules.Move;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Text;
import java.text.Normalizer;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A lesson's lines, those submitted so far, and the one in hand. */
public final class TypingGame implements Play {
    public static final int LONGEST_VALUE = 600;
    public static final String KEYWORD = "덧셈왕";

    private static final long LATEST_MS = Duration.ofDays(366).toMillis();

    /** The line in hand: its value, which characters of that are wrong, and the whole game's figures with it. */
    public record Live(
            int line, int lines, String target, String value, BitSet wrong, boolean clockRunning, Counts counts) {}

    /** @param due whether the keyword was typed, and its game is still to be started */
    private record Egg(boolean due, @Nullable UUID launched) {}

    private final Desk desk;
    private final Progress done;
    private final Attempt attempt;
    private final Egg egg;
    private final Times times;

    private TypingGame(Desk desk, Progress done, Attempt attempt, Egg egg, Times times) {
        this.desk = desk;
        this.done = done;
        this.attempt = attempt;
        this.egg = egg;
        this.times = times;
    }

    static TypingGame begin(Typing.Lesson lesson, Spelling spelling, Instant at) {
        return new TypingGame(
                Desk.empty(lesson, at),
                Progress.NONE,
                Attempt.at(spelling, "", null),
                new Egg(false, null),
                Times.from(at));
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
        return desk.needsLines(done) ? Optional.of(desk.deal(dealer)) : Optional.empty();
    }

    @Override
    public TypingGame after(Move move, Instant at) {
        Times stored = times.stored(at);
        if (move instanceof Typing.TextsDealt dealt) {
            Desk more = desk.with(dealt);
            return new TypingGame(more, done, attempt.aimedAt(more.lines().get(done.lines())), egg, stored);
        }
        if (move instanceof Typing.AdditionLaunched launched) {
            return new TypingGame(desk, done, attempt, new Egg(false, launched.game()), stored);
        }
        TypingGame game = this;
        for (Call.Input input : ((Typing.KeysTyped) move).inputs()) {
            game = game.done.timeUp() ? game : game.with(input, at);
        }
        return game;
    }

    public TypingGame with(Call.Input input, Instant at) {
        if (finished()) {
            throw Refusal.Code.GAME_OVER.because(
                    "the input at {0} ms comes after the last line", "{0} ms의 입력은 마지막 줄 뒤에 있습니다", input.ms());
        }
        if (input.ms() < lastMs()) {
            throw Refusal.illegalMove(
                    "time cannot run backwards: an input at {0} ms follows one at {1} ms",
                    "시간은 거꾸로 흐르지 않습니다. {1} ms 다음에 {0} ms 입력이 왔습니다", input.ms(), lastMs());
        }
        Long endMs = endMs();
        if (endMs != null && input.ms() >= endMs) {
            return timeUp(endMs, at);
        }
        Times now = times.input(input.ms(), at);
        Attempt typed = attempt.with(input);
        if (!input.submit()) {
            return new TypingGame(desk, done, typed, egg, now);
        }
        if (lesson().mode().equals("word")
                && Normalizer.normalize(input.value(), Normalizer.Form.NFC)
                        .strip()
                        .equals(KEYWORD)
                && !typed.target().equals(KEYWORD)) {
            return new TypingGame(
                    desk, done, Attempt.at(spelling(), typed.target(), null), new Egg(true, egg.launched()), now);
        }
        if (done.lines() == lines().size()) {
            throw Refusal.illegalMove(
                    "the input at {0} ms submits a line that has not been dealt yet",
                    "{0} ms의 입력은 아직 나오지 않은 줄입니다", input.ms());
        }
        Alignment alignment =
                Alignment.whole(spelling().line(typed.target()), spelling().line(input.value()));
        Counts ofItsEnter = new Counts(lesson().seconds() == null ? 0 : 1, 0, 0, 0);
        Progress more =
                done.with(typed, alignment, typed.counts(alignment, input.ms()).plus(ofItsEnter), false);
        int next = more.lines();
        return new TypingGame(
                desk,
                more,
                Attempt.at(spelling(), next < lines().size() ? lines().get(next) : "", input.ms()),
                egg,
                now);
    }

    /** The line in progress counts against as much of its target as was typed. */
    private TypingGame timeUp(long endMs, Instant at) {
        Attempt typed = attempt.settle();
        int[] keys = spelling().line(typed.latest().value());
        int[] due = spelling().line(typed.target());
        Alignment alignment =
                Alignment.whole(spelling().trimmed(Arrays.copyOf(due, Math.min(due.length, keys.length))), keys);
        Counts line = typed.counts(alignment, endMs);
        long rest =
                endMs - Objects.requireNonNull(times.firstMs()) - done.counts().elapsedMs();
        return new TypingGame(
                desk,
                done.with(typed, alignment, new Counts(line.correct(), line.errors(), line.erased(), rest), true),
                Attempt.at(spelling(), "", endMs),
                egg,
                times.input(endMs, at));
    }

    /** When a timed test ends, once its clock is running. */
    public @Nullable Long endMs() {
        return lesson().seconds() == null || times.firstMs() == null
                ? null
                : Long.valueOf(times.firstMs() + lesson().seconds() * 1000L);
    }

    /** Where the clock goes on from, at this time of the server's. Only a timed test's has run on meanwhile. */
    public long resumesAt(Instant now) {
        Long endMs = endMs();
        return endMs == null ? lastMs() : Math.min(endMs, times.runningAt(now));
    }

    public Live live(long nowMs) {
        Attempt typed = attempt.settle();
        String value = Normalizer.normalize(typed.latest().value(), Normalizer.Form.NFC);
        Alignment alignment =
                Alignment.soFar(spelling().line(typed.target()), spelling().line(value));
        return new Live(
                done.lines(),
                lines().size(),
                typed.target(),
                value,
                spelling().characters(alignment, value),
                typed.startMs() != null,
                done.counts().plus(typed.counts(alignment, nowMs)));
    }

    /** The same lines with nothing typed, to play it back. */
    public TypingGame rewound() {
        return begin(lesson(), spelling(), desk.began())
                .after(new Typing.TextsDealt(0, List.of(), lines()), desk.began());
    }

    public long lastMs() {
        return times.lastMs();
    }

    public Typing.Lesson lesson() {
        return desk.lesson();
    }

    public Spelling spelling() {
        return attempt.spelling();
    }

    public List<String> lines() {
        return desk.lines();
    }

    /** Of the submitted lines. */
    public Counts counts() {
        return done.counts();
    }

    public Typing.@Nullable Ghost ghost() {
        return desk.first().ghost();
    }

    boolean personal() {
        return desk.first().personal();
    }

    List<Long> lineMs() {
        return done.lineMs();
    }

    /** Whether this is a key lesson, typed well enough to go on to the next. */
    public boolean passed() {
        return outcome().passed();
    }

    private Outcome outcome() {
        return new Outcome(desk, done, times.lastStored());
    }

    @Override
    public boolean ranked() {
        return outcome().unranked().isEmpty();
    }

    @Override
    public int seats() {
        return 1;
    }

    @Override
    public OptionalInt next() {
        return desk.isFinishedBy(done) ? OptionalInt.empty() : OptionalInt.of(0);
    }

    @Override
    public int score(int seat) {
        return counts().score();
    }

    @Override
    public TypingSheet sheet(int seat) {
        return outcome().sheet(egg.launched(), lastMs());
    }

    @Override
    public TypingTally tally(int seat) {
        return outcome().tally();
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
        return Phrase.of("line {0}", "{0}번째 줄", done.lines() + 1);
    }
}
