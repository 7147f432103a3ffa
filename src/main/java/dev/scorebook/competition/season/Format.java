package dev.scorebook.competition.season;

import dev.scorebook.rules.Options;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Rules;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Which fixtures a competition has, who meets whom in them, and how its entrants rank. */
public sealed interface Format permits Meet, League, Knockout {
    static List<Format> all(Terms terms) {
        return List.of(Meet.of(terms), League.of(terms), Knockout.of(terms));
    }

    static Format of(String id, Terms terms) {
        List<Format> all = all(terms);
        List<String> ids = all.stream().map(Format::id).toList();
        return all.get(ids.indexOf(Options.oneOf("format", id, ids)));
    }

    String id();

    Phrase title();

    /** The names of the rules that it takes with this kind of game. */
    List<String> rules(Rules kind);

    /**
     * @param earlier what it gave before the last changes, to take over whatever they leave as it was
     * @param changed the only games of that one whose outcomes may differ; null where any may
     */
    Programme play(Facts facts, @Nullable Programme earlier, @Nullable Set<UUID> changed);

    /** What people call a fixture. */
    Phrase titleOf(Fixture fixture, Bracket bracket);

    /** Over these rounds. */
    List<? extends StandingsRow.OfEntrant> table(Standings standings, int fromRound, int round);

    List<Section> sheet(SheetParts parts, int round);

    /** Days from one round to the next. */
    int everyDays();

    /** No format takes a game that is played alone. */
    default boolean fits(Rules kind) {
        return kind.mostSeats() > 1;
    }

    default boolean keepsAverages(Rules kind) {
        return rules(kind).contains("enteringGames");
    }

    /** Whether entrants are drawn against each other. If not, they all play in one fixture, and can join it late. */
    default boolean pairsSides() {
        return true;
    }

    /** Whether it is read a round at a time, with a sheet for each. */
    default boolean goesByRounds() {
        return false;
    }

    /** Whether a fixture must have a winner, so that a tie calls for a further game. */
    default boolean playsOffTies() {
        return false;
    }

    /** The rounds that have no fixtures until they are drawn from the table. */
    default List<Integer> positionRounds() {
        return List.of();
    }

    /** Refuses rosters that cannot meet. */
    default void requireRosters(CompetitionState state) {}

    /**
     * The pairings to store for each round. None where the fixtures follow from the entrants.
     *
     * @param pools the entrants of each, or all of them as one
     */
    default List<List<CompetitionEvent.Pairing>> draw(List<List<Integer>> pools, Terms terms) {
        return List.of();
    }

    /** What has to be stored before anything is entered in a fixture. */
    default List<CompetitionEvent> begin(Season season, Fixture fixture) {
        return List.of();
    }

    /** The seeds from the top of its bracket to the bottom, byes too. Empty where it has no bracket of two halves. */
    default List<Integer> seedsFromTheTop(int entrants) {
        return List.of();
    }

    /** Refuses one more entrant, now that play has begun. */
    default void requireRoomForALatecomer(Season season) {}

    /** For what is done with a meet's teams. */
    default Meet asMeet() {
        throw Refusal.badRequest("only a meet has teams drawn", "팀 나누기는 정기전에서만 합니다");
    }
}
