package dev.scorebook.web.competitions;

import dev.scorebook.competition.season.Terms;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Rules;
import dev.scorebook.store.Json;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The usual ways to score a league, as rules that the form sends. */
public final class Presets {
    public record Preset(Phrase title, Terms.Points points, List<Terms.CardMatch> card) {
        public String json() {
            return Json.write(card.isEmpty() ? Map.of("points", points) : Map.of("points", points, "card", card));
        }
    }

    private static final Terms.Points A_MATCH = new Terms.Points(null, null, null, null, 1, 0, 0);
    private static final Terms.CardMatch SINGLES = new Terms.CardMatch(null, null, 1);
    private static final Terms.CardMatch DOUBLES = new Terms.CardMatch(null, null, 2);

    private Presets() {}

    public static List<Preset> of(Rules kind) {
        if (kind.scoresAddUp()) {
            return List.of(
                    totals(Phrase.of("4 points: 1 a game, 1 the series", "4점제: 게임당 1점, 합계 1점"), 1, 1, 0),
                    totals(Phrase.of("7 points: 2 a game, 1 the series", "7점제: 게임당 2점, 합계 1점"), 2, 1, 0),
                    totals(
                            Phrase.of(
                                    "Match points: 1 for each bowler's game and series, 2 for the team's",
                                    "매치 포인트: 개인 게임·합계 각 1점, 팀 게임·합계 각 2점"),
                            2,
                            2,
                            1));
        }
        Terms.CardMatch fours = new Terms.CardMatch("x01", Map.of("start", 1001, "legs", 1), 4);
        List<Terms.CardMatch> american = Stream.of("x01", "cricket")
                .flatMap(game -> Stream.of(1, 1, 1, 1, 2, 2).map(players -> new Terms.CardMatch(game, null, players)))
                .toList();
        return List.of(
                wins(
                        Phrase.of("Pub card: 4 singles, 2 doubles", "싱글 4, 더블 2"),
                        Collections.nCopies(4, SINGLES),
                        Collections.nCopies(2, DOUBLES)),
                wins(
                        Phrase.of("Long card: 6 singles, 3 doubles", "싱글 6, 더블 3"),
                        Collections.nCopies(6, SINGLES),
                        Collections.nCopies(3, DOUBLES)),
                wins(
                        Phrase.of("4 singles, 2 doubles, and 1001 for fours", "싱글 4, 더블 2, 4인 1001"),
                        Collections.nCopies(4, SINGLES),
                        List.of(DOUBLES, DOUBLES, fours)),
                wins(
                        Phrase.of("X01 and Cricket: 4 singles and 2 doubles of each", "01과 크리켓 각각 싱글 4, 더블 2"),
                        american,
                        List.of()),
                wins(
                        Phrase.of("Pairs: 2 singles, 1 doubles", "2인 팀: 싱글 2, 더블 1"),
                        List.of(SINGLES, SINGLES),
                        List.of(DOUBLES)),
                wins(Phrase.of("One singles match", "싱글 한 경기"), List.of(SINGLES), List.of()));
    }

    private static Preset totals(Phrase title, int game, int series, int own) {
        return new Preset(title, new Terms.Points(game, series, own, own, null, null, null), List.of());
    }

    private static Preset wins(Phrase title, List<Terms.CardMatch> first, List<Terms.CardMatch> then) {
        return new Preset(
                title, A_MATCH, Stream.concat(first.stream(), then.stream()).toList());
    }
}
