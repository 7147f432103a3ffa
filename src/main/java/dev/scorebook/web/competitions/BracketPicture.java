package dev.scorebook.web.competitions;

import dev.scorebook.competition.NamedSeason;
import dev.scorebook.competition.season.Bracket;
import dev.scorebook.competition.season.Fixture;
import dev.scorebook.competition.season.Season;
import dev.scorebook.rules.Phrase;
import dev.scorebook.web.Visit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Where each of a knockout's fixtures is drawn, and the lines between them. The winners' bracket is above the losers'. */
public record BracketPicture(int width, int height, List<Box> boxes, String lines, List<Caption> captions) {
    public static final int BOX_WIDTH = 168;
    public static final int BOX_HEIGHT = 48;

    private static final int COLUMN = BOX_WIDTH + 24;
    private static final int ROW = BOX_HEIGHT + 20;
    private static final int CAPTION = 30;
    private static final int LETTERS = 17;

    /** @param name cut to fit, and {@code whole} not */
    public record Line(String name, String whole, String figure, boolean known, boolean through) {}

    public record Box(Fixture fixture, int x, int y, List<Line> lines) {}

    public record Caption(String text, int x, int y) {}

    static BracketPicture of(NamedSeason named, Visit visit) {
        Season season = named.season();
        int field = Integer.highestOneBit(2 * season.state().entrants().size() - 1);
        int depth = Integer.numberOfTrailingZeros(field);
        boolean twoLives =
                season.fixtures().stream().anyMatch(fixture -> fixture.id().startsWith("G"));
        int upper = field / 2 * ROW;
        int firstOfLosers = season.fixtures().stream()
                .filter(fixture -> fixture.id().startsWith("L"))
                .mapToInt(BracketPicture::stageOf)
                .min()
                .orElse(1);
        Map<String, Bracket.Tie> ties =
                season.bracket().ties().stream().collect(Collectors.toMap(Bracket.Tie::id, tie -> tie));
        Map<String, Box> boxes = new LinkedHashMap<>();
        Map<String, Caption> captions = new LinkedHashMap<>();
        StringBuilder lines = new StringBuilder();
        for (Fixture fixture : season.fixtures()) {
            char part = fixture.id().charAt(0);
            int stage = stageOf(fixture);
            int place = Integer.parseInt(fixture.id().substring(fixture.id().indexOf('.') + 1));
            int x = COLUMN * (part == 'G' ? depth + stage - 1 : part == 'L' ? stage - firstOfLosers : stage - 1);
            int top = part == 'L' ? upper + 2 * CAPTION : CAPTION;
            int room = part == 'G' ? upper : ROW << (part == 'L' ? (stage - 1) / 2 : stage - 1);
            List<Bracket.Source> sources =
                    Objects.requireNonNull(ties.get(fixture.id())).sources();
            Box box = new Box(
                    fixture, x, top + place * room - (room + BOX_HEIGHT) / 2, lines(named, fixture, sources, visit));
            boxes.put(fixture.id(), box);
            captions.putIfAbsent(
                    "" + part + stage, new Caption(visit.t(title(part, stage, depth, twoLives)), x, top - 12));
            for (Bracket.Source source : sources) {
                Box from = source instanceof Bracket.Result result && result.won() ? boxes.get(result.fixture()) : null;
                if (from != null && (part != 'G' || !from.fixture().id().startsWith("L"))) {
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

    private static List<Line> lines(NamedSeason named, Fixture fixture, List<Bracket.Source> sources, Visit visit) {
        List<String> figures = named.figures(fixture);
        return IntStream.of(0, 1)
                .mapToObj(side -> {
                    Integer entrant = fixture.sides().get(side).entrant();
                    String name = entrant != null
                            ? named.nameOf(entrant)
                            : sources.get(side) instanceof Bracket.Result result
                                    ? result.won()
                                            ? visit.t("Winner of {0}", "{0} 승자", result.fixture())
                                            : visit.t("Loser of {0}", "{0} 패자", result.fixture())
                                    : "";
                    return new Line(
                            cut(name),
                            name,
                            figures.get(side),
                            entrant != null,
                            entrant != null && entrant.equals(fixture.through()));
                })
                .toList();
    }

    /** Hangul and the like take about two letters' room. */
    private static String cut(String name) {
        StringBuilder shown = new StringBuilder();
        int room = LETTERS;
        for (int point : name.codePoints().toArray()) {
            room -= point < 0x1100 ? 1 : 2;
            if (room < 0) {
                return shown + "…";
            }
            shown.appendCodePoint(point);
        }
        return name;
    }

    private static Phrase title(char part, int stage, int depth, boolean twoLives) {
        if (part != 'W') {
            return part == 'L'
                    ? Phrase.of("Losers' round {0}", "패자조 {0}라운드", stage)
                    : stage == 1 ? Phrase.of("Grand final", "최종 결승") : Phrase.of("Deciding final", "결승 재경기");
        }
        if (stage == depth) {
            return twoLives ? Phrase.of("Winners' final", "승자조 결승") : Phrase.of("Final", "결승");
        }
        return Phrase.of("Last {0}", "{0}강", 2 << (depth - stage));
    }

    private static int stageOf(Fixture fixture) {
        return Integer.parseInt(fixture.id().substring(1, fixture.id().indexOf('.')));
    }
}
