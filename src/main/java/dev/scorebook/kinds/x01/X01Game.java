package dev.scorebook.kinds.x01;

import dev.scorebook.kinds.dartboard.Dart;
import dev.scorebook.kinds.dartboard.LegMove;
import dev.scorebook.kinds.dartboard.Match;
import dev.scorebook.kinds.dartboard.MatchPlay;
import dev.scorebook.kinds.dartboard.PerVisit;
import dev.scorebook.rules.Move;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Trail;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * A match at one moment.
 *
 * @param remainders by side, after the last visit that is over
 * @param past every seat's visits that are over
 * @param visit the one in progress, perhaps with no dart yet. Once the match is over, an empty one
 */
record X01Game(
        Format format, Match match, List<Integer> remainders, Trail<Visit> past, Visit visit, Trail<Entry> entries)
        implements MatchPlay {

    static X01Game begin(Format format, int seats) {
        return newLeg(format, Match.between(seats, format.match()), Trail.empty(), Trail.empty());
    }

    private static X01Game newLeg(Format format, Match match, Trail<Visit> past, Trail<Entry> entries) {
        Visit first = Visit.from(new Visit.Start(match.first(), match.leg(), 1, entries.size() + 1, format.start()));
        return new X01Game(format, match, Collections.nCopies(match.sides(), format.start()), past, first, entries);
    }

    @Override
    public Move move(String word, int seat) {
        return LegMove.read(word, seat, match.leg()).orElseGet(() -> X01Notation.read(word, seat, visit));
    }

    @Override
    public X01Game after(Move move, Instant at) {
        requireUnfinished();
        Trail<Entry> entered = entries.with(new Entry(move.seat(), notation(move)));
        if (move instanceof LegMove settled) {
            boolean begun = visit.darts() > 0
                    || past.last()
                            .filter(last -> last.start().leg() == match.leg())
                            .isPresent();
            return onward(match.after(settled, begun), visit, entered);
        }
        match.requireThisLeg(((X01Move) move).leg());
        requireUp(move.seat());
        Visit thrown = visitAfter(move);
        if (thrown.checkedOut()) {
            return onward(match.legWonBy(List.of(side(up()))), thrown, entered);
        }
        return thrown.isOver()
                ? turnPassed(thrown, entered)
                : new X01Game(format, match, remainders, past, thrown, entered);
    }

    private Visit visitAfter(Move move) {
        if (move instanceof X01Move.DartScored scored) {
            return visit.with(scored.dart(), format);
        }
        return move instanceof X01Move.VisitScored total
                ? visit.totalling(total.points(), total.darts(), format)
                : visit.busted();
    }

    private X01Game turnPassed(Visit ended, Trail<Entry> entered) {
        List<Integer> left = remaindersAfter(ended);
        int seat = (up() + 1) % seats();
        int number = ended.start().number() + (seat == match.first() ? 1 : 0);
        Visit next = Visit.from(new Visit.Start(seat, match.leg(), number, entered.size() + 1, left.get(side(seat))));
        return new X01Game(format, match, left, past.with(ended), next, entered);
    }

    private X01Game onward(Match standing, Visit last, Trail<Entry> entered) {
        Trail<Visit> visits = last.darts() > 0 ? past.with(last) : past;
        if (!standing.isOver()) {
            return newLeg(format, standing, visits, entered);
        }
        Visit none = Visit.from(new Visit.Start(up(), match.leg(), 0, entered.size() + 1, last.remaining()));
        return new X01Game(format, standing, remaindersAfter(last), visits, none, entered);
    }

    private List<Integer> remaindersAfter(Visit ended) {
        List<Integer> left = new ArrayList<>(remainders);
        left.set(side(up()), ended.remaining());
        return left;
    }

    @Override
    public int up() {
        return visit.start().seat();
    }

    @Override
    public int score(int seat) {
        return side(seat) == side(up()) ? visit.remaining() : remainders.get(side(seat));
    }

    @Override
    public int result(int seat) {
        return (format.sets() > 1 ? match.sets() : match.legs()).get(side(seat));
    }

    @Override
    public X01Sheet sheet(int seat) {
        List<Visit> visits = visits(seat);
        int darts = visits.stream().mapToInt(Visit::darts).sum();

        List<Dart> route = finished()
                ? List.of()
                : Checkouts.route(format, score(seat), Dart.IN_A_VISIT - (seat == up() ? visit.darts() : 0));
        return new X01Sheet(
                side(seat),
                match.leg(),
                match.legs().get(side(seat)),
                match.sets().get(side(seat)),
                match.legsWonBy(seat),
                darts,
                PerVisit.of(visits.stream().mapToInt(Visit::points).sum(), darts),
                route.isEmpty() ? null : route.stream().map(Dart::notation).collect(Collectors.joining(" ")),
                visits.stream().map(X01Sheet.Line::of).toList());
    }

    @Override
    public X01Tally tally(int seat) {
        return X01Tally.of(format, visits(seat), wins(seat));
    }

    List<Visit> visits(int seat) {
        return (visit.darts() > 0 ? past.with(visit) : past)
                .toList().stream().filter(one -> one.start().seat() == seat).toList();
    }

    @Override
    public String notation(Move move) {
        return move instanceof LegMove settled
                ? settled.notation()
                : X01Notation.write((X01Move) move, visit.remaining());
    }

    @Override
    public String written(int seat) {
        return written(seat, format.unusual());
    }

    @Override
    public Optional<Phrase> outcome(Move move) {
        if (move instanceof LegMove) {
            return Optional.empty();
        }
        Visit thrown = visitAfter(move);
        if (thrown.checkedOut()) {
            return Optional.of(Phrase.of("the finish of the leg", "레그를 끝내는 체크아웃"));
        }
        return thrown.bust() ? Optional.of(Phrase.of("a bust", "버스트")) : Optional.empty();
    }

    @Override
    public Phrase place(Move move) {
        if (move instanceof LegMove settled) {
            return settled.place();
        }
        Phrase place = Phrase.of(
                "leg {0}, visit {1}", "{0}레그 {1}라운드", match.leg(), visit.start().number());
        return move instanceof X01Move.DartScored
                ? Phrase.of("{0}, dart {1}", "{0} {1}번째 다트", place, visit.darts() + 1)
                : place;
    }
}
