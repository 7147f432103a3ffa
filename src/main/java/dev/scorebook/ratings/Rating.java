package dev.scorebook.ratings;

import java.util.Collection;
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
        return IntStream.range(0, before.size())
                .mapToObj(seat ->
                        before.get(seat).after(Objects.requireNonNull(playing.get(sides.get(seat))), all, spread))
                .toList();
    }

    /** The places are given out from the top. For each, the side's chance of taking it is set against whether it did. */
    private Rating after(Side own, Collection<Side> all, double spread) {
        double surprise = 0;
        double learnt = 0;
        for (Side taker : all) {
            if (taker.place <= own.place) {
                double field = 0;
                int tied = 0;
                for (Side side : all) {
                    field += side.place >= taker.place ? side.strength : 0;
                    tied += side.place == taker.place ? 1 : 0;
                }
                double chance = own.strength / field;
                surprise += ((taker.equals(own) ? 1 : 0) - chance) / tied;
                learnt += chance * (1 - chance) / tied;
            }
        }
        double narrowing = variance() * Math.sqrt(own.variance) / (spread * spread * spread) * learnt;
        return new Rating(mu + variance() / spread * surprise, Math.sqrt(variance() * Math.max(1 - narrowing, KAPPA)));
    }

    /** Skill drifts between games. */
    private double variance() {
        return sigma * sigma + TAU * TAU;
    }
}
