package dev.scorebook.kinds.darts;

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
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The three-throw darts game, with its star and miss prizes. */
public final class Darts implements Rules {

    /** The game has no options. */
    public record Oche() implements Setup {
        @Override
        public Play begin(int seats, Instant at) {
            return new DartsGame(Collections.nCopies(seats, List.of()));
        }
    }

    @Override
    public String kind() {
        return "darts";
    }

    @Override
    public Phrase title() {
        return Phrase.of("Three throws", "세 번 던지기");
    }

    @Override
    public Setup setUp(Options options) {
        return new Oche();
    }

    @Override
    public Class<DartsSheet> sheetType() {
        return DartsSheet.class;
    }

    @Override
    public Map<String, Class<? extends Move>> moveTypes() {
        return Map.of("DartThrown", DartThrown.class);
    }

    @Override
    public Optional<Scoresheet> scoresheet() {
        return Optional.of(Scoresheet.NOTATION_ONLY);
    }

    @Override
    public List<Stat> stats() {
        return List.of(
                Stat.GAMES,
                Stat.BEST,
                Stat.AVERAGE,
                Stat.sum("stars", Phrase.of("Star prizes", "스타상"), "stars"),
                Stat.sum("misses", Phrase.of("Miss prizes", "아차상"), "misses"));
    }

    @Override
    public List<Field> fields() {
        return List.of(Field.of("stars", "Star prizes", "스타상"), Field.of("misses", "Miss prizes", "아차상"));
    }

    @Override
    public List<Board> boards() {
        return List.of(new Board("darts-high", Phrase.of("Three throws: high score", "세 번 던지기 최고 점수"), Stat.BEST, 1));
    }
}
