package dev.scorebook.kinds.cricket;

import dev.scorebook.kinds.dartboard.Dart;
import dev.scorebook.kinds.dartboard.LegMove;
import dev.scorebook.kinds.dartboard.Match;
import dev.scorebook.kinds.dartboard.MatchPlay;
import dev.scorebook.kinds.dartboard.PerVisit;
import dev.scorebook.rules.Move;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Trail;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A match at one moment.
 *
 * @param slates by side, in the current or last leg
 * @param inLeg how many darts that leg has had
 */
record CricketGame(
        Cricket.Variant variant, Match match, List<Slate> slates, int inLeg, Trail<Thrown> thrown, Trail<Entry> entries)
        implements MatchPlay {
    public record Tally(int wins, int marks, int darts) {}

    /**
     * @param counted its marks that closed or scored
     * @param move its number in the replay
     */
    record Thrown(int seat, int leg, Dart dart, int counted, boolean firstOfTurn, int move) {}

    static CricketGame begin(Cricket.Variant variant, int seats) {
        Match match = Match.between(seats, variant.match());
        return new CricketGame(
                variant, match, Collections.nCopies(match.sides(), Slate.CLEAN), 0, Trail.empty(), Trail.empty());
    }

    @Override
    public Move move(String word, int seat) {
        return LegMove.read(word, seat, match.leg())
                .orElseGet(() -> new Cricket.DartLanded(
                        seat,
                        Dart.read(word)
                                .orElseThrow(() -> Refusal.badNotation(
                                        "cannot read {0}; a dart is S, D or T and a number from 1 to 20, or SB, DB or MISS",
                                        "{0}을(를) 읽을 수 없습니다. 다트는 S·D·T 뒤에 1~20을 붙이거나 SB, DB, MISS로 적습니다",
                                        Phrase.quote(word))),
                        match.leg() == 1 ? null : Integer.valueOf(match.leg())));
    }

    @Override
    public CricketGame after(Move move, Instant at) {
        requireUnfinished();
        Trail<Entry> entered = entries.with(new Entry(move.seat(), notation(move)));
        if (move instanceof LegMove settled) {
            return new CricketGame(variant, match, slates, inLeg, thrown, entered)
                    .onward(match.after(settled, inLeg > 0));
        }
        Cricket.DartLanded landed = (Cricket.DartLanded) move;
        match.requireThisLeg(Objects.requireNonNullElse(landed.leg(), 1));
        requireUp(move.seat());
        CricketGame marked = marked(landed.dart(), entered);
        List<Integer> winners = marked.winnersOfTheLeg();
        return winners.isEmpty() ? marked : marked.onward(match.legWonBy(winners));
    }

    private CricketGame onward(Match standing) {
        return standing.isOver()
                ? new CricketGame(variant, standing, slates, inLeg, thrown, entries)
                : new CricketGame(
                        variant, standing, Collections.nCopies(slates.size(), Slate.CLEAN), 0, thrown, entries);
    }

    private CricketGame marked(Dart dart, Trail<Entry> entered) {
        int number = dart.number();
        int side = side(up());
        List<Slate> after = new ArrayList<>(slates);
        int counted = 0;
        if (Cricket.NUMBERS.contains(number)) {
            List<Integer> open = IntStream.range(0, slates.size())
                    .filter(other -> other != side && slates.get(other).marksToClose(number) > 0)
                    .boxed()
                    .toList();
            int closing = Math.min(dart.times(), slates.get(side).marksToClose(number));
            int scoring = open.isEmpty() ? 0 : dart.times() - closing;
            counted = closing + scoring;
            after.set(side, slates.get(side).marked(number, closing));
            for (int receiver : variant.cutthroat() ? open : List.of(side)) {
                after.set(receiver, after.get(receiver).plus(scoring * number));
            }
        }
        return new CricketGame(
                variant,
                match,
                after,
                inLeg + 1,
                thrown.with(new Thrown(up(), match.leg(), dart, counted, inLeg % Dart.IN_A_VISIT == 0, entered.size())),
                entered);
    }

    /** Every side is asked, since in cut-throat one player's dart can leave another with the fewest points. */
    private List<Integer> winnersOfTheLeg() {
        return IntStream.range(0, slates.size())
                .filter(side -> slates.get(side).hasClosedAll()
                        && slates.stream().noneMatch(other -> leads(other, slates.get(side))))
                .boxed()
                .toList();
    }

    private boolean leads(Slate one, Slate other) {
        return variant.cutthroat() ? one.points() < other.points() : one.points() > other.points();
    }

    @Override
    public int up() {
        return (match.first() + inLeg / Dart.IN_A_VISIT) % seats();
    }

    @Override
    public int score(int seat) {
        return slates.get(side(seat)).points();
    }

    @Override
    public int result(int seat) {
        return match.format().severalLegs() ? match.legs().get(side(seat)) : score(seat);
    }

    @Override
    public CricketSheet sheet(int seat) {
        Map<String, Integer> marks = new LinkedHashMap<>();
        Cricket.NUMBERS.forEach(number ->
                marks.put(String.valueOf(number), slates.get(side(seat)).marksOn(number)));
        List<CricketSheet.Round> rounds = new ArrayList<>();
        for (Thrown dart : darts(seat)) {
            if (dart.firstOfTurn()) {
                rounds.add(new CricketSheet.Round(dart.leg(), dart.move(), new ArrayList<>()));
            }
            rounds.get(rounds.size() - 1).thrown().add(dart.dart().notation());
        }
        Tally tally = tally(seat);
        return new CricketSheet(
                side(seat),
                match.leg(),
                match.legs().get(side(seat)),
                match.legsWonBy(seat),
                marks,
                PerVisit.of(tally.marks(), tally.darts()),
                tally.darts(),
                rounds.stream().map(CricketSheet.Round::thrown).toList(),
                rounds);
    }

    @Override
    public Tally tally(int seat) {
        List<Thrown> darts = darts(seat);
        return new Tally(wins(seat), darts.stream().mapToInt(Thrown::counted).sum(), darts.size());
    }

    private List<Thrown> darts(int seat) {
        return thrown.toList().stream().filter(dart -> dart.seat() == seat).toList();
    }

    @Override
    public String notation(Move move) {
        return move instanceof LegMove settled
                ? settled.notation()
                : ((Cricket.DartLanded) move).dart().notation();
    }

    @Override
    public String written(int seat) {
        return written(seat, variant.unusual());
    }

    @Override
    public Optional<Phrase> outcome(Move move) {
        return move instanceof Cricket.DartLanded
                        && after(move, Instant.EPOCH).match.legWinners().size()
                                > match.legWinners().size()
                ? Optional.of(Phrase.of("the deciding dart", "승부를 결정하는 다트"))
                : Optional.empty();
    }

    @Override
    public Phrase place(Move move) {
        if (move instanceof LegMove settled) {
            return settled.place();
        }
        Phrase place = Phrase.of(
                "round {0}, dart {1}",
                "{0}라운드 {1}번째 다트", inLeg / Dart.IN_A_VISIT / seats() + 1, inLeg % Dart.IN_A_VISIT + 1);
        return match.format().severalLegs() ? Phrase.of("leg {0}, {1}", "{0}레그 {1}", match.leg(), place) : place;
    }
}
