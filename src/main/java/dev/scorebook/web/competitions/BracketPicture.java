package dev.scorebook.web.competitions;

import dev.scorebook.competition.NamedSeason;
import dev.scorebook.competition.season.Bracket;
import dev.scorebook.competition.season.Fixture;
import dev.scorebook.competition.season.FixtureId;
import dev.scorebook.competition.season.FixtureWords;
import dev.scorebook.competition.season.Season;
import dev.scorebook.competition.season.Side;
import dev.scorebook.web.Visit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Where a knockout's fixtures are drawn, and the lines between them. The winners' bracket is above the losers'. */
public record BracketPicture(int width, int height, List<Box> boxes, String lines, List<Caption> captions) {
    public static final int BOX_WIDTH = 240;
    public static final int BOX_HEIGHT = 54;

    private static final int COLUMN = BOX_WIDTH + 28;
    private static final int ROW = BOX_HEIGHT + 6;
    private static final int CAPTION = 24;

    /** What a TV has room for: a draw of sixteen. */
    private static final int TV_COLUMNS = 4;

    private static final int TV_ROWS = 8;

    /** The size of a name in standings.css, and what the plain type of an open place comes to in bold. */
    private static final double NAME_TYPE = 17;

    private static final double PLAIN_TYPE = 14.5;

    /** @param name shortened to fit, and {@code whole} not */
    public record Line(String name, String whole, String figure, boolean known, boolean through) {
        public boolean isWorded() {
            return !figure.matches("\\d*");
        }

        /** The width of the plate that the figure stands on. */
        public int plate() {
            return plateFor(figure);
        }
    }

    public record Box(Fixture fixture, String title, int x, int y, List<Line> lines) {
        public String look() {
            return fixture.conflict()
                    ? "conflict"
                    : fixture.status() == Fixture.Progress.WAITING
                            ? "pending"
                            : fixture.status().id();
        }
    }

    public record Caption(String text, int x, int y) {}

    /** One picture, or for a TV as many as it takes. None where the competition has no bracket. */
    public static List<BracketPicture> of(NamedSeason named, Visit visit, boolean tv) {
        Bracket bracket = named.season().bracket();
        if (bracket.ties().isEmpty()) {
            return List.of();
        }
        // A second grand final is drawn only once it is called for.
        List<Bracket.Tie> ties = named.season().entered().stream()
                .map(fixture -> bracket.tie(fixture.key()))
                .toList();
        BracketPicture whole = draw(named, ties, visit);
        if (!tv || (whole.width() <= TV_COLUMNS * COLUMN && whole.height() <= CAPTION + TV_ROWS * ROW)) {
            return List.of(whole);
        }
        return Stream.of(false, true)
                .flatMap(below -> screens(half(ties, below)).stream())
                .map(screen -> draw(named, screen, visit))
                .toList();
    }

    /** Four rounds at a time, by sixteens. The last four overlap those before, so that a final never stands alone. */
    private static List<List<Bracket.Tie>> screens(List<Bracket.Tie> ties) {
        IntSummaryStatistics columns =
                ties.stream().mapToInt(tie -> tie.stage().column()).summaryStatistics();
        List<List<Bracket.Tie>> screens = new ArrayList<>();
        for (int next = columns.getMin(); next <= columns.getMax(); next += TV_COLUMNS) {
            int first = Math.min(next, columns.getMax() - TV_COLUMNS + 1);
            List<Bracket.Tie> rounds = ties.stream()
                    .filter(tie -> tie.stage().column() >= first && tie.stage().column() < first + TV_COLUMNS)
                    .toList();
            int rows = TV_ROWS * finest(rounds);
            screens.addAll(rounds.stream()
                    .collect(Collectors.groupingBy(tie -> top(tie) / rows, TreeMap::new, Collectors.toList()))
                    .values());
        }
        return screens;
    }

