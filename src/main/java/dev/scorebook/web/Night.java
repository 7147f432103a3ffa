package dev.scorebook.web;

import dev.scorebook.game.GameView;
import dev.scorebook.game.Status;
import dev.scorebook.query.results.Ledgers;
import dev.scorebook.query.results.Nights;
import dev.scorebook.rules.Rules;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A group's games of one kind on one day, as pages show them.
 *
 * @param series whole, or none for a kind whose games are listed one by one
 * @param games the newest first. A long night's are only some
 * @param latest whether another game can follow these
 */
public record Night(LocalDate day, Rules rules, List<Nights.Series> series, List<GameView> games, boolean latest) {
    public record Listed(GameView game, boolean followed) {}

    /** Whether all that was played has been taken back. */
    public boolean isVoid() {
        return series.isEmpty() && games.stream().allMatch(game -> game.status() == Status.VOID);
    }

    /** Those that the series leave out, and each line-up's newest, which another can follow unless a fixture says what is next. None is void. */
    public List<Listed> listed(Visit visit) {
        boolean open = latest && rules.mostSeats() > 1 && visit.caller() != null;
        boolean today = day.equals(LocalDate.now(visit.zone()));
        Set<String> lineups = new HashSet<>();
        return games.stream()
                .filter(game -> game.status() != Status.VOID)
                .map(game -> new Listed(
                        game,
                        open
                                && lineups.add(Words.names(game))
                                && game.status() != Status.PLAYING
                                && game.competition() == null))
                .filter(one -> !Ledgers.keeps(rules)
                        || one.game().status() != Status.FINISHED
                        || (one.followed() && (one.game().seats().size() > 1 || today)))
                .toList();
    }
}
