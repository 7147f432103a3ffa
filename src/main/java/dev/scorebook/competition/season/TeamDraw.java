package dev.scorebook.competition.season;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Deals a meet's entrants into teams that are as even as swapping two of them can make them. */
final class TeamDraw {
    private static final double NOTICEABLE = 1e-9;

    private final double[] averages;
    private final String[] tags;
    private final int[] teamOf;
    private final double[] means;
    private final int[] sizes;

    private TeamDraw(List<Member> members, int teams) {
        double usual = members.stream()
                .flatMap(member -> Stream.ofNullable(member.average()))
                .mapToInt(Integer::intValue)
                .average()
                .orElse(0);
        averages = members.stream()
                .mapToDouble(member -> member.average() == null ? usual : member.average())
                .toArray();
        tags = members.stream()
                .map(member -> Objects.requireNonNullElse(member.tag(), ""))
                .toArray(String[]::new);
        teamOf = new int[members.size()];
        means = new double[teams];
        sizes = new int[teams];
    }

    /**
     * @param order of the indexes of the members, by lot, so that equals do not always land together
     * @return each team's indexes
     */
    static List<List<Integer>> deal(List<Member> members, int teams, List<Integer> order) {
        TeamDraw draw = new TeamDraw(members, teams);
        draw.dealInTurn(order);
        draw.swapWhile(draw::bringsTwoCloser);
        draw.swapWhile(draw::narrowsTheGap);
        return IntStream.range(0, teams)
                .mapToObj(team -> IntStream.range(0, members.size())
                        .filter(index -> draw.teamOf[index] == team)
                        .boxed()
                        .toList())
                .toList();
    }

    /** One tag after another, without starting the round again, evens out both the sizes and each tag. */
    private void dealInTurn(List<Integer> order) {
        int turn = 0;
        for (int index :
                order.stream().sorted(Comparator.comparing(one -> tags[one])).toList()) {
            teamOf[index] = turn++ % sizes.length;
            sizes[teamOf[index]]++;
        }
        for (int index = 0; index < teamOf.length; index++) {
            means[teamOf[index]] += averages[index] / sizes[teamOf[index]];
        }
    }

    private void swapWhile(BiPredicate<Integer, Integer> helps) {
        for (boolean swapped = true; swapped; ) {
            swapped = false;
            for (int one = 0; one < teamOf.length; one++) {
                for (int other = one + 1; other < teamOf.length; other++) {
                    if (teamOf[one] != teamOf[other] && tags[one].equals(tags[other]) && helps.test(one, other)) {
                        means[teamOf[one]] = meanAfter(one, other);
                        means[teamOf[other]] = meanAfter(other, one);
                        int team = teamOf[one];
                        teamOf[one] = teamOf[other];
                        teamOf[other] = team;
                        swapped = true;
                    }
                }
            }
        }
    }

    /** This evens out all of the teams, where the gap alone would look only at the highest and the lowest. */
    private boolean bringsTwoCloser(int one, int other) {
        return weighted(one, meanAfter(one, other)) + weighted(other, meanAfter(other, one))
                < weighted(one, means[teamOf[one]]) + weighted(other, means[teamOf[other]]) - 1e-3;
    }

    private double weighted(int member, double mean) {
        return sizes[teamOf[member]] * mean * mean;
    }

    private boolean narrowsTheGap(int one, int other) {
        double highest = Double.NEGATIVE_INFINITY;
        double lowest = Double.POSITIVE_INFINITY;
        double newHighest = highest;
        double newLowest = lowest;
        for (int team = 0; team < means.length; team++) {
            double after = team == teamOf[one]
                    ? meanAfter(one, other)
                    : team == teamOf[other] ? meanAfter(other, one) : means[team];
            highest = Math.max(highest, means[team]);
            lowest = Math.min(lowest, means[team]);
            newHighest = Math.max(newHighest, after);
            newLowest = Math.min(newLowest, after);
        }
        return newHighest - newLowest < highest - lowest - NOTICEABLE;
    }

    private double meanAfter(int leaving, int joining) {
        return means[teamOf[leaving]] + (averages[joining] - averages[leaving]) / sizes[teamOf[leaving]];
    }
}
