package dev.scorebook.query.insights;

import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Rules;
import dev.scorebook.rules.Stat;
import java.time.DayOfWeek;
import java.time.YearMonth;
import java.time.format.DateTimeFormatter;
import java.time.format.TextStyle;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** The dimensions that every kind has. They divide a player's games, and leave each whole. */
public enum GameAxis implements Axis {
    GAME_OF_DAY("gameOfDay", "Game of the day", "그날의 게임 순서"),
    WEEKDAY("weekday", "Weekday", "요일"),
    MONTH("month", "Month", "월"),
    YEAR("year", "Year", "연도"),
    OPPONENT("opponent", "Opponent", "상대"),
    GROUP("group", "Group", "모임"),
    COMPETITION("competition", "Competition", "대회");

    private final String id;
    private final String en;
    private final String ko;

    GameAxis(String id, String en, String ko) {
        this.id = id;
        this.en = en;
        this.ko = ko;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public Phrase title() {
        return new Phrase(en, ko);
    }

    @Override
    public List<Stat> metrics(Rules rules) {
        return rules.stats();
    }

    @Override
    public Phrase label(Insights.Row row) {
        return switch (this) {
            case GAME_OF_DAY -> Phrase.of("Game {0}", "{0}게임째", row.key());
            case WEEKDAY -> weekday(row, TextStyle.FULL);
            case MONTH -> month(row, "MMM uuuu", "uuuu년 M월");
            case YEAR -> Phrase.of("{0}", "{0}년", row.key());
            case OPPONENT, GROUP, COMPETITION -> Phrase.plain(Objects.requireNonNull(row.name()));
        };
    }

    @Override
    public Phrase tick(Insights.Row row) {
        return switch (this) {
            case WEEKDAY -> weekday(row, TextStyle.SHORT);
            case MONTH -> month(row, "MMM ’uu", "’uu.M");
            default -> Axis.super.tick(row);
        };
    }

    private static Phrase weekday(Insights.Row row, TextStyle style) {
        DayOfWeek day = DayOfWeek.of(Integer.parseInt(row.key()));
        return new Phrase(day.getDisplayName(style, Locale.ENGLISH), day.getDisplayName(style, Locale.KOREAN));
    }

    private static Phrase month(Insights.Row row, String english, String korean) {
        YearMonth month = YearMonth.parse(row.key());
        return new Phrase(
                DateTimeFormatter.ofPattern(english, Locale.ENGLISH).format(month),
                DateTimeFormatter.ofPattern(korean, Locale.KOREAN).format(month));
    }
}
