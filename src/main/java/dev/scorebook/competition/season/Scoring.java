package dev.scorebook.competition.season;

import dev.scorebook.rules.Rules;
import dev.scorebook.rules.Table;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;

/** What a fixture holds, who sits where in its games, and who takes which points. */
public sealed interface Scoring permits ByTotals, ByWins {
    /** One game of a fixture, with the players' names for refusals. */
    record Slot(Season season, Fixture fixture, int number, Function<UUID, String> names) {
        Match match() {
            return season.match(number);
        }
    }

    static Scoring of(Rules kind, Terms terms) {
        return kind.scoresAddUp() ? ByTotals.of(terms) : ByWins.of(terms);
    }

    /** The games of a series, or the matches of a card. None in a knockout, where ties call for them. */
    int slots();

    Match match(CompetitionState state, int slot);

    Table table(Match match, int seats);

    /** With only the scores that were entered. */
    Side side(Facts facts, FixtureEntries entries, int entrant, int slots);

    /** With its points, once it is finished. */
    Fixture score(Drawn drawn, Facts facts, Averages averages);

    /** For a knockout, whose fixtures are decided a slot at a time. */
    default Drawn withHandicaps(Drawn drawn, Facts facts, Averages averages) {
        return drawn;
    }

    /** Of one slot: both sides after a tie, and neither while it is on. */
    Set<Integer> winners(Drawn drawn, Facts facts, int slot);

    /** What a side made in a game, as a bracket shows it. */
    int figure(Facts facts, Fixture fixture, Side side, CompetitionEvent.GameLinked game);

    boolean hasRoom(Slot slot);

    /** Those whose turn it is, in order of seat. */
    List<UUID> usualPlayers(Slot slot);

    /** @param eitherWay whether the second side may be the one in the even seats */
    List<CompetitionEvent.Seating> seats(Slot slot, List<UUID> players, boolean eitherWay);
}
