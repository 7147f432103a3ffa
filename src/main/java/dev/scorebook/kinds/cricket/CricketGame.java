package dev.scorebook.kinds.cricket;

import dev.scorebook.kinds.cricket.Cricket.DartLanded;
import dev.scorebook.kinds.dartboard.Dart;
import dev.scorebook.kinds.dartboard.PerVisit;
import dev.scorebook.kinds.dartboard.Throwing;
import dev.scorebook.rules.Move;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Trail;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** @param winners empty until the game is decided */
record CricketGame(boolean cutthroat, List<Slate> slates, Trail<DartLanded> thrown, List<Integer> winners)
        implements Throwing {

    public record Tally(int wins, int marks, int darts) {}

    @Override
    public Move move(String word, int seat) {
        return new DartLanded(
                seat,
                Dart.read(word)
                        .orElseThrow(() -> Refusal.badNotation(
                                "cannot read {0}; a dart is S, D or T and a number from 1 to 20, or SB, DB or MISS",
                                "{0}을(를) 읽을 수 없습니다. 다트는 S·D·T 뒤에 1~20을 붙이거나 SB, DB, MISS로 적습니다", Phrase.quote(word))));
    }

    @Override
    public CricketGame after(Move move, Instant at) {
        requireUnfinished();
        requireUp(move.seat());
        DartLanded landed = (DartLanded) move;
        if (!Cricket.NUMBERS.contains(landed.dart().number())) {
            return new CricketGame(cutthroat, slates, thrown.with(landed), winners);
        }
        List<Slate> after = marked(landed.seat(), landed.dart());
        return new CricketGame(cutthroat, after, thrown.with(landed), winnersOf(after));
    }

    private List<Slate> marked(int seat, Dart dart) {
        int number = dart.number();
        List<Integer> open = IntStream.range(0, seats())
                .filter(other -> other != seat && slates.get(other).marksToClose(number) > 0)
                .boxed()
                .toList();
        int closing = Math.min(dart.times(), slates.get(seat).marksToClose(number));
        int scoring = open.isEmpty() ? 0 : dart.times() - closing;
        List<Slate> after = new ArrayList<>(slates);
        after.set(seat, slates.get(seat).marked(number, closing, scoring));
        for (int receiver : cutthroat ? open : List.of(seat)) {
            after.set(receiver, after.get(receiver).plus(scoring * number));
        }
        return after;
    }

    /** Every seat is asked, since in cut-throat one player's dart can leave another with the fewest points. */
    private List<Integer> winnersOf(List<Slate> after) {
        return IntStream.range(0, seats())
                .filter(seat -> after.get(seat).hasClosedAll()
                        && after.stream().noneMatch(other -> leads(other, after.get(seat))))
                .boxed()
                .toList();
    }

    private boolean leads(Slate one, Slate other) {
        return cutthroat ? one.points() < other.points() : one.points() > other.points();
    }

    @Override
    public int seats() {
        return slates.size();
    }

    @Override
    public int up() {
        return thrown.size() / Dart.IN_A_VISIT % seats();
    }

    @Override
    public OptionalInt next() {
        return winners.isEmpty() ? OptionalInt.of(up()) : OptionalInt.empty();
    }

    @Override
    public int score(int seat) {
        return slates.get(seat).points();
    }

    @Override
    public CricketSheet sheet(int seat) {
        Slate slate = slates.get(seat);
        Map<String, Integer> marks = new LinkedHashMap<>();
        Cricket.NUMBERS.forEach(number -> marks.put(String.valueOf(number), slate.marksOn(number)));
        List<String> darts = darts(seat);
        List<List<String>> turns = new ArrayList<>();
        for (int first = 0; first < darts.size(); first += Dart.IN_A_VISIT) {
            turns.add(darts.subList(first, Math.min(first + Dart.IN_A_VISIT, darts.size())));
        }
        return new CricketSheet(marks, PerVisit.of(slate.counted(), darts.size()), darts.size(), turns);
    }

    @Override
    public Tally tally(int seat) {
        return new Tally(wins(seat), slates.get(seat).counted(), darts(seat).size());
    }

    private List<String> darts(int seat) {
        return thrown.toList().stream()
                .filter(landed -> landed.seat() == seat)
                .map(this::notation)
                .toList();
    }

    @Override
    public String notation(Move move) {
        return ((DartLanded) move).dart().notation();
    }

    @Override
    public String written(int seat) {
        return ((cutthroat ? "cutthroat=true " : "") + String.join(" ", darts(seat))).strip();
    }

    @Override
    public Optional<Phrase> outcome(Move move) {
        return after(move, Instant.EPOCH).finished()
                ? Optional.of(Phrase.of("the deciding dart", "승부를 결정하는 다트"))
                : Optional.empty();
    }

    @Override
    public Phrase place(Move move) {
        return Phrase.of(
                "round {0}, dart {1}",
                "{0}라운드 {1}번째 다트", thrown.size() / Dart.IN_A_VISIT / seats() + 1, thrown.size() % Dart.IN_A_VISIT + 1);
    }
}