    private static BracketPicture draw(NamedSeason named, List<Bracket.Tie> ties, Visit visit) {
        Season season = named.season();
        Map<FixtureId, Box> boxes = new LinkedHashMap<>();
        Map<Bracket.Stage, Caption> captions = new LinkedHashMap<>();
        StringBuilder lines = new StringBuilder();
        for (boolean below : List.of(false, true)) {
            List<Bracket.Tie> half = half(ties, below);
            Map<FixtureId, Box> own = new LinkedHashMap<>();
            int left = 0;
            int ceiling = boxes.isEmpty() ? CAPTION : bottom(boxes.values()) + 2 * CAPTION;
            // A match for third place goes in the free room under the final.
            if (below && half.size() == 1 && !boxes.isEmpty()) {
                Box last = Collections.max(boxes.values(), Comparator.comparingInt(Box::x));
                left = last.x();
                ceiling = last.y() + BOX_HEIGHT + 2 * CAPTION;
            }
            // Byes can decide the whole of a first round.
            int firstColumn =
                    half.stream().mapToInt(tie -> tie.stage().column()).min().orElse(0);
            int firstRow = half.stream().mapToInt(BracketPicture::top).min().orElse(0);
            int finest = finest(half);
            for (Bracket.Tie tie : half) {
                Fixture fixture = season.fixture(tie.id().text());
                Bracket.Stage stage = tie.stage();
                int x = left + COLUMN * (stage.column() - firstColumn);
                int y = ceiling + ROW * (2 * (top(tie) - firstRow) + stage.rows()) / (2 * finest) - BOX_HEIGHT / 2;
                own.put(
                        tie.id(),
                        new Box(fixture, visit.t(season.titleOf(fixture)), x, y, lines(named, fixture, visit)));
                captions.putIfAbsent(stage, new Caption(visit.t(stage.title()), x, ceiling - 7));
                for (Bracket.Source source : tie.sources()) {
                    Box from =
                            source instanceof Bracket.Result result && result.won() ? own.get(result.fixture()) : null;
                    if (from != null) {
                        lines.append("M" + (from.x() + BOX_WIDTH) + " " + (from.y() + BOX_HEIGHT / 2) + "H" + (x - 14)
                                + "V" + (y + BOX_HEIGHT / 2) + "H" + x);
                    }
                }
            }
            boxes.putAll(own);
        }
        return new BracketPicture(
                boxes.values().stream().mapToInt(Box::x).max().orElse(0) + BOX_WIDTH + 4,
                bottom(boxes.values()) + 3,
                List.copyOf(boxes.values()),
                lines.toString(),
                List.copyOf(captions.values()));
    }

    private static List<Bracket.Tie> half(List<Bracket.Tie> ties, boolean below) {
        return ties.stream().filter(tie -> tie.stage().below() == below).toList();
    }

    /** The first row of the whole bracket that it spans. */
    private static int top(Bracket.Tie tie) {
        return (tie.id().number() - 1) * tie.stage().rows();
    }

    /** The fewest rows that one of them spans, which are drawn as one. */
    private static int finest(List<Bracket.Tie> ties) {
        return ties.stream().mapToInt(tie -> tie.stage().rows()).min().orElse(1);
    }

    private static int bottom(Collection<Box> boxes) {
        return boxes.stream().mapToInt(Box::y).max().orElse(0) + BOX_HEIGHT;
    }

    private static List<Line> lines(NamedSeason named, Fixture fixture, Visit visit) {
        List<String> figures = named.season().figures(fixture);
        FixtureWords words = new FixtureWords(named.standings(), fixture);
        return IntStream.of(0, 1)
                .mapToObj(index -> {
                    Side side = fixture.sides().get(index);
                    boolean known = side.entrant() != null;
                    boolean walkover = fixture.isFinished() && fixture.isUnopposed();
                    String name = visit.t(words.side(index));
                    String figure = !walkover
                            ? figures.get(index)
                            : side.is(fixture.winner()) ? visit.t("w/o", "부전승") : known ? visit.t("forfeit", "기권") : "";
                    return new Line(
                            ShortName.of(
                                    name,
                                    (BOX_WIDTH - 14 - plateFor(figure)) / (known ? NAME_TYPE : PLAIN_TYPE),
                                    known),
                            name,
                            figure,
                            known,
                            side.is(fixture.through()));
                })
                .toList();
    }

    private static int plateFor(String figure) {
        return figure.isEmpty() ? 0 : figure.matches("\\d+") ? 20 + 10 * figure.length() : 56;
    }
}
