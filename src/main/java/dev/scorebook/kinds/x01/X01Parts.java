package dev.scorebook.kinds.x01;

import dev.scorebook.kinds.dartboard.Dart;
import dev.scorebook.kinds.dartboard.Match;
import dev.scorebook.rules.Play;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Divides a player's finished match by each of {@link X01Questions#DIMENSIONS}. */
final class X01Parts {
    /** Beds are numbered by ring, singles first, and a miss comes last. */
    private static final int RING = 100;

    private static final int MISSED = 4 * RING;

    public record Tries(int checkouts, int checkoutDarts, int keptDarts) {
        Tries plus(Tries more) {
            return new Tries(
                    checkouts + more.checkouts, checkoutDarts + more.checkoutDarts, keptDarts + more.keptDarts);
        }
    }

    public record Hits(int darts) {}

    private X01Parts() {}

    static Map<Integer, X01Tally> byVisit(Play play, int seat) {
        return tallies((X01Game) play, seat, visit -> visit.start().number());
    }

    static Map<Integer, X01Tally> byThrow(Play play, int seat) {
        X01Game game = (X01Game) play;
        Map<Integer, Integer> openers = new HashMap<>();
        game.past()
                .toList()
                .forEach(visit ->
                        openers.putIfAbsent(visit.start().leg(), visit.start().seat()));
        return tallies(
                game,
                seat,
                visit -> game.side(Objects.requireNonNull(
                                        openers.get(visit.start().leg())))
                                == game.side(seat)
                        ? 0
                        : 1);
    }

    /** The match's win or loss goes with its last leg, also where no dart of that leg is known. */
    static Map<Integer, X01Tally> byDecider(Play play, int seat) {
        X01Game game = (X01Game) play;
        List<Integer> keys = new ArrayList<>();
        Match match = Match.between(game.seats(), game.match().format());
        for (List<Integer> winners : game.match().legWinners().toList()) {
            keys.add(isDecider(match) ? 1 : 0);
            match = match.legWonBy(winners);
        }
        int last = keys.get(keys.size() - 1);
        Map<Integer, List<Visit>> visits =
                divided(game, seat, visit -> keys.get(visit.start().leg() - 1));
        visits.putIfAbsent(last, List.of());
        Map<Integer, X01Tally> parts = new TreeMap<>();
        visits.forEach((key, some) -> parts.put(
                key, X01Tally.of(game.format(), some, key == last ? Integer.valueOf(game.wins(seat)) : null)));
        return parts;
    }

    private static boolean isDecider(Match before) {
        return IntStream.range(0, before.sides())
                .mapToObj(List::of)
                .allMatch(side -> before.legWonBy(side).won().equals(side));
    }

    /** By the double's number. It counts the same darts as the checkout rate does. */
    static Map<Integer, Tries> byDouble(Play play, int seat) {
        X01Game game = (X01Game) play;
        Map<Integer, Tries> parts = new TreeMap<>();
        if (game.format().outRule() != Out.DOUBLE) {
            return parts;
        }
        for (Visit visit : X01Tally.dartByDart(game.visits(seat))) {
            Visit before = Visit.from(visit.start());
            for (Dart dart : visit.thrown().toList()) {
                Visit after = before.with(dart, game.format());
                if (after.atAFinish() > before.atAFinish()) {
                    parts.merge(before.remaining() / 2, new Tries(after.checkedOut() ? 1 : 0, 1, 1), Tries::plus);
                }
                before = after;
            }
        }
        return parts;
    }

    static Map<Integer, Hits> byBed(Play play, int seat) {
        Map<Integer, Hits> parts = new TreeMap<>();
        for (Visit visit : ((X01Game) play).visits(seat)) {
            for (Dart dart : visit.thrown().toList()) {
                parts.merge(
                        dart.equals(Dart.MISS) ? MISSED : dart.times() * RING + dart.number(),
                        new Hits(1),
                        (some, one) -> new Hits(some.darts + 1));
            }
        }
        return parts;
    }

    static Dart bed(int number) {
        return number == MISSED ? Dart.MISS : new Dart(number % RING, number / RING);
    }

    private static Map<Integer, X01Tally> tallies(X01Game game, int seat, ToIntFunction<Visit> key) {
        Map<Integer, X01Tally> parts = new TreeMap<>();
        divided(game, seat, key).forEach((number, some) -> parts.put(number, X01Tally.of(game.format(), some, null)));
        return parts;
    }

    private static Map<Integer, List<Visit>> divided(X01Game game, int seat, ToIntFunction<Visit> key) {
        Map<Integer, List<Visit>> visits = new TreeMap<>();
        for (Visit visit : game.visits(seat)) {
            visits.computeIfAbsent(key.applyAsInt(visit), first -> new ArrayList<>())
                    .add(visit);
        }
        return visits;
    }
}
