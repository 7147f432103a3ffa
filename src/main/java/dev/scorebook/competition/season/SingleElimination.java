package dev.scorebook.competition.season;

import dev.scorebook.rules.Phrase;
import java.util.List;
import java.util.stream.Stream;

/** One loss puts an entrant out. */
record SingleElimination() implements Elimination {
    @Override
    public String id() {
        return "single";
    }

    @Override
    public Phrase title() {
        return Phrase.of("Single", "한 번 지면 탈락");
    }

    @Override
    public boolean hasSemiFinals() {
        return true;
    }

    @Override
    public List<Integer> seedsFromTheTop(int entrants) {
        return order(entrants);
    }

    @Override
    public void lay(Bracket bracket, int entrants) {
        List<Bracket.Way> left = seeded(entrants);
        for (int round = 1; left.size() > 1; round++) {
            left = Bracket.winners(
                    bracket.neighbours(stage(round, left.size(), Phrase.of("Final", "결승"), round), left));
        }
    }

    /** A round of the winners' bracket, with this many left in it. */
    static Bracket.Stage stage(int round, int left, Phrase last, int reach) {
        Phrase title = switch (left) {
            case 2 -> last;
            case 4 -> Phrase.of("Semi-finals", "4강");
            case 8 -> Phrase.of("Quarter-finals", "8강");
            default -> Phrase.of("Last {0}", "{0}강", left);
        };
        Phrase each = switch (left) {
            case 2 -> null;
            case 4 -> Phrase.of("Semi-final", "4강");
            case 8 -> Phrase.of("Quarter-final", "8강");
            default -> Phrase.of("Last {0}, match", "{0}강", left);
        };
        return new Bracket.Stage('W', round, title, each, reach, round - 1, 1 << (round - 1), false);
    }

    /** 1, 8, 4, 5, 2, 7, 3, 6: the best seeds meet as late as they can. Byes pad the field to a power of two. */
    static List<Integer> order(int entrants) {
        List<Integer> seeds = List.of(1);
        while (seeds.size() < entrants) {
            int length = 2 * seeds.size();
            seeds = seeds.stream()
                    .flatMap(seed -> Stream.of(seed, length + 1 - seed))
                    .toList();
        }
        return seeds;
    }

    static List<Bracket.Way> seeded(int entrants) {
        return order(entrants).stream()
                .map(seed -> Bracket.seed(seed, entrants))
                .toList();
    }
}
