package dev.scorebook.club.groups;

import dev.scorebook.api.BadJson;
import dev.scorebook.api.Body;
import dev.scorebook.rules.Options;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * How a club ranks a night, and what a night counts for in its season.
 *
 * @param points for first place, second and so on
 * @param attendance the points for coming
 */
@Body
public record SeasonRule(
        @Nullable String rankBy,
        @Nullable List<Integer> points,
        @Nullable Integer attendance,
        @Nullable Integer minNights) {

    public static final List<String> RANK_BY = List.of("total", "scratch", "overAverage");
    static final SeasonRule USUAL = new SeasonRule(null, null, null, null).checked();

    private static final int MOST_PLACES = 500;

    /** With its defaults filled in. */
    SeasonRule checked() {
        List<Integer> places = Objects.requireNonNullElse(points, List.of());
        if (places.size() > MOST_PLACES) {
            throw Refusal.badRequest("at most {0} places can have points", "순위 점수는 {0}위까지만 줄 수 있습니다", MOST_PLACES)
                    .about("points");
        }
        return new SeasonRule(
                Options.oneOf("rankBy", Objects.requireNonNullElse(rankBy, "total"), RANK_BY),
                places.stream()
                        .map(one -> AverageRule.within("points", BadJson.required("points", one), 0))
                        .toList(),
                AverageRule.within("attendance", Objects.requireNonNullElse(attendance, 0), 0),
                AverageRule.within("minNights", Objects.requireNonNullElse(minNights, 1), 0));
    }

    /** What a night is worth to someone who came. */
    public int pointsFor(@Nullable Integer rank) {
        int forPlace = points != null && rank != null && rank <= points.size() ? points.get(rank - 1) : 0;
        return forPlace + Objects.requireNonNullElse(attendance, 0);
    }

    public boolean givesPoints() {
        return pointsFor(null) > 0 || (points != null && !points.isEmpty());
    }

    public boolean ranks(int nights) {
        return nights >= Math.max(1, Objects.requireNonNullElse(minNights, 1));
    }

    public Phrase inWords() {
        List<Phrase> said = new ArrayList<>();
        said.add(Phrase.of("A night is ranked by: {0}.", "경기일 순위 기준: {0}.", titleOf(rankBy)));
        if (points != null && !points.isEmpty()) {
            String places = points.stream().map(String::valueOf).collect(Collectors.joining(", "));
            said.add(Phrase.of("Points by place: {0}.", "순위 점수: {0}.", places));
        }
        if (pointsFor(null) > 0) {
            said.add(Phrase.of("For coming: {0}.", "참석 점수: {0}.", attendance));
        }
        said.add(
                givesPoints()
                        ? Phrase.of("The season goes by points, and then by average.", "시즌 순위는 점수, 평균 순으로 정합니다.")
                        : Phrase.of("The season goes by average.", "시즌 순위는 평균으로 정합니다."));
        if (!ranks(1)) {
            said.add(Phrase.of("It takes {0} nights to be ranked.", "{0}회 이상 참석해야 순위에 듭니다.", minNights));
        }
        return Phrase.join(" ", said);
    }

    public static Phrase titleOf(@Nullable String rankBy) {
        return switch (Objects.requireNonNullElse(rankBy, "total")) {
            case "scratch" -> Phrase.of("pins without handicap", "핸디 없는 총점");
            case "overAverage" -> Phrase.of("pins over average, a game", "게임당 에버 대비");
            default -> Phrase.of("total with handicap", "핸디 포함 총점");
        };
    }
}
