package dev.scorebook.web.competitions;

import dev.scorebook.competition.NamedSeason;
import dev.scorebook.competition.season.Bracket;
import dev.scorebook.competition.season.Fixture;
import dev.scorebook.competition.season.FixtureId;
import dev.scorebook.competition.season.FixtureWords;
import dev.scorebook.competition.season.Season;
import dev.scorebook.competition.season.Side;
import dev.scorebook.web.Visit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Where each of a knockout's fixtures is drawn, and the lines between them. The winners' bracket is above the losers'. */
public record BracketPicture(int width, int height, List<Box> boxes, String lines, List<Caption> captions) {
    public static final int BOX_WIDTH = 204;
    public static final int BOX_HEIGHT = 48;

    private static final int COLUMN = BOX_WIDTH + 24;
    private static final int ROW = BOX_HEIGHT + 20;
    private static final int CAPTION = 30;
    private static final int LETTERS = 22;
    /** Of the smaller type in which an open place says who may come. */
    private static final int SMALL_LETTERS = 36;

    /** @param name cut to fit, and {@code whole} not */
    public record Line(String name, String whole, String figure, boolean known, boolean through) {}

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

    static BracketPicture of(NamedSeason named, Visit visit) {
        Season season = named.season();
        Bracket bracket = season.bracket();
        List<Bracket.Stage> stages =
                bracket.ties().stream().map(Bracket.Tie::stage).toList();
        int upper = ROW * stages.stream().mapToInt(Bracket.Stage::rows).max().orElse(0);
        // Byes can decide the whole of the lower bracket's first round.
        int firstBelow = stages.stream()
                .filter(Bracket.Stage::below)
                .mapToInt(Bracket.Stage::column)
                .min()
                .orElse(0);
        Map<FixtureId, Box> boxes = new LinkedHashMap<>();
        Map<Bracket.Stage, Caption> captions = new LinkedHashMap<>();
        StringBuilder lines = new StringBuilder();
        for (Fixture fixture : season.entered()) {
            Bracket.Tie tie = bracket.tie(fixture.key());
            Bracket.Stage stage = tie.stage();
            int x = COLUMN * (stage.column() - (stage.below() ? firstBelow : 0));
            int top = stage.below() ? upper + 2 * CAPTION : CAPTION;
            int room = ROW * stage.rows();
            int y = top + tie.id().number() * room - (room + BOX_HEIGHT) / 2;
            Box box = new Box(fixture, visit.t(season.titleOf(fixture)), x, y, lines(named, fixture, visit));
            boxes.put(tie.id(), box);
            captions.putIfAbsent(stage, new Caption(visit.t(stage.title()), x, top - 12));
            for (Bracket.Source source : tie.sources()) {
                Box from = source instanceof Bracket.Result result && result.won() ? boxes.get(result.fixture()) : null;
                if (from != null && bracket.tie(from.fixture().key()).stage().below() == stage.below()) {
                    lines.append("M" + (from.x() + BOX_WIDTH) + " " + (from.y() + BOX_HEIGHT / 2) + "H" + (x - 12) + "V"
                            + (box.y() + BOX_HEIGHT / 2) + "H" + x);
                }
            }
        }
        return new BracketPicture(
                boxes.values().stream().mapToInt(Box::x).max().orElse(0) + BOX_WIDTH + 4,
                boxes.values().stream().mapToInt(Box::y).max().orElse(0) + BOX_HEIGHT + 4,
                List.copyOf(boxes.values()),
                lines.toString(),
                List.copyOf(captions.values()));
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
                            : side.is(fixture.winner())
                                    ? visit.t("w/o", "부전승")
                                    : known ? visit.t("forfeit", "기권") : "";
                    return new Line(
                            cut(name, !known ? SMALL_LETTERS : walkover ? LETTERS - 3 : LETTERS),
                            name,
                            figure,
                            known,
                            side.is(fixture.through()));
                })
                .toList();
    }

    /** Hangul and the like take about two letters' room. */
    private static String cut(String name, int letters) {
        StringBuilder shown = new StringBuilder();
        int room = letters;
        for (int point : name.codePoints().toArray()) {
            room -= point < 0x1100 ? 1 : 2;
            if (room < 0) {
                return shown + "…";
            }
            shown.appendCodePoint(point);
        }
        return name;
    }
}
