package dev.scorebook.rules;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The moves that count, and the game after each. This is the only place that knows about undos and rulings. */
public final class Timeline {

    public record Step(MoveId id, Move move, Instant at, Play before, Play after) {
        public String notation() {
            return move instanceof Forgotten ? "" : before.notation(move);
        }

        public String plainly() {
            return move instanceof Forgotten ? "" : before.plainly(move);
        }

        public Phrase place() {
            return move instanceof Forgotten forgotten ? forgotten.place() : before.place(move);
        }

        public Optional<Phrase> outcome() {
            return move instanceof Forgotten ? Optional.empty() : before.outcome(move);
        }
    }

    /**
     * One edit of a ruling.
     *
     * @param target the move to replace or to insert after; null inserts before the first
     * @param moves what goes in, given the amended game up to there; nothing, to remove the target
     */
    public record Amendment(@Nullable MoveId target, boolean replaces, Function<Play, List<Move>> moves) {}

    private record Forgotten(int seat, Phrase place) implements Move {}

    private final Play opening;
    private final Trail<Step> steps;

    private Timeline(Play opening, Trail<Step> steps) {
        this.opening = opening;
        this.steps = steps;
    }

    public static Timeline from(Play opening) {
        return new Timeline(opening, Trail.empty());
    }

    public Play now() {
        return steps.last().map(Step::after).orElse(opening);
    }

    /** Of the first thing that was dealt or done. */
    public Instant beganAt() {
        return steps.toList().stream().findFirst().map(Step::at).orElse(Instant.EPOCH);
    }

    /** The seats' own moves, in the order that replay numbers them. */
    public List<Step> moves() {
        return steps.toList().stream()
                .filter(step -> !(step.move() instanceof Move.Dealt))
                .toList();
    }

    public Optional<Step> lastMove() {
        return withoutTrailingDeals().last();
    }

    public Timeline then(MoveId id, Move move, Instant at) {
        Play before = now();
        return new Timeline(opening, steps.with(new Step(id, move, at, before, before.after(move, at))));
    }

    /** The last move keeps its number and its effect, and lets go of its content. It can then never be amended. */
    public Timeline forgettingLast() {
        Step last = steps.last().orElseThrow();
        return last.move() instanceof Move.Dealt
                ? this
                : new Timeline(
                        opening,
                        steps.withoutLast()
                                .with(new Step(
                                        last.id(),
                                        new Forgotten(last.move().seat(), last.place()),
                                        last.at(),
                                        last.before(),
                                        last.after())));
    }

    /** With only the first few moves, and what had been dealt before the next. */
    public Timeline upTo(int moves) {
        Trail<Step> kept = steps;
        for (int surplus = moves().size() - moves; surplus > 0; kept = kept.withoutLast()) {
            surplus -= kept.last().orElseThrow().move() instanceof Move.Dealt ? 0 : 1;
        }
        return new Timeline(opening, kept);
    }

    /** Takes back the last move, and whatever was dealt because of it. */
    public Timeline undo(MoveId id) {
        if (lastMove().filter(step -> step.id().equals(id)).isEmpty()) {
            throw Refusal.illegalMove("event {0} is not the last move", "{0}번 이벤트는 마지막 기록이 아닙니다", id.event());
        }
        return new Timeline(opening, withoutTrailingDeals().withoutLast());
    }

    /** Plays the game again with all of a ruling's edits in place. Every move keeps its seat. */
    public Timeline amend(List<Amendment> amendments, int event, Instant at) {
        Amending amending = new Amending(amendments, event, at);
        amending.bring(null, false, 0);
        int number = 0;
        for (Step step : steps.toList()) {
            number += step.move() instanceof Move.Dealt ? 0 : 1;
            if (!amending.bring(step.id(), true, number)) {
                amending.keep(step, number);
            }
            amending.bring(step.id(), false, number);
        }
        return amending.amended;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Timeline timeline && opening.equals(timeline.opening) && steps.equals(timeline.steps);
    }

    @Override
    public int hashCode() {
        return Objects.hash(opening, steps);
    }

    private Trail<Step> withoutTrailingDeals() {
        Trail<Step> trail = steps;
        while (trail.last().filter(step -> step.move() instanceof Move.Dealt).isPresent()) {
            trail = trail.withoutLast();
        }
        return trail;
    }

    private final class Amending {
        private record Place(@Nullable MoveId target, boolean replaces) {}

        private final Map<Place, List<Amendment>> amendments;
        private final int event;
        private final Instant at;
        private Timeline amended = from(opening);
        private int parts;

        Amending(List<Amendment> amendments, int event, Instant at) {
            this.amendments =
                    amendments.stream().collect(Collectors.groupingBy(one -> new Place(one.target(), one.replaces())));
            this.event = event;
            this.at = at;
        }

        boolean bring(@Nullable MoveId target, boolean replaces, int number) {
            List<Amendment> here = amendments.getOrDefault(new Place(target, replaces), List.of());
            for (Amendment amendment : here) {
                try {
                    for (Move move : amendment.moves().apply(amended.now())) {
                        amended = amended.then(new MoveId(event, ++parts), move, at);
                    }
                } catch (Refusal refusal) {
                    throw refusal.at(
                            replaces
                                    ? Phrase.of("in place of move {0}", "{0}번 기록 대신", number)
                                    : Phrase.of("after move {0}", "{0}번 기록 뒤", number));
                }
            }
            return !here.isEmpty();
        }

        void keep(Step step, int number) {
            try {
                amended = amended.then(step.id(), step.move(), step.at());
            } catch (Refusal refusal) {
                throw Refusal.illegalMove(
                                "move {0} ({1}) would no longer be legal: {2}",
                                "{0}번 기록({1})이 규칙에 어긋나게 됩니다: {2}", number, step.notation(), refusal.wording())
                        .aboutSeat(step.move().seat());
            }
        }
    }
}
