package dev.scorebook.kinds.bowling;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.kinds.Plays;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class BowlingPropertiesTest {

    /** Twelve racks, each as the pins of its first and second ball. A game uses as many as it needs. */
    @Provide
    Arbitrary<List<List<Integer>>> racks() {
        Arbitrary<Integer> first =
                Arbitraries.oneOf(Arbitraries.just(10), Arbitraries.integers().between(0, 10));
        return first.flatMap(pins -> pins == 10
                        ? Arbitraries.just(List.of(10))
                        : Arbitraries.integers().between(0, 10 - pins).map(second -> List.of(pins, second)))
                .list()
                .ofSize(12);
    }

    @Property(seed = "147", tries = 500)
    void theScoreIsTheRuleBooks(@ForAll("racks") List<List<Integer>> racks) {
        Play game = Plays.score(Table.of("bowling", Map.of("strikes", "plain"), 1), list(balls(racks)));
        BowlingSheet sheet = (BowlingSheet) game.sheet(0);
        assertThat(game.finished()).isTrue();
        assertThat(List.of(game.score(0), sheet.max(), sheet.frames().get(9).total()))
                .containsOnly(byTheBook(racks));
    }

    @Property(seed = "300", tries = 500)
    void marksAndPaddedListsReadAsTheSameGame(@ForAll("racks") List<List<Integer>> racks) {
        Play plain = Plays.score(Table.of("bowling", Map.of("strikes", "plain"), 1), list(balls(racks)));
        String marks = ((BowlingSheet) plain.sheet(0))
                .frames().stream().map(frame -> String.join("", frame.marks())).collect(Collectors.joining(" "));
        List<Integer> padded = new ArrayList<>();
        racks.subList(0, 10).forEach(rack -> padded.addAll(rack.size() == 1 ? List.of(10, 0) : rack));
        padded.addAll(bonusBalls(racks));
        padded.addAll(Collections.nCopies(22 - padded.size(), 0));
        assertThat(Plays.score("bowling", 1, marks).sheet(0)).isEqualTo(plain.sheet(0));
        assertThat(Plays.score(Table.of("bowling", Map.of("strikes", "padded"), 1), list(padded))
                        .sheet(0))
                .isEqualTo(plain.sheet(0));
    }

    @Property(seed = "90", tries = 200)
    void theScoreNeverFallsAndTheBestPossibleNeverRises(@ForAll("racks") List<List<Integer>> racks) {
        Play game = Table.of("bowling", Map.of(), 1).begin(Plays.START);
        for (int pins : balls(racks)) {
            Play after = game.after(new BallRolled(0, pins, false, false), Plays.START);
            assertThat(((BowlingSheet) after.sheet(0)).max())
                    .isBetween(after.score(0), ((BowlingSheet) game.sheet(0)).max());
            assertThat(after.score(0)).isGreaterThanOrEqualTo(game.score(0));
            game = after;
        }
    }

    private static int byTheBook(List<List<Integer>> racks) {
        int score = 0;
        for (int frame = 0; frame < 10; frame++) {
            List<Integer> ahead =
                    racks.subList(frame, 12).stream().flatMap(List::stream).toList();
            int two = ahead.get(0) + ahead.get(1);
            score += two >= 10 ? two + ahead.get(2) : two;
        }
        return score;
    }

    private static List<Integer> balls(List<List<Integer>> racks) {
        return Stream.concat(racks.subList(0, 10).stream().flatMap(List::stream), bonusBalls(racks).stream())
                .toList();
    }

    private static List<Integer> bonusBalls(List<List<Integer>> racks) {
        List<Integer> tenth = racks.get(9);
        int earned = tenth.stream().mapToInt(Integer::intValue).sum() < 10 ? 0 : 3 - tenth.size();
        return racks.subList(10, 12).stream()
                .flatMap(List::stream)
                .limit(earned)
                .toList();
    }

    private static String list(List<Integer> balls) {
        return balls.stream().map(String::valueOf).collect(Collectors.joining(","));
    }
}
