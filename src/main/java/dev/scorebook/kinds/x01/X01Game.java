package dev.scorebook.kinds.x01;

import dev.scorebook.kinds.dartboard.Dart;
import dev.scorebook.kinds.dartboard.PerVisit;
import dev.scorebook.kinds.dartboard.Throwing;
import dev.scorebook.rules.Move;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Trail;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A match at one moment.
 *
 * @param remainders by seat, after the last visit that is over
 * @param past every seat's visits that are over
 * @param visit the one in progress, perhaps with no dart yet. Once the match is over, an empty one
 */
record X01Game(
        Format format, Match match, List<Integer> remainders, Trail<Visit> past, Visit visit, Trail<Entry> entries)
        implements Throwing {

    /** A move as it is written. */
    record Entry(int seat, String notation) {}

    static X01Game begin(Format format, int seats) {
        return newLeg(format, Match.between(seats), Trail.empty(), Trail.empty());
    }

    private static X01Game newLeg(Format format, Match match, Trail<Visit> past, Trail<Entry> entries) {
        Visit first =
                Visit.from(new Visit.Start(match.firstToThrow(), match.leg(), 1, entries.size() + 1, format.start()));
        return new X01Game(
                format, match, Collections.nCopies(match.legs().size(), format.start()), past, first, entries);
    }

    @Override
    public Move move(String word, int seat) {
        return X01Notation.read(word, seat, visit);
    }

    @Override
    public X01Game after(Move move, Instant at) {
        requireUnfinished();
        requireThisLeg((X01Move) move);
        Trail<Entry> entered = entries.with(new Entry(move.seat(), notation(move)));
        if (move instanceof X01Move.LegAwarded awarded) {
            return legWonBy(seated(awarded.winner()), visit, entered);
        }
        requireUp(move.seat());
        Visit thrown = visitAfter(move);
        if (thrown.checkedOut()) {
            return legWonBy(up(), thrown, entered);
        }
        return thrown.isOver()
                ? turnPassed(thrown, entered)
                : new X01Game(format, match, remainders, past, thrown, entered);
    }

    private void requireThisLeg(X01Move move) {
        if (move.leg() < match.leg()) {
            throw Refusal.illegalMove("it belongs to leg {0}, which is already over", "이미 끝난 {0}레그의 기록입니다", move.leg());
        }
        if (move.leg() > match.leg()) {
            throw Refusal.illegalMove(
                    "it belongs to leg {0}, and leg {1} is not over",
                    "{0}레그의 기록인데 {1}레그가 아직 끝나지 않았습니다", move.leg(), match.leg());
        }
    }

    private int seated(int winner) {
        if (winner >= seats()) {
            throw Refusal.illegalMove(
                    "there is no seat {0} to give the leg to; this game has seats 0 to {1}",
                    "레그를 줄 {0}번 자리가 없습니다. 이 게임의 자리는 0번부터 {1}번까지입니다", winner, seats() - 1);
        }
        return winner;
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
        int number = ended.start().number() + (seat == match.firstToThrow() ? 1 : 0);
        Visit next = Visit.from(new Visit.Start(seat, match.leg(), number, entered.size() + 1, left.get(seat)));
        return new X01Game(format, match, left, past.with(ended), next, entered);
    }

    private X01Game legWonBy(int seat, Visit last, Trail<Entry> entered) {
        Match standing = match.legWonBy(seat, format);
        Trail<Visit> visits = last.darts() > 0 ? past.with(last) : past;
        if (!standing.isOver()) {
            return newLeg(format, standing, visits, entered);
        }
        Visit none = Visit.from(new Visit.Start(up(), match.leg(), 0, entered.size() + 1, last.remaining()));
        return new X01Game(format, standing, remaindersAfter(last), visits, none, entered);
    }

    private List<Integer> remaindersAfter(Visit ended) {
        List<Integer> left = new ArrayList<>(remainders);
        left.set(up(), ended.remaining());
        return left;
    }

    @Override
    public int seats() {
        return remainders.size();
    }

    @Override
    public int up() {
        return visit.start().seat();
    }

    @Override
    public OptionalInt next() {
        return match.isOver() ? OptionalInt.empty() : OptionalInt.of(up());
    }

    @Override
    public int score(int seat) {
        return seat == up() ? visit.remaining() : remainders.get(seat);
    }

    @Override
    public int result(int seat) {
        return (format.sets() > 1 ? match.sets() : match.legs()).get(seat);
    }

    @Override
    public List<Integer> winners() {
        return match.winners();
    }

    @Override
    public X01Sheet sheet(int seat) {
        List<Visit> visits = visits(seat);
        int darts = visits.stream().mapToInt(Visit::darts).sum();
        List<Integer> legWinners = match.legWinners().toList();
        List<Dart> route = finished()
                ? List.of()
                : Checkouts.route(format, score(seat), Dart.IN_A_VISIT - (seat == up() ? visit.darts() : 0));
        return new X01Sheet(
                match.leg(),
                match.legs().get(seat),
                match.sets().get(seat),
                IntStream.rangeClosed(1, legWinners.size())
                        .filter(leg -> legWinners.get(leg - 1) == seat)
                        .boxed()
                        .toList(),
                darts,
                PerVisit.of(visits.stream().mapToInt(Visit::points).sum(), darts),
                route.isEmpty() ? null : route.stream().map(Dart::notation).collect(Collectors.joining(" ")),
                visits.stream().map(X01Sheet.Line::of).toList());
    }

    @Override
    public X01Tally tally(int seat) {
        return X01Tally.of(visits(seat), wins(seat));
    }

    private List<Visit> visits(int seat) {
        return (visit.darts() > 0 ? past.with(visit) : past)
                .toList().stream().filter(one -> one.start().seat() == seat).toList();
    }

    @Override
    public String notation(Move move) {
        return X01Notation.write((X01Move) move, visit.remaining());
    }

    @Override
    public String written(int seat) {
        return Stream.concat(
                        format.unusual().stream(),
                        entries.toList().stream()
                                .filter(entry -> entry.seat() == seat)
                                .map(Entry::notation))
                .collect(Collectors.joining(" "));
    }

    @Override
    public Optional<Phrase> outcome(Move move) {
        if (move instanceof X01Move.LegAwarded) {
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
        if (move instanceof X01Move.LegAwarded) {
            return Phrase.of("leg {0}, throw at the bull", "{0}레그 불 던지기", match.leg());
        }
        Phrase place = Phrase.of(
                "leg {0}, visit {1}", "{0}레그 {1}라운드", match.leg(), visit.start().number());
        return move instanceof X01Move.DartScored
                ? Phrase.of("{0}, dart {1}", "{0} {1}번째 다트", place, visit.darts() + 1)
                : place;
    }
}
