package dev.scorebook.web;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.game.GameView;
import dev.scorebook.game.Scorecard;
import dev.scorebook.rules.Figures;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Stat;
import dev.scorebook.rules.Timeline;
import dev.scorebook.store.Json;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A finished game as its players would tell it. */
public record Result(Scorecard card, GameView game, Highlights highlights, List<Phrase> honours) {
    /** @param seat its first */
    public record Side(int seat, String name, int figure, boolean won) {}

    /** @param values by seat; null where the game does not tell */
    public record Comparison(Stat stat, List<@Nullable BigDecimal> values) {
        public String figure(int seat) {
            return Figures.of(values.get(seat), stat.formula() == Stat.Formula.RATE);
        }

        /** Whether nobody did as well. */
        public boolean leads(int seat) {
            BigDecimal own = values.get(seat);
            int better = stat.formula() == Stat.Formula.LOWEST ? -1 : 1;
            return own != null
                    && own.signum() > 0
                    && values.stream()
                                    .filter(other -> other != null && other.compareTo(own) * better >= 0)
                                    .count()
                            == 1;
        }
    }

    /** @param move the number of its last, in the replay */
    public record Leg(
            String standing, String winner, @Nullable Phrase how, int move) {}

    /** The winners first. */
    public List<Side> sides() {
        boolean onPoints = card.table().setup().oneLegOnPoints();
        return IntStream.range(0, sideCount())
                .mapToObj(seat -> new Side(
                        seat,
                        nameOf(seat),
                        card.play().result(seat),
                        sideCount() > 1 && game.winners().contains(seat)))
                // Where the board is closed to win, points do not rank the rest.
                .sorted(Comparator.comparing((Side side) -> !side.won())
                        .thenComparing(side -> onPoints ? 0 : -side.figure()))
                .toList();
    }

    public Phrase headline() {
        List<Side> sides = sides();
        Side first = sides.get(0);
        if (sides.size() == 1) {
            return isOnPoints()
                    ? Phrase.of("{0} scores {1}", "{0} {1}점", first.name(), first.figure())
                    : Phrase.of("{0} finishes", "{0} 완주", first.name());
        }
        String score = first.figure() + "–" + sides.get(1).figure();
        if (Words.isTie(game)) {
            return sides.size() == 2
                    ? Phrase.of("A tie, {0}", "{0} 무승부", score)
                    : Phrase.of("A tie for first", "공동 1위");
        }
        String wins = game.sides().isPresent() ? "{0} win" : "{0} wins";
        return sides.size() == 2 && !card.table().setup().oneLegOnPoints()
                ? Phrase.of(wins + " {1}", "{0} {1} 승리", first.name(), score)
                : Phrase.of(wins, "{0} 승리", first.name());
    }

    /** Whether the result is the score itself, and no count of legs. */
    public boolean isOnPoints() {
        return game.results().equals(game.scores());
    }

    /** Without those that would show nothing but dashes and noughts. */
    public List<Comparison> comparisons() {
        List<JsonNode> tallies = IntStream.range(0, game.seats().size())
                .<JsonNode>mapToObj(
                        seat -> Json.mapper().valueToTree(card.play().tally(seat)))
                .toList();
        return highlights.stats().stream()
                .flatMap(name ->
                        card.rules().stats().stream().filter(stat -> stat.name().equals(name)))
                .map(stat -> new Comparison(
                        stat,
                        tallies.stream()
                                .<@Nullable BigDecimal>map(tally -> valueOf(stat, tally))
                                .toList()))
                .filter(one -> one.values().stream().filter(Objects::nonNull).anyMatch(value -> value.signum() > 0))
                .toList();
    }

    /** Empty for a game of one leg. */
    public List<Leg> legs() {
        List<Leg> legs = new ArrayList<>();
        List<Timeline.Step> moves = card.timeline().moves();
        List<Integer> order = sides().stream().map(Side::seat).toList();
        for (int move = 1; move <= moves.size(); move++) {
            Play after = moves.get(move - 1).after();
            for (int seat : order) {
                if (after.legsWon(seat) > moves.get(move - 1).before().legsWon(seat)) {
                    String standing = order.size() == 2
                            ? order.stream()
                                    .map(side -> String.valueOf(after.legsWon(side)))
                                    .collect(Collectors.joining("–"))
                            : String.valueOf(legs.size() + 1);
                    Phrase how = legs.size() < highlights.legs().size()
                            ? highlights.legs().get(legs.size())
                            : null;
                    legs.add(new Leg(standing, nameOf(seat), how, move));
                }
            }
        }
        return legs.size() > 1 ? legs : List.of();
    }

    private int sideCount() {
        return game.sides().orElse(game.seats().size());
    }

    private String nameOf(int side) {
        return Words.side(Words.bySeat(game), side, sideCount());
    }

    private static @Nullable BigDecimal valueOf(Stat stat, JsonNode tally) {
        JsonNode value = tally.path(stat.field());
        if (!value.isNumber()) {
            return null;
        }
        long per = stat.per() == null ? 1 : tally.path(stat.per()).asLong();
        return per == 0
                ? null
                : BigDecimal.valueOf(value.asLong() * stat.factor())
                        .divide(BigDecimal.valueOf(per), stat.per() == null ? 0 : 6, RoundingMode.HALF_UP);
    }
}
