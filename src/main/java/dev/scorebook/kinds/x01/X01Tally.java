package dev.scorebook.kinds.x01;

import java.util.Collection;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * @param wins null for a part of a match that does not end it
 * @param bestLeg the fewest darts in a leg that this player finished, in singles
 * @param checkouts like {@code checkoutDarts}, only of legs in which all of this player's darts are known
 * @param checkoutDarts those thrown when one dart could have won the leg
 * @param keptDarts all that were thrown in those legs
 */
public record X01Tally(
        int start,
        @Nullable Integer wins,
        int points,
        int darts,
        int first9Points,
        int first9Darts,
        @Nullable Integer highestCheckout,
        @Nullable Integer bestLeg,
        int checkouts,
        int checkoutDarts,
        int visits100,
        int visits140,
        int visits180,
        int keptDarts) {
    private static final int VISITS_IN_FIRST_NINE = 3;

    static X01Tally of(Format format, List<Visit> visits, @Nullable Integer wins) {

        List<Visit> firstNine = visits.stream()
                .filter(visit -> visit.start().number() <= VISITS_IN_FIRST_NINE)
                .toList();
        List<Visit> dartByDart = dartByDart(visits);
        return new X01Tally(
                format.start(),
                wins,
                sum(visits, Visit::points),
                sum(visits, Visit::darts),
                sum(firstNine, Visit::points),
                sum(firstNine, Visit::darts),
                visits.stream()
                        .filter(Visit::checkedOut)
                        .map(Visit::points)
                        .max(Integer::compare)
                        .orElse(null),
                legs(visits).stream()
                        .filter(leg -> format.sides() == null
                                && leg.get(leg.size() - 1).checkedOut())
                        .map(leg -> sum(leg, Visit::darts))
                        .min(Integer::compare)
                        .orElse(null),
                sum(dartByDart, visit -> visit.checkedOut() ? 1 : 0),
                sum(dartByDart, Visit::atAFinish),
                scoring(visits, 100, 139),
                scoring(visits, 140, 179),
                scoring(visits, 180, 180),
                sum(dartByDart, Visit::darts));
    }

    /** Those of the legs in which all of the player's darts are known. */
    static List<Visit> dartByDart(List<Visit> visits) {
        return legs(visits).stream()
                .filter(leg -> leg.stream().noneMatch(Visit::whole))
                .flatMap(List::stream)
                .toList();
    }

    private static Collection<List<Visit>> legs(List<Visit> visits) {
        return visits.stream()
                .collect(Collectors.groupingBy(visit -> visit.start().leg()))
                .values();
    }

    private static int scoring(List<Visit> visits, int least, int most) {
        return sum(visits, visit -> visit.points() >= least && visit.points() <= most ? 1 : 0);
    }

    private static int sum(List<Visit> visits, ToIntFunction<Visit> counted) {
        return visits.stream().mapToInt(counted).sum();
    }
}
