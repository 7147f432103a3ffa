package dev.scorebook.rules;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A kind of game. It is plain Java, found through {@link ServiceLoader}, and gets storage, replay, history, stats and
 * boards by implementing this and {@link Play}.
 */
public interface Rules extends MatchOptions, Questions {
    int MOST_SEATS = 16;

    /** The name in routes and commands, such as {@code bowling}. It is stored, so it never changes. */
    String kind();

    Phrase title();

    /** Stored with each game. Raise it when the same events come to score differently, and keep the old rules {@link #earlier}. */
    default int version() {
        return 1;
    }

    /**
     * The rules as they were at a lower {@link #version}, which score the games that began under it. Their moves must be
     * among today's {@link #moveTypes}, and their tally must have the fields that today's {@link #stats} count.
     */
    default Rules earlier(int version) {
        return this;
    }

    /** These rules, or the {@link #earlier} ones of that version. */
    default Rules asOf(int version) {
        if (version > version()) {
            throw Refusal.badRequest(
                    "it was played under newer rules than this build knows", "이 버전이 모르는 새 규칙으로 진행된 게임입니다");
        }
        return version == version() ? this : earlier(version);
    }

    default int mostSeats() {
        return MOST_SEATS;
    }

    /** Whether a call may name a seat whose turn it is not. */
    default boolean allowsOutOfTurn() {
        return false;
    }

    /** Whether undos and rulings may change its moves. Not so where the clock is part of the game. */
    default boolean allowsCorrections() {
        return true;
    }

    /** Reads the options, filling in defaults. */
    Setup setUp(Options options);

    @Override
    default Set<String> optionNames() {
        return Options.of(this);
    }

    /** The record that {@link #setUp} returns, for reading it back. */
    default Class<? extends Setup> setupType() {
        return setUp(new Options(Map.of())).getClass();
    }

    /** The record that {@link Play#sheet} returns, for the API's description. By default any object. */
    default Class<? extends Record> sheetType() {
        return Record.class;
    }

    /** Each move's record under its stored name. Neither a name nor a field's meaning may ever change. */
    Map<String, Class<? extends Move>> moveTypes();

    List<Stat> stats();

    /** The stat that says how well someone plays, higher being better. It orders a group, and is drawn as a trend. */
    default Stat form() {
        return Stat.AVERAGE;
    }

    /** The few stats that a league's table has room for. */
    default List<Stat> summary() {
        return List.of(Stat.GAMES, Stat.BEST, Stat.AVERAGE);
    }

    /** Whether scores measure play, so that their sum and their best mean something. A remainder does not. */
    default boolean scoresAddUp() {
        return form().field().equals(Stat.SCORE);
    }

    /** A seat's place in a finished game, from 1. Where scores do not measure play, the winners are first and the rest second. */
    default int placeOf(Play play, int seat) {
        if (!scoresAddUp()) {
            return play.winners().contains(seat) ? 1 : 2;
        }
        int own = play.score(seat);
        return 1 + (int) play.scores().stream().filter(score -> score > own).count();
    }

    List<Board> boards();

    /** Text fields of the tally that stats and boards can be narrowed by, such as a language. */
    default List<Facet> facets() {
        return List.of();
    }

    /** Fields of the tally that set a game apart. One that has any counts in stats and boards only when that facet is asked for. A breakdown counts them all. */
    default List<String> apart() {
        return List.of();
    }

    /** Fields of the tally that a row of history shows. */
    default List<String> details() {
        return List.of();
    }

    /** The facet by which a player's figures are always shown apart, since they add up to nothing across it. */
    default Optional<Facet> dividingFacet() {
        return facets().stream().findFirst().filter(facet -> !facet.open());
    }

    /** Empty for a kind that cannot be imported. */
    default Optional<Scoresheet> scoresheet() {
        return Optional.empty();
    }

    /** Figures that no {@link Stat} can state, such as a list of keys. They are shown beside the stats. */
    default Optional<Breakdown<?>> breakdown() {
        return Optional.empty();
    }

    /** Those facets that none of its boards fixes, so that a choice of them holds from one board to the next. */
    default List<Facet> freeFacets() {
        return facets().stream()
                .filter(facet ->
                        boards().stream().noneMatch(board -> board.only().containsKey(facet.name())))
                .toList();
    }

    /** The notation of a game of which only the total is known. A kind that needs its moves refuses it when it is read. */
    default String total(Object score) {
        return "total:" + score;
    }

    default boolean isTotal(String notation) {
        return notation.startsWith(total(""));
    }

    /** How many lessons its course has. */
    default int lessons() {
        return 0;
    }

    /** The lengths of its timed games, in seconds. */
    default List<Integer> timeLimits() {
        return List.of();
    }

    record Breakdown<T>(Class<T> tallyType, Function<Stream<T>, Record> of) {}

    /** A record of every option of one game. It is stored in the game's first event. */
    interface Setup {
        Play begin(int seats, Instant at);

        /** Whether it is a single leg whose {@link Play#result} is points. Pages show it as 1–0 once it is over. */
        default boolean oneLegOnPoints() {
            return false;
        }

        /** Whether the clock ends the game. */
        default boolean timed() {
            return false;
        }

        /** Asked once before a new game is stored, for a kind whose first deal depends on other games. */
        default Opening open(Dealer dealer, Past past) {
            return new Opening(this, List.of());
        }
    }

    /** @param dealt the first moves of the game, before any that {@link Play#deal} asks for */
    record Opening(Setup setup, List<Move.Dealt> dealt) {}

    /** @param open whether it takes any whole number, of which the values are the usual ones. Games are then not shown apart by it unasked */
    record Facet(String name, List<String> values, boolean open) {
        public Facet(String name, List<String> values) {
            this(name, values, false);
        }
    }
}
