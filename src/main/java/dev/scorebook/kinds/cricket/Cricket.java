package dev.scorebook.kinds.cricket;

import dev.scorebook.kinds.dartboard.Dart;
import dev.scorebook.kinds.dartboard.PerVisit;
import dev.scorebook.kinds.dartboard.Throwing;
import dev.scorebook.rules.Board;
import dev.scorebook.rules.Move;
import dev.scorebook.rules.Options;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Rules;
import dev.scorebook.rules.Scoresheet;
import dev.scorebook.rules.Stat;
import dev.scorebook.rules.Trail;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Close 15 to 20 and the bull, and score on what an opponent still has open. */
public final class Cricket implements Rules {
    /** In the order of a scoreboard. */
    public static final List<Integer> NUMBERS = List.of(20, 19, 18, 17, 16, 15, Dart.BULL);

    public static final int MARKS_TO_CLOSE = 3;

    private static final Stat MPR =
            PerVisit.stat("mpr", Phrase.of("Marks per round", "라운드당 마크(MPR)"), "marks", "darts");

    /** @param cutthroat boxed, because a primitive false would be left out of the stored options */
    public record Variant(Boolean cutthroat) implements Setup {
        @Override
        public Play begin(int seats, Instant at) {
            return new CricketGame(cutthroat, Collections.nCopies(seats, Slate.CLEAN), Trail.empty(), List.of());
        }
    }

    public record DartLanded(int seat, Dart dart) implements Move {}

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
        return new Variant(options.flag("cutthroat").orElse(false));
    }

    @Override
    public Class<Variant> setupType() {
        return Variant.class;
    }

    @Override
    public Class<CricketSheet> sheetType() {
        return CricketSheet.class;
    }

    @Override
    public Map<String, Class<? extends Move>> moveTypes() {
        return Map.of("DartLanded", DartLanded.class);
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
    public List<Board> boards() {
        return List.of(new Board("cricket-mpr", Phrase.of("Cricket: marks per round", "크리켓 라운드당 마크"), MPR, 1));
    }
}
