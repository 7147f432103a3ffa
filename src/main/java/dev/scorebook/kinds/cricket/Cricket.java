package dev.scorebook.kinds.cricket;

import dev.scorebook.kinds.dartboard.Dart;
import dev.scorebook.kinds.dartboard.LegMove;
import dev.scorebook.kinds.dartboard.MatchFormat;
import dev.scorebook.kinds.dartboard.PerVisit;
import dev.scorebook.kinds.dartboard.Throwing;
import dev.scorebook.rules.Board;
import dev.scorebook.rules.Field;
import dev.scorebook.rules.Move;
import dev.scorebook.rules.Options;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Rules;
import dev.scorebook.rules.Scoresheet;
import dev.scorebook.rules.Stat;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Close 15 to 20 and the bull, and score on what an opponent still has open. */
public final class Cricket implements Rules {
    /** In the order of a scoreboard. */
    public static final List<Integer> NUMBERS = List.of(20, 19, 18, 17, 16, 15, Dart.BULL);

    public static final int MARKS_TO_CLOSE = 3;

    private static final Stat MPR =
            PerVisit.stat("mpr", Phrase.of("Marks per round", "라운드당 마크(MPR)"), "marks", "darts");

    /**
     * @param cutthroat boxed, because a primitive false would be left out of the stored options
     * @param legs to win the match; null for one
     * @param playAll true where all of the {@code bestOf} legs are played, and otherwise null
     * @param sides 2 for doubles, trebles or fours; null for singles
     */
    public record Variant(
            Boolean cutthroat,
            @Nullable Integer legs,
            @Nullable Integer bestOf,
            @Nullable Boolean playAll,
            @Nullable Integer sides)
            implements Setup {
        public static final Variant USUAL = new Variant(false, null, null, null, null);

        @Override
        public Play begin(int seats, Instant at) {
            return CricketGame.begin(this, seats);
        }

        @Override
        public boolean oneLegOnPoints() {
            return !match().severalLegs();
        }

        public MatchFormat match() {
            return new MatchFormat(
                    Objects.requireNonNullElse(legs, 1), 1, bestOf, playAll != null, sides != null, false);
        }

        public Phrase announced() {
            return match().announced(List.of(
                    cutthroat
                            ? Phrase.of("Cut-throat: the fewest points win", "컷스로트: 낮은 점수가 승리")
                            : Phrase.of("Standard: the most points win", "스탠더드: 높은 점수가 승리")));
        }

        /** Each option that is not the usual one, as {@code KEY=VALUE}. */
        List<String> unusual() {
            return Stream.of(
                            "cutthroat=" + cutthroat,
                            "legs=" + legs,
                            "bestOf=" + bestOf,
                            "playAll=" + playAll,
                            "sides=" + sides)
                    .filter(option -> !option.matches(".*=(null|false)"))
                    .toList();
        }
    }

    /** @param leg null for the first */
    public record DartLanded(int seat, Dart dart, @Nullable Integer leg) implements Move {}

    @Override
    public String kind() {
        return "cricket";
    }

    @Override
    public Phrase title() {
        return Phrase.of("Cricket", "크리켓");
    }

    @Override
    public int mostSeats() {
        return 8;
    }

    @Override
    public Setup setUp(Options options) {
        Variant variant = new Variant(
                options.flag("cutthroat").orElse(false),
                options.number("legs", 1, MatchFormat.MOST_LEGS)
                        .filter(legs -> legs > 1)
                        .orElse(null),
                options.number("bestOf", 1, MatchFormat.MOST_LEGS).orElse(null),
                MatchFormat.playAllOf(options),
                MatchFormat.sidesOf(options));
        variant.match().checked();
        return variant;
    }

    @Override
    public Class<CricketSheet> sheetType() {
        return CricketSheet.class;
    }

    @Override
    public Map<String, Class<? extends Move>> moveTypes() {
        return LegMove.typesAnd(Map.of("DartLanded", DartLanded.class));
    }

    @Override
    public Optional<Scoresheet> scoresheet() {
        return Optional.of(Scoresheet.HEAD_TO_HEAD);
    }

    @Override
    public List<Stat> stats() {
        return List.of(Stat.GAMES, Throwing.WINS, MPR);
    }

    @Override
    public Stat form() {
        return MPR;
    }

    @Override
    public List<Stat> summary() {
        return stats();
    }

    @Override
    public List<Stat> onSheet() {
        return List.of(PerVisit.stat(MPR.name(), Phrase.plain("MPR"), "marks", "darts"));
    }

    @Override
    public List<Field> fields() {
        return List.of(
                Field.of("wins", "1 for a win, else 0", "이겼으면 1, 아니면 0"),
                Field.of("marks", "Marks that closed or scored", "클로즈하거나 득점한 마크")
                        .toldBy("darts"),
                Field.of("darts", "Darts thrown", "던진 다트 수").toldBy("darts"));
    }

    @Override
    public List<Board> boards() {
        return List.of(new Board("cricket-mpr", Phrase.of("Cricket: marks per round", "크리켓 라운드당 마크"), MPR, 1));
    }
}
