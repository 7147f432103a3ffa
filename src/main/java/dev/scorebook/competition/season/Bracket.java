package dev.scorebook.competition.season;

import dev.scorebook.rules.Phrase;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which fixture of a knockout feeds which. One that a bye decides is left out, its one side going straight on. */
public final class Bracket {
    /** Where a side comes from. */
    public sealed interface Source {}

    /** @param seed from 1 */
    record Seed(int seed) implements Source {}

    public record Result(FixtureId fixture, boolean won) implements Source {}

    private record Bye() implements Source {}

    /**
     * One round of one bracket, and a column of the picture.
     *
     * @param each what its fixtures are called, before their number; null where it has only one
     * @param reach rises with how far whoever is knocked out here has come; 0 where the loser plays on
     * @param rows that each of its fixtures spans
     * @param below whether it is drawn under the main bracket
     */
    public record Stage(
            char bracket,
            int round,
            Phrase title,
            @Nullable Phrase each,
            int reach,
            int column,
            int rows,
            boolean below) {
        /** Whether those who play here are out already, and only their places are open. */
        boolean isForPlaces() {
            return bracket == THIRD_PLACE;
        }

        Phrase titleOf(int number) {
            return each == null ? title : Phrase.of("{0} {1}", "{0} {1}경기", each, number);
        }
    }

    public record Tie(FixtureId id, int round, Stage stage, List<Source> sources) {}

    /** A way out of a place in the full bracket, and the round that it is taken in. */
    record Way(Source source, int round) {}

    record Played(Way winner, Way loser) {}

    private static final char THIRD_PLACE = 'P';

    private final Map<FixtureId, Tie> ties = new LinkedHashMap<>();

    /** In order of play. */
    public List<Tie> ties() {
        return ties.values().stream()
                .sorted(Comparator.comparingInt(Tie::round)
                        .thenComparing(tie -> !tie.stage().isForPlaces()))
                .toList();
    }

    public Tie tie(FixtureId fixture) {
        return Objects.requireNonNull(ties.get(fixture));
    }

    /** Those that a fixture's winner and loser go to, in order of play. */
    List<Tie> fedBy(FixtureId fixture) {
        return ties.values().stream()
                .filter(tie -> tie.sources().stream()
                        .anyMatch(source -> source instanceof Result result
                                && result.fixture().equals(fixture)))
                .sorted(Comparator.comparingInt(Tie::round))
                .toList();
    }

    /** Between those who lose the fixtures that feed the final, if there are two. */
    void playForThird() {
        Tie last = ties().get(ties.size() - 1);
        List<Way> losers = last.sources().stream()
                .flatMap(source -> source instanceof Result semi
                        ? Stream.of(new Way(new Result(semi.fixture(), false), last.round() - 1))
                        : Stream.empty())
                .toList();
        if (losers.size() == 2) {
            Phrase title = Phrase.of("Third place", "3위 결정전");
            Stage below = new Stage(
                    THIRD_PLACE,
                    1,
                    title,
                    null,
                    last.stage().reach() - 1,
                    last.stage().column(),
                    1,
                    true);
            play(below, 1, losers.get(0), losers.get(1));
        }
    }

    int rounds() {
        return ties.values().stream().mapToInt(Tie::round).max().orElse(0);
    }

    /** How far someone has come who goes no further. From a round that puts nobody out, it is the one that they would drop to. */
    int reachOfLoser(FixtureId fixture) {
        int reach = tie(fixture).stage().reach();
        return fedBy(fixture).stream()
                .filter(fed -> reach == 0 && fed.sources().contains(new Result(fixture, false)))
                .findFirst()
                .map(fed -> fed.stage().reach())
                .orElse(reach);
    }

    /** One that nobody has is a bye. */
    static Way seed(int seed, int entrants) {
        return new Way(seed > entrants ? new Bye() : new Seed(seed), 0);
    }

    static List<Way> winners(List<Played> played) {
        return played.stream().map(Played::winner).toList();
    }

    List<Played> neighbours(Stage stage, List<Way> ways) {
        return IntStream.range(0, ways.size() / 2)
                .mapToObj(pair -> play(stage, pair + 1, ways.get(2 * pair), ways.get(2 * pair + 1)))
                .toList();
    }

    Played play(Stage stage, int number, Way first, Way second) {
        int round = Math.max(first.round(), second.round()) + 1;
        if (first.source() instanceof Bye || second.source() instanceof Bye) {
            return new Played(
                    new Way((first.source() instanceof Bye ? second : first).source(), round),
                    new Way(new Bye(), round));
        }
        FixtureId id = new FixtureId.InBracket(stage.bracket(), stage.round(), number);
        ties.put(id, new Tie(id, round, stage, List.of(first.source(), second.source())));
        return new Played(new Way(new Result(id, true), round), new Way(new Result(id, false), round));
    }
}
