package dev.scorebook.club.groups;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.scorebook.api.Body;
import dev.scorebook.rules.Options;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Wording;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How a member's average is set for a day. With none of the first three, all of their earlier games count. */
@Body
@JsonInclude(JsonInclude.Include.NON_NULL)
public record AverageRule(
        @Nullable Integer lastGames,
        @Nullable Integer lastNights,
        @Nullable String period,
        @Nullable String round,
        @Nullable Integer cap) {

    public static final AverageRule ALL_GAMES = new AverageRule(null, null, null, "down", null);
    public static final List<String> PERIODS = List.of("month", "quarter", "half", "year");
    static final int HIGHEST = 10_000;

    private static final List<Integer> MONTHS = List.of(1, 3, 6, 12);

    /** With its defaults filled in. */
    public AverageRule checked() {
        if (Stream.of(lastGames, lastNights, period).filter(Objects::nonNull).count() > 1) {
            throw Refusal.badRequest(
                    "an average goes by only one of lastGames, lastNights and period",
                    "에버 규칙에는 lastGames, lastNights, period 중 하나만 쓸 수 있습니다");
        }
        return new AverageRule(
                lastGames == null ? null : within("lastGames", lastGames, 1),
                lastNights == null ? null : within("lastNights", lastNights, 1),
                period == null ? null : Options.oneOf("period", period, PERIODS),
                Options.oneOf("round", Objects.requireNonNullElse(round, "down"), List.of("down", "nearest")),
                cap == null ? null : within("cap", cap, 1));
    }

    static Integer within(String field, int value, int least) {
        if (value < least || value > HIGHEST) {
            throw Refusal.badRequest(
                    "{0} must be from {1} to {2}, not {3}",
                    "{0}은(는) {1}부터 {2}까지여야 합니다. 받은 값: {3}", Wording.field(field), least, HIGHEST, value);
        }
        return value;
    }

    public int of(int pins, int games) {
        int mean = "nearest".equals(round) ? Math.floorDiv(2 * pins + games, 2 * games) : Math.floorDiv(pins, games);
        return cap == null ? mean : Math.min(cap, mean);
    }

    /** The first day of the period that this one is in. Only for a rule that has a period. */
    public LocalDate periodOf(LocalDate day) {
        int months = MONTHS.get(PERIODS.indexOf(period));
        return LocalDate.of(day.getYear(), (day.getMonthValue() - 1) / months * months + 1, 1);
    }

    public Phrase inWords() {
        return Phrase.of(
                "A member’s average is the mean of {0}, {1}{2}.",
                "에버는 {0}의 평균이며, {1}{2}.",
                counted(),
                "nearest".equals(round)
                        ? Phrase.of("to the nearest pin", "소수점은 반올림합니다")
                        : Phrase.of("with the fraction dropped", "소수점은 버립니다"),
                cap == null ? "" : Phrase.of(", and {0} at most", ". 상한은 {0}입니다", cap));
    }

    private Phrase counted() {
        if (lastGames != null) {
            return Phrase.of("their last {0} games", "최근 {0}게임", lastGames);
        }
        if (lastNights != null) {
            return Phrase.of("their last {0} nights", "최근 참석한 {0}회", lastNights);
        }
        return period == null
                ? Phrase.of("all of their earlier games", "이전 모든 게임")
                : Phrase.of("the last {0} in which they played", "참석한 직전 {0}", titleOf(period));
    }

    public static Phrase titleOf(String period) {
        return switch (period) {
            case "month" -> Phrase.of("month", "달");
            case "quarter" -> Phrase.of("quarter", "분기");
            case "half" -> Phrase.of("half-year", "반기");
            default -> Phrase.of("year", "해");
        };
    }
}
