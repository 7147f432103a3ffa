package dev.scorebook.ratings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.DoubleStream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;

/** The expected figures are those that the openskill libraries give. */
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
    void aTieSharesWhatItsPlacesGive() {
        expect(
                Rating.after(
                        List.of(new Rating(30, 4), new Rating(22, 6), Rating.NEW, new Rating(27, 2)),
                        List.of(0, 1, 2, 3),
                        List.of(1, 2, 2, 4)),
                30.772996782,
                3.990513912,
                22.113114303,
                5.917058248,
                24.674241734,
                7.971792184,
                26.812706012,
                2.000461767);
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
