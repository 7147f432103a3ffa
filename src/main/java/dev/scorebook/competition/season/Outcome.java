package dev.scorebook.competition.season;

import dev.scorebook.rules.Play;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;

/**
 * As much of a game as a competition goes by.
 *
 * @param counts false once it is void or abandoned, or cannot be read
 * @param corrected whether a ruling has changed it
 * @param results by seat, as players would quote them, and likewise the {@code legs} won over all sets
 * @param written the moves of a game of one seat
 * @param typedIn whether the competition that began it was given it whole, and not scored live or imported
 * @param lastMove when that was stored; later than any other for a game that is not stored yet
 * @param bare whether it has nothing but a result from paper, or no move at all
 */
public record Outcome(
        UUID game,
        String kind,
        boolean counts,
        boolean finished,
        boolean disputed,
        boolean corrected,
        List<UUID> players,
        List<Integer> results,
        List<Integer> legs,
        List<Integer> winners,
        String written,
        boolean typedIn,
        Instant lastMove,
        boolean bare) {
    public static Outcome of(UUID game, String kind, List<UUID> players, Play play, boolean counts, boolean disputed) {
        boolean finished = counts && play.finished();
        return new Outcome(
                game,
                kind,
                counts,
                finished,
                disputed,
                false,
                players,
                play.results(),
                IntStream.range(0, play.seats()).mapToObj(play::legsWon).toList(),
                finished ? play.winners() : List.of(),
                play.seats() == 1 ? play.written(0) : "",
                false,
                Instant.MAX,
                false);
    }

    public Outcome withHistory(boolean whole, boolean ruledOn, Instant at, boolean onlyAResult) {
        return new Outcome(
                game,
                kind,
                counts,
                finished,
                disputed,
                ruledOn,
                players,
                results,
                legs,
                winners,
                written,
                whole,
                at,
                onlyAResult);
    }

    /** A match as it is quoted: its sets or its legs, also where a single leg goes by points. */
    public List<Integer> matchScore() {
        return legs.stream().limit(2).mapToInt(won -> won).sum() <= 1 ? legs : results;
    }

    public static Outcome lost(UUID game) {
        return new Outcome(
                game,
                "",
                false,
                false,
                false,
                false,
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                "",
                false,
                Instant.MAX,
                false);
    }
}
