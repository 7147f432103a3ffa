package dev.scorebook.competition.season;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.scorebook.rules.Phrase;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A fixture as its entries and its games make it.
 *
 * @param games those that count, by slot
 * @param slots how many games a position has, or matches the card; in a knockout, as many as ties have called for
 * @param forfeits the entrants who gave it up, or had withdrawn
 * @param hasBegun whether anything that counts has been entered, a forfeit too
 * @param lanes the first of its pair
 * @param through in a knockout, whom the bracket moves on. It is not the winner while there is a conflict, or after one was
 *     settled by keeping the bracket. It is {@link #NOBODY} where both sides have forfeited
 */
public record Fixture(
        FixtureId key,
        int round,
        Progress status,
        List<Side> sides,
        @Nullable Integer winner,
        List<CompetitionEvent.GameLinked> games,
        int slots,
        List<Integer> forfeits,
        boolean hasBegun,
        @Nullable Integer lanes,
        @Nullable Integer through,
        boolean conflict) {

    /** In place of an entrant's number. */
    public static final int NOBODY = 0;

    public enum Progress {
        WAITING,
        READY,
        PLAYING,
        FINISHED;

        @JsonValue
        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }

        public Phrase title() {
            return switch (this) {
                case WAITING -> Phrase.of("waiting", "대기");
                case READY -> Phrase.of("to be played", "예정");
                case PLAYING -> Phrase.of("playing", "진행 중");
                case FINISHED -> Phrase.of("finished", "종료");
            };
        }

        static Progress of(boolean finished, boolean begun) {
            return finished ? FINISHED : begun ? PLAYING : READY;
        }
    }

    static Fixture waiting(Bracket.Tie tie, List<Side> sides) {
        return new Fixture(
                tie.id(),
                tie.round(),
                Progress.WAITING,
                sides,
                null,
                List.of(),
                1,
                List.of(),
                false,
                null,
                null,
                false);
    }

    public String id() {
        return key.text();
    }

    public Optional<CompetitionEvent.GameLinked> gameOf(int slot) {
        return games.stream().filter(link -> link.slot() == slot).findFirst();
    }

    public boolean isFinished() {
        return status == Progress.FINISHED;
    }

    public List<Integer> entrants() {
        return sides.stream().flatMap(side -> Stream.ofNullable(side.entrant())).toList();
    }

    public Stream<Cell> cells() {
        return sides.stream().flatMap(Side::cells);
    }

    public boolean isForfeitedBy(Side side) {
        return side.entrant() != null && forfeits.contains(side.entrant());
    }

    /** Whether it was played out or forfeited, which a bye by wins is not. */
    public boolean hasResult() {
        return isFinished() && (hasBegun || !forfeits.isEmpty());
    }

    /** With {@link #NOBODY} for a side that has none. */
    List<Integer> opponents() {
        return sides.stream()
                .map(side -> Objects.requireNonNullElse(side.entrant(), NOBODY))
                .toList();
    }

    /** Whether one side has no opponent to meet. */
    public boolean isUnopposed() {
        return !forfeits.isEmpty() || entrants().size() < sides.size();
    }

    /** The side with more, if there is one. */
    static @Nullable Integer ahead(List<Side> sides, ToIntFunction<Side> figure) {
        int lead = Integer.compare(figure.applyAsInt(sides.get(0)), figure.applyAsInt(sides.get(1)));
        return lead == 0 ? null : sides.get(lead > 0 ? 0 : 1).entrant();
    }

    Fixture movingOn(@Nullable Integer entrant, boolean contested) {
        return new Fixture(
                key, round, status, sides, winner, games, slots, forfeits, hasBegun, lanes, entrant, contested);
    }
}
