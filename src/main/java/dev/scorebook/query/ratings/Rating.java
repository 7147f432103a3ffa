package dev.scorebook.query.ratings;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** What is known of a player's skill: a mean, and how unsure it is. The model is Weng and Lin's Plackett-Luce (JMLR 12, 2011). */
public record Rating(double mu, double sigma) {
    static final Rating NEW = new Rating(25, 25.0 / 3);

    private static final double BETA = 25.0 / 6;
    private static final double KAPPA = 0.0001;
    private static final double TAU = 25.0 / 300;

    private static final class Side {
        double mu;
        double variance;
        int place;
        double strength;
        double surprise;
        double learnt;
    }

    /** The skill that the player has at least, on a scale where a newcomer has 1000. */
    int value() {
        return (int) Math.round(1000 + 40 * (mu - 3 * sigma));
    }

    /**
     * Each seat's rating after a game. StrictMath makes every node and every rebuild agree to the last bit.
     *
     * @param sides each seat's, from 0
     * @param places each seat's; the lower is the better
     */
    static List<Rating> after(List<Rating> before, List<Integer> sides, List<Integer> places) {
        Map<Integer, Side> playing = new TreeMap<>();
        for (int seat = 0; seat < before.size(); seat++) {
            Side side = playing.computeIfAbsent(sides.get(seat), first -> new Side());
            side.mu += before.get(seat).mu;
            side.variance += before.get(seat).variance();
            side.place = places.get(seat);
        }
        Collection<Side> all = playing.values();
        double spread = Math.sqrt(
                all.stream().mapToDouble(side -> side.variance + BETA * BETA).sum());
        all.forEach(side -> side.strength = StrictMath.exp(side.mu / spread));
        for (Side side : all) {
            List<Side> tie =
                    all.stream().filter(other -> other.place == side.place).toList();
            List<Side> behind =
                    all.stream().filter(other -> other.place > side.place).toList();
            givePlaces(tie, tie.indexOf(side), behind);
        }
        return IntStream.range(0, before.size())
                .mapToObj(seat -> before.get(seat).after(Objects.requireNonNull(playing.get(sides.get(seat))), spread))
                .toList();
    }

    /**
     * Gives out a tie's places from the top, in one rotation of its order. For each place, every side still in the field
     * has its chance of taking it set against whether it did.
     *
     * <p>The paper's own rule for ties lets a side gain more than those who tied ahead of it, so the mean over the rotations
     * is taken instead. The field for a place does not depend on how other ties are broken, so each is averaged alone.
     */
    private static void givePlaces(List<Side> tie, int first, List<Side> behind) {
        List<Side> order = new ArrayList<>(tie);
        Collections.rotate(order, -first);
        order.addAll(behind);
        for (int place = 0; place < tie.size(); place++) {
            List<Side> field = order.subList(place, order.size());
            double strength = field.stream().mapToDouble(side -> side.strength).sum();
            order.get(place).surprise += 1.0 / tie.size();
            for (Side side : field) {
                double chance = side.strength / strength;
                side.surprise -= chance / tie.size();
                side.learnt += chance * (1 - chance) / tie.size();
            }
        }
    }

    private Rating after(Side own, double spread) {
        double narrowing = variance() * Math.sqrt(own.variance) / (spread * spread * spread) * own.learnt;
        return new Rating(
                mu + variance() / spread * own.surprise, Math.sqrt(variance() * Math.max(1 - narrowing, KAPPA)));
    }

    /** Skill drifts between games. */
    private double variance() {
        return sigma * sigma + TAU * TAU;
    }
}
