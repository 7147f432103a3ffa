package dev.scorebook.competition.season;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The shape of a knockout: which fixture feeds which. The field is padded to a power of two, and a fixture that a bye
 * decides is left out, its one side going straight on.
 */
public final class Bracket {
    static final String FINAL = "G1.1";

    /** Played only once the losers' champion has won the final. */
    static final String RESET = "G2.1";

    /** Where a side comes from. */
    public sealed interface Source {}

    /** @param seed from 1 */
    public record Seed(int seed) implements Source {}

    public record Result(String fixture, boolean won) implements Source {}

    private record Bye() implements Source {}

    /** @param stage rises with how far whoever is knocked out here has come; 0 where the loser plays on */
    public record Tie(String id, int round, int stage, List<Source> sources) {}

    /** A way out of a place in the full bracket, and the round that it is taken in. */
    private record Way(Source source, int round) {}

    private record Played(Way winner, Way loser) {}

    private final List<Tie> ties = new ArrayList<>();

    Bracket(int entrants, boolean twoLives) {
        List<Way> winners = seeding(entrants).stream()
                .map(seed -> new Way(seed > entrants ? new Bye() : new Seed(seed), 0))
                .toList();
        int field = winners.size();
        List<Way> survivors = List.of();
        for (int round = 1; winners.size() > 1; round++) {
            List<Played> played = neighbours("W" + round, twoLives ? 0 : round, winners);
            winners = played.stream().map(Played::winner).toList();
            if (twoLives) {
                survivors =
                        dropIn(round, field, played.stream().map(Played::loser).toList(), survivors);
            }
        }
        if (twoLives) {
            Played first = play(FINAL, field, winners.get(0), survivors.get(0));
            play(RESET, field + 1, first.loser(), first.winner());
        }
        ties.sort(Comparator.comparingInt(Tie::round));
    }

    /** In order of play. */
    public List<Tie> ties() {
        return ties;
    }

    /** Those that a fixture's winner and loser go to. */
    List<Tie> fedBy(String fixture) {
        return ties.stream()
                .filter(tie -> tie.sources().stream()
                        .anyMatch(source -> source instanceof Result result
                                && result.fixture().equals(fixture)))
                .toList();
    }

    /** 1, 8, 4, 5, 2, 7, 3, 6: the best seeds meet as late as they can. */
    private static List<Integer> seeding(int entrants) {
        List<Integer> seeds = List.of(1);
        while (seeds.size() < entrants) {
            int length = 2 * seeds.size();
            seeds = seeds.stream()
                    .flatMap(seed -> Stream.of(seed, length + 1 - seed))
                    .toList();
        }
        return seeds;
    }

    /** The losers' bracket takes in the losers of one round of the winners', and gives those who are left. */
    private List<Way> dropIn(int round, int field, List<Way> losers, List<Way> survivors) {
        if (round == 1) {
            return neighbours("L1", 1, losers).stream().map(Played::winner).toList();
        }
        int even = 2 * round - 2;
        List<Way> left = IntStream.range(0, losers.size())
                .mapToObj(place -> play(
                                "L" + even + "." + (place + 1),
                                even,
                                losers.get(dropsTo(place, losers.size(), round, field)),
                                survivors.get(place))
                        .winner())
                .toList();
        return left.size() == 1
                ? left
                : neighbours("L" + (even + 1), even + 1, left).stream()
                        .map(Played::winner)
                        .toList();
    }

    /** Which loser takes a place. The order differs from round to round, which puts off rematches. */
    private static int dropsTo(int place, int losers, int round, int field) {
        int reversed = losers - 1;
        int halvesSwapped = losers / 2;
        int withinHalves = Math.max(0, losers / 2 - 1);
        List<Integer> flips =
                field == 16 ? List.of(withinHalves, reversed) : List.of(reversed, halvesSwapped, withinHalves, 0);
        return place ^ flips.get((round - 2) % flips.size());
    }

    private List<Played> neighbours(String round, int stage, List<Way> ways) {
        return IntStream.range(0, ways.size() / 2)
                .mapToObj(pair -> play(round + "." + (pair + 1), stage, ways.get(2 * pair), ways.get(2 * pair + 1)))
                .toList();
    }

    private Played play(String id, int stage, Way first, Way second) {
        int round = Math.max(first.round(), second.round()) + 1;
        if (first.source() instanceof Bye || second.source() instanceof Bye) {
            return new Played(
                    new Way((first.source() instanceof Bye ? second : first).source(), round),
                    new Way(new Bye(), round));
        }
        ties.add(new Tie(id, round, stage, List.of(first.source(), second.source())));
        return new Played(new Way(new Result(id, true), round), new Way(new Result(id, false), round));
    }
}
