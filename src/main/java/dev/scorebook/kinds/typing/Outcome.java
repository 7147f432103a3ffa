package dev.scorebook.kinds.typing;

import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What the submitted lines come to: whether they rank or pass, and their sheet and tally.
 *
 * @param lastStored when the server stored the last move
 */
record Outcome(Desk desk, Progress done, Instant lastStored) {
    static final double LEAST_ACCURACY = 0.75;
    private static final int MOST_KPM = 2000;
    private static final int KEYS_A_WORD = 5;

    boolean passed() {
        return desk.lesson().lesson() != null
                && finished()
                && !done.pasted()
                && Objects.requireNonNullElse(done.counts().accuracy(), 0.0) >= KeyLessons.ACCURACY_TO_PASS;
    }

    Optional<Unranked> unranked() {
        return firstOf(Unranked.values());
    }

    TypingSheet sheet(@Nullable UUID launched, long lastMs) {
        List<String> typed = done.typed();
        List<TypingSheet.Line> lines = IntStream.range(0, desk.lines().size())
                .mapToObj(line ->
                        new TypingSheet.Line(desk.lines().get(line), line < typed.size() ? typed.get(line) : null))
                .toList();
        Counts counts = done.counts();
        Double kpm = counts.kpm();
        Double wpm = kpm != null && desk.lesson().language().equals("en") ? Double.valueOf(kpm / KEYS_A_WORD) : null;
        Optional<Unranked> unranked = unranked();
        return new TypingSheet(
                lines,
                counts.correct(),
                counts.errors(),
                counts.erased(),
                counts.elapsedMs(),
                kpm,
                wpm,
                counts.accuracy(),
                unranked.isEmpty(),
                unranked.map(Unranked::id).orElse(null),
                launched,
                lastMs,
                firstOf(Unranked.PASTE, Unranked.TOO_FAST, Unranked.MORE_TIME_THAN_PASSED)
                        .filter(reason -> finished() || reason == Unranked.PASTE)
                        .map(Unranked::id)
                        .orElse(null),
                desk.focus(),
                race(),
                desk.first().assignment());
    }

    TypingTally tally() {
        Typing.Lesson lesson = desk.lesson();
        Counts counts = done.counts();
        return new TypingTally(
                lesson.language(),
                lesson.mode(),
                counts.correct(),
                counts.pressed(),
                done.keys(),
                counts.accuracy(),
                lesson.seconds(),
                lesson.practice(),
                passed() ? lesson.lesson() : null,
                lesson.drills() ? desk.focus() : List.of());
    }

    private TypingSheet.@Nullable Ghost race() {
        Typing.Ghost ghost = desk.first().ghost();
        return ghost == null
                ? null
                : new TypingSheet.Ghost(
                        ghost.game(),
                        ghost.lineMs(),
                        finished() ? Boolean.valueOf(beats(ghost)) : null,
                        ghost.lowAccuracy());
    }

    /** A ghost whose keys were not kept is taken to have had as many right, which leaves the times to decide. */
    private boolean beats(Typing.Ghost ghost) {
        Counts own = done.counts();
        Counts theirs = new Counts(
                Objects.requireNonNullElse(ghost.correct(), own.correct()),
                0,
                0,
                ghost.lineMs().stream().mapToLong(Long::longValue).sum());
        return firstOf(Unranked.PASTE, Unranked.LOW_ACCURACY).isEmpty()
                && Objects.requireNonNullElse(own.kpm(), 0.0) > Objects.requireNonNullElse(theirs.kpm(), 0.0);
    }

    private boolean finished() {
        return desk.isFinishedBy(done);
    }

    private Optional<Unranked> firstOf(Unranked... reasons) {
        return Arrays.stream(reasons).filter(this::holds).findFirst();
    }

    private boolean holds(Unranked reason) {
        Counts counts = done.counts();
        Typing.Lesson lesson = desk.lesson();
        return switch (reason) {
            case UNFINISHED -> !finished();
            case PASTE -> done.pasted();
            case PRACTICE -> lesson.practice() != null;
            case CHOSEN_TEXTS -> lesson.texts() != null || desk.first().assignment() != null;
            case TOO_FEW_TEXTS -> lesson.count() != null && lesson.count() < Typing.usualCount(lesson.mode());
            case LOW_ACCURACY -> Objects.requireNonNullElse(counts.accuracy(), 0.0) < LEAST_ACCURACY;
            case TOO_FAST -> Objects.requireNonNullElse(counts.kpm(), Double.MAX_VALUE) > MOST_KPM;
            case MORE_TIME_THAN_PASSED ->
                counts.elapsedMs() > Duration.between(desk.began(), lastStored).toMillis();
        };
    }
}
