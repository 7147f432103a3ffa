package dev.scorebook.competition;

import dev.scorebook.club.groups.Group;
import dev.scorebook.competition.season.Terms;
import dev.scorebook.rules.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The rules that points and handicaps go by, as a sheet or an audit trail states them. */
public final class TermsInWords {
    private TermsInWords() {}

    /** Only those that are set. */
    public static Phrase of(Terms terms, boolean noHandicap) {
        List<Phrase> parts = new ArrayList<>();
        Group.Handicap handicap = terms.handicap();
        if (handicap != null) {
            parts.add(Phrase.of("handicap {0}% of {1}", "핸디캡 {1}점 기준 {0}%", handicap.percent(), handicap.base()));
        } else if (noHandicap) {
            parts.add(Phrase.of("no handicap rule", "핸디캡 규칙 없음"));
        }
        Terms.Points points = terms.points();
        if (points != null) {
            List<Phrase> each = new ArrayList<>();
            add(each, "{0} a game", "게임당 {0}", points.game());
            add(each, "{0} a series", "합계 {0}", points.series());
            add(each, "{0} a player's game", "개인 게임당 {0}", points.playerGame());
            add(each, "{0} a player's series", "개인 합계 {0}", points.playerSeries());
            add(each, "{0} a match", "매치당 {0}", points.match());
            add(each, "{0} a win", "승리 {0}", points.win());
            add(each, "{0} a draw", "무승부 {0}", points.draw());
            parts.add(
                    Phrase.of("points: {0}", "승점: {0}", each.isEmpty() ? Phrase.plain("0") : Phrase.join(", ", each)));
        }
        Optional.ofNullable(terms.absentPenalty())
                .ifPresent(pins ->
                        parts.add(Phrase.of("an absentee scores their average less {0}", "불참은 에버리지에서 {0}점 뺌", pins)));
        Optional.ofNullable(terms.vacancyScore())
                .ifPresent(pins -> parts.add(Phrase.of("a vacancy scores {0}", "결원은 {0}점", pins)));
        Optional.ofNullable(terms.enteringGames())
                .ifPresent(games ->
                        parts.add(Phrase.of("an entering average holds for {0} games", "시작 에버리지는 {0}게임까지 적용", games)));
        return Phrase.join("; ", parts);
    }

    private static void add(List<Phrase> to, String en, String ko, @Nullable Integer points) {
        if (points != null && points > 0) {
            to.add(Phrase.of(en, ko, points));
        }
    }
}
