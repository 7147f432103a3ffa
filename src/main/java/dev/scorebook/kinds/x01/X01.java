package dev.scorebook.kinds.x01;

import dev.scorebook.kinds.dartboard.LegMove;
import dev.scorebook.kinds.dartboard.PerVisit;
import dev.scorebook.kinds.dartboard.Throwing;
import dev.scorebook.rules.Board;
import dev.scorebook.rules.Dimension;
import dev.scorebook.rules.Feat;
import dev.scorebook.rules.Field;
import dev.scorebook.rules.Move;
import dev.scorebook.rules.Options;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Questions.Question;
import dev.scorebook.rules.Rules;
import dev.scorebook.rules.Scoresheet;
import dev.scorebook.rules.Stat;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** 501, 301 and their like: count down to exactly zero. */
public final class X01 implements Rules {
    private static final Stat AVERAGE =
            PerVisit.stat("average", Phrase.of("Three-dart average", "3다트 평균"), "points", "darts");
    private static final Stat HIGHEST_CHECKOUT =
            Stat.highest("highestCheckout", Phrase.of("Highest checkout", "최고 체크아웃"), "highestCheckout");

    @Override
    public String kind() {
        return "x01";
    }

    @Override
    public Phrase title() {
        return Phrase.of("Darts X01", "다트 01 게임");
    }

    @Override
    public Setup setUp(Options options) {
        return Format.of(options);
    }

    @Override
    public Class<X01Sheet> sheetType() {
        return X01Sheet.class;
    }

    @Override
    public Map<String, Class<? extends Move>> moveTypes() {
        return LegMove.typesAnd(Map.of(
                "DartScored",
                X01Move.DartScored.class,
                "VisitScored",
                X01Move.VisitScored.class,
                "VisitBusted",
                X01Move.VisitBusted.class));
    }

    @Override
    public Optional<Scoresheet> scoresheet() {
        return Optional.of(Scoresheet.HEAD_TO_HEAD);
    }

    @Override
    public List<Stat> stats() {
        return List.of(
                Stat.GAMES,
                Throwing.WINS,
                AVERAGE,
                PerVisit.stat("first9", Phrase.of("First-nine average", "첫 9다트 평균"), "first9Points", "first9Darts"),
                HIGHEST_CHECKOUT,
                Stat.lowest("bestLeg", Phrase.of("Best leg (darts)", "베스트 레그(다트 수)"), "bestLeg"),
                Stat.rate("checkoutRate", Phrase.of("Checkout rate", "체크아웃 성공률"), "checkouts", "checkoutDarts"),
                Stat.sum("visits100", Phrase.of("Visits of 100–139", "100~139점 라운드"), "visits100"),
                Stat.sum("visits140", Phrase.of("Visits of 140–179", "140~179점 라운드"), "visits140"),
                Stat.sum("visits180", Phrase.of("180s", "180점 라운드"), "visits180"),
                Stat.sum("darts", Phrase.of("Darts thrown", "던진 다트 수"), "darts"));
    }

    @Override
    public List<Facet> facets() {
        return List.of(new Facet("start", List.of("301", "501", "701", "1001"), true));
    }

    @Override
    public Stat form() {
        return AVERAGE;
    }

    @Override
    public List<Stat> summary() {
        return List.of(Stat.GAMES, Throwing.WINS, AVERAGE, HIGHEST_CHECKOUT);
    }

    @Override
    public List<Stat> onSheet() {
        return List.of(
                PerVisit.stat(AVERAGE.name(), Phrase.of("Avg", "평균"), "points", "darts"),
                Stat.sum("visits180", Phrase.of("180s", "180점"), "visits180"),
                Stat.highest(HIGHEST_CHECKOUT.name(), Phrase.of("Best out", "최고 아웃"), "highestCheckout"));
    }

    @Override
    public List<Field> fields() {
        return X01Questions.FIELDS;
    }

    @Override
    public List<Dimension> dimensions() {
        return X01Questions.DIMENSIONS;
    }

    @Override
    public List<Question> questions() {
        return X01Questions.USUAL;
    }

    @Override
    public List<Feat> feats() {
        return List.of(
                new Feat(Phrase.of("First 180", "첫 180점"), "visits180", 1),
                new Feat(Phrase.of("First checkout of 100 or more", "첫 100점 이상 체크아웃"), HIGHEST_CHECKOUT.name(), 100));
    }

    @Override
    public List<Example> examples() {
        return List.of(
                new Example(Phrase.of("Tons a match", "경기당 100점 이상 라운드"), "avg(visits100 + visits140 + visits180)"),
                new Example(Phrase.of("Matches won in 100", "승률"), "100 * wins / games"));
    }

    @Override
    public List<Board> boards() {
        return List.of(
                new Board("x01-average", Phrase.of("X01: three-dart average", "01 게임 3다트 평균"), AVERAGE, 1),
                new Board("x01-checkout", Phrase.of("X01: highest checkout", "01 게임 최고 체크아웃"), HIGHEST_CHECKOUT, 1));
    }
}
