package dev.scorebook.kinds.x01;

import dev.scorebook.kinds.dartboard.Dart;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The easiest way to finish. Each remainder is searched when first asked for, and then kept. */
final class Checkouts {
    private static final int BEST_DART = 60;
    private static final List<Dart> DARTS = Dart.scoring();

    /** Doubles that halve again after a miss into the single come first. */
    private static final List<Integer> USUAL_DOUBLES = List.of(20, 16, 8, 12, 18, 10, 4);

    private record Position(int remaining, int darts, Out out, boolean doubleIn) {}

    private static final Map<Position, List<Dart>> KNOWN = new ConcurrentHashMap<>();

    private Checkouts() {}

    /** Empty where the remainder cannot be finished with this many darts. */
    static List<Dart> route(Format format, int remaining, int darts) {
        return remaining > BEST_DART * darts
                ? List.of()
                : KNOWN.computeIfAbsent(
                        new Position(remaining, darts, format.outRule(), format.needsDoubleIn(remaining)),
                        Checkouts::search);
    }

    private static List<Dart> search(Position position) {
        List<List<Dart>> routes = new ArrayList<>();
        for (Dart last : DARTS) {
            if (position.out().allows(last)) {
                setUp(List.of(last), position.remaining() - last.points(), position.darts() - 1, routes);
            }
        }
        return routes.stream()
                .filter(route -> !position.doubleIn() || route.get(0).times() == 2)
                .min(Comparator.comparingInt(Checkouts::difficulty)
                        .thenComparingInt(route -> -route.get(0).points()))
                .orElse(List.of());
    }

    /** Adds every way to score these points in front of the ending. */
    private static void setUp(List<Dart> ending, int points, int darts, List<List<Dart>> routes) {
        if (points == 0) {
            routes.add(List.copyOf(ending));
        } else if (points > 0 && points <= BEST_DART * darts) {
            for (Dart dart : DARTS) {
                if (darts > 1 || dart.points() == points) {
                    List<Dart> longer = new ArrayList<>(ending);
                    longer.add(0, dart);
                    setUp(longer, points - dart.points(), darts - 1, routes);
                }
            }
        }
    }

    /** The weights follow the usual charts: any double beats one more dart, but one more single beats the bull. */
    private static int difficulty(List<Dart> route) {
        int difficulty = toFinishOn(route.get(route.size() - 1));
        for (Dart dart : route.subList(0, route.size() - 1)) {
            difficulty += toSetUpWith(dart);
        }
        return difficulty;
    }

    private static int toSetUpWith(Dart dart) {
        if (dart.number() == Dart.BULL) {
            return dart.times() == 1 ? 28 : 40;
        }
        return switch (dart.times()) {
            case 1 -> 16;
            case 2 -> 34;
            default -> 20 + (22 - dart.number()) / 3;
        };
    }

    private static int toFinishOn(Dart dart) {
        if (dart.number() == Dart.BULL) {
            return dart.times() == 1 ? 12 : 22;
        }
        int rank = USUAL_DOUBLES.indexOf(dart.number());
        return switch (dart.times()) {
            case 1 -> 0;
            case 2 -> 1 + (rank >= 0 ? rank : USUAL_DOUBLES.size() + dart.number() % 2);
            default -> 10;
        };
    }
}
