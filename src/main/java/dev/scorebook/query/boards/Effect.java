package dev.scorebook.query.boards;

import dev.scorebook.club.players.Player;
import dev.scorebook.rules.Figures;
import dev.scorebook.rules.Language;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Stat;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How a ruling would move one player on one board.
 *
 * @param before null where they are not on it, and likewise {@code after}
 * @param text the same in words
 */
public record Effect(
        String board,
        Player.Tag player,
        @Nullable Spot before,
        @Nullable Spot after,
        String text) {
    public record Spot(int rank, BigDecimal value) {
        private Phrase place() {
            int units = rank % 100 / 10 == 1 ? 0 : rank % 10;
            return Phrase.of(
                    "{0}{1}",
                    "{0}위",
                    rank,
                    units >= 1 && units <= 3 ? List.of("st", "nd", "rd").get(units - 1) : "th");
        }
    }

    /** Empty where nothing changes. */
    static Optional<Effect> of(
            Boards.Entry entry, Player.Tag player, @Nullable Spot before, @Nullable Spot after, Language language) {
        return words(entry, player.name(), before, after)
                .map(text -> new Effect(entry.board().id(), player, before, after, text.in(language)));
    }

    private static Optional<Phrase> words(
            Boards.Entry entry, String name, @Nullable Spot before, @Nullable Spot after) {
        // The game is known, so "Bowling: high game" is just "high game".
        Phrase title = entry.board().title();
        Phrase board = new Phrase(
                title.en()
                        .replaceFirst(
                                entry.builtIn()
                                        ? "^[^:]*: "
                                        : "^"
                                                + Pattern.quote(
                                                        entry.rules().title().en() + ": "),
                                ""),
                title.ko());
        Function<Spot, String> figure =
                spot -> Figures.of(spot.value(), entry.board().stat().formula() == Stat.Formula.RATE);
        if (before == null) {
            return Optional.ofNullable(after)
                    .map(spot -> Phrase.of(
                            "{0} comes in {1} in {2}, with {3}",
                            "{0} 선수가 {2} {1}에 오릅니다 ({3})", name, spot.place(), board, figure.apply(spot)));
        }
        if (after == null) {
            return Optional.of(
                    Phrase.of("{0} drops out of {2}, from {1}", "{0} 선수가 {2} {1}에서 빠집니다", name, before.place(), board));
        }
        String values = before.value().compareTo(after.value()) == 0
                ? ""
                : " (" + figure.apply(before) + " → " + figure.apply(after) + ")";
        if (before.rank() == after.rank()) {
            return values.isEmpty()
                    ? Optional.empty()
                    : Optional.of(Phrase.of(
                            "{0} stays {1} in {2}{3}",
                            "{0} 선수는 {2} {1} 그대로입니다{3}", name, before.place(), board, values));
        }
        return Optional.of(Phrase.of(
                "{0} {4} from {1} to {2} in {3}{5}",
                "{0} 선수가 {3} {1}에서 {2}로 {4}{5}",
                name,
                before.place(),
                after.place(),
                board,
                after.rank() < before.rank() ? Phrase.of("rises", "올라갑니다") : Phrase.of("drops", "내려갑니다"),
                values));
    }
}
