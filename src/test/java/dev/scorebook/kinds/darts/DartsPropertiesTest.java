package dev.scorebook.kinds.darts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.kinds.Plays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class DartsPropertiesTest {

    @Provide
    Arbitrary<List<String>> hands() {
        return Combinators.combine(
                        Arbitraries.integers().between(0, 10),
                        Arbitraries.of("S", "D", "T"),
                        Arbitraries.of("", "*", "#"))
                .as((number, area, prize) -> number + area + prize)
                .list()
                .ofSize(3);
    }

    @Property(seed = "37", tries = 300)
    void aPlayerScoresTheSameAloneAsInCompany(
            @ForAll("hands") List<String> first, @ForAll("hands") List<String> second) {
        String inTurn = IntStream.range(0, 3)
                .mapToObj(round -> first.get(round) + second.get(round))
                .collect(Collectors.joining());
        assertThat(Plays.score("darts", 2, inTurn).scores()).containsExactly(byTheBook(first), byTheBook(second));
    }

    private static int byTheBook(List<String> hand) {
        int banked = 0;
        int previous = 0;
        for (String dart : hand) {
            int number = Integer.parseInt(dart.replaceAll("\\D", ""));
            int points = number * (dart.contains("S") ? 1 : number) * (dart.contains("T") ? number : 1);
            banked += dart.endsWith("*") ? 2 * previous : previous;
            previous = dart.endsWith("*") ? 2 * points : dart.endsWith("#") ? -points : points;
        }
        return banked + previous;
    }
}
