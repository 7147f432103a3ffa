package dev.scorebook.kinds.typing;

import dev.scorebook.rules.Dealer;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * What there is to type.
 *
 * @param first the first deal, which says what kind of practice it is
 */
record Desk(Typing.Lesson lesson, Instant began, Typing.TextsDealt first, List<String> lines) {
    /** A timed test is dealt this many lines ahead, for each usual game's worth, so that a slow network does not stop it. */
    private static final int GAMES_AHEAD = 2;

    private static final int LEAST_LINES_AHEAD = 6;

    static Desk empty(Typing.Lesson lesson, Instant began) {
        return new Desk(lesson, began, new Typing.TextsDealt(0, List.of(), List.of()), List.of());
    }

    Desk with(Typing.TextsDealt dealt) {
        return new Desk(
                lesson,
                began,
                lines.isEmpty() ? dealt : first,
                Stream.concat(lines.stream(), dealt.lines().stream()).toList());
    }

    boolean needsLines(Progress done) {
        int ahead = Math.max(LEAST_LINES_AHEAD, GAMES_AHEAD * Typing.usualCount(lesson.mode()));
        return lines.isEmpty() || (lesson.seconds() != null && !done.timeUp() && lines.size() - done.lines() < ahead);
    }

    /** Every pupil gets the same lines, so an assignment's come round again. */
    Typing.TextsDealt deal(Dealer dealer) {
        return first.assignment() != null
                ? new Typing.TextsDealt(0, first.texts(), first.lines())
                : Deals.next(lesson, dealer);
    }

    boolean isFinishedBy(Progress done) {
        return lesson.seconds() != null ? done.timeUp() : !lines.isEmpty() && done.lines() == lines.size();
    }

    List<String> focus() {
        return Objects.requireNonNullElse(first.focus(), List.of());
    }
}
