package dev.scorebook.query.ratings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;

/** The expected figures are those that the openskill libraries give. Those for ties were worked out by listing every rotation. */
class RatingTest {
    @Test
    void anUpsetMovesTheUnsurePlayerMost() {
        expect(
                Rating.after(List.of(new Rating(30, 4), new Rating(22, 6)), List.of(0, 1), List.of(2, 1)),
                28.792675213,
                3.967581133,
                24.715826039,
                5.830433793);
    }

    @Test
    void eachTieIsTheMeanOfItsRotations() {
        expect(
                Rating.after(
                        List.of(
                                new Rating(30, 4),
                                new Rating(22, 6),
                                Rating.NEW,
                                new Rating(27, 2),
                                new Rating(18, 5),
                                new Rating(33, 7)),
                        List.of(0, 1, 2, 3, 4, 5),
                        List.of(1, 3, 1, 3, 3, 6)),
                30.621362815,
                3.994729985,
                22.474321977,
                5.925892151,
                27.994772136,
                8.238911281,
                26.999879828,
                2.000628629,
                18.541449259,
                4.970264353,
                27.279234676,
                6.746199432);
    }

    @Test
    void noNewcomerGainsMoreThanThoseWhoTiedAhead() {
        List<Integer> sides = IntStream.range(0, 16).boxed().toList();
        for (int tied = 2; tied <= 8; tied++) {
            int each = tied;
            List<Integer> firstTied =
                    sides.stream().map(side -> side < each ? 0 : side).toList();
            List<Integer> allTied = sides.stream().map(side -> side / each).toList();
            for (List<Integer> places : List.of(firstTied, allTied)) {
                assertThat(Rating.after(Collections.nCopies(16, Rating.NEW), sides, places).stream()
                                .map(Rating::value)
                                .toList())
                        .isSortedAccordingTo(Comparator.reverseOrder());
            }
        }
    }

    @Test
    void partnersShareByHowUnsureEachIs() {
        expect(
                Rating.after(
                        List.of(new Rating(30, 4), Rating.NEW, new Rating(20, 7), new Rating(26, 3)),
                        List.of(0, 1, 0, 1),
                        List.of(2, 1, 2, 1)),
                29.422888415,
                3.973678314,
                27.503988270,
                8.060231569,
                18.233112166,
                6.853798239,
                26.324734805,
                2.988566268);
    }

    @Test
    void aNewcomerHasAThousand() {
        assertThat(Rating.NEW.value()).isEqualTo(1000);
    }

    private static void expect(List<Rating> ratings, double... figures) {
        assertThat(ratings.stream()
                        .flatMapToDouble(rating -> DoubleStream.of(rating.mu(), rating.sigma()))
                        .toArray())
                .containsExactly(figures, Offset.offset(1e-8));
    }
}
