package dev.scorebook.web.competitions;

import dev.scorebook.competition.season.Terms;
import dev.scorebook.rules.Phrase;
import dev.scorebook.store.Json;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The usual ways to score a league, as rules that the form sends. */
public final class Presets {
    public record Points(Phrase title, int game, int series, int own) {
        public String json() {
            return Json.write(Map.of("points", new Terms.Points(game, series, own, own, null, null, null)));
        }
    }

    /** A match with no options of its own is played as the competition's are. */
    public record Card(Phrase title, List<Terms.CardMatch> matches) {}

    public static final List<Points> POINTS = List.of(
            new Points(Phrase.of("4 points: 1 a game, 1 the series", "4점제: 게임당 1점, 합계 1점"), 1, 1, 0),
            new Points(Phrase.of("7 points: 2 a game, 1 the series", "7점제: 게임당 2점, 합계 1점"), 2, 1, 0),
            new Points(
                    Phrase.of(
                            "Match points: 1 for each bowler's game and series, 2 for the team's",
                            "매치 포인트: 개인 게임·합계 각 1점, 팀 게임·합계 각 2점"),
                    2,
                    2,
                    1));

    private static final Terms.CardMatch SINGLES = new Terms.CardMatch(null, null, 1);
    private static final Terms.CardMatch DOUBLES = new Terms.CardMatch(null, null, 2);
    private static final Map<String, Object> ALL_THREE = Map.of("bestOf", 3, "playAll", true);

    public static final List<Card> CARDS = List.of(
            card(Phrase.of("Pub card: 4 singles, 2 doubles", "싱글 4, 더블 2"), times(4, SINGLES), times(2, DOUBLES)),
            card(Phrase.of("Long card: 6 singles, 3 doubles", "싱글 6, 더블 3"), times(6, SINGLES), times(3, DOUBLES)),
            card(
                    Phrase.of("4 singles, 2 doubles, and 1001 for fours", "싱글 4, 더블 2, 4인 1001"),
                    times(4, SINGLES),
                    times(2, DOUBLES),
                    times(1, new Terms.CardMatch("x01", Map.of("start", 1001, "legs", 1), 4))),
            card(
                    Phrase.of(
                            "Every leg counts: 4 singles and 2 doubles, of 3 legs each", "싱글 4, 더블 2, 매치마다 3레그 모두 진행"),
                    times(4, new Terms.CardMatch(null, ALL_THREE, 1)),
                    times(2, new Terms.CardMatch(null, ALL_THREE, 2))),
            card(
                    Phrase.of("X01 and Cricket: 4 singles and 2 doubles of each", "01과 크리켓 각각 싱글 4, 더블 2"),
                    times(4, new Terms.CardMatch("x01", null, 1)),
                    times(2, new Terms.CardMatch("x01", null, 2)),
                    times(4, new Terms.CardMatch("cricket", null, 1)),
                    times(2, new Terms.CardMatch("cricket", null, 2))),
            card(
                    Phrase.of(
                            "Soft-tip: 01 and Cricket in singles, doubles and trebles", "소프트 다트: 01과 크리켓 싱글, 더블, 트리오"),
                    softTip(1, 501),
                    softTip(2, 701),
                    softTip(3, 901)),
            card(Phrase.of("Pairs: 2 singles, 1 doubles", "2인 팀: 싱글 2, 더블 1"), times(2, SINGLES), times(1, DOUBLES)),
            card(Phrase.of("One singles match", "싱글 한 경기"), times(1, SINGLES)));

    private Presets() {}

    private static Stream<Terms.CardMatch> times(int count, Terms.CardMatch match) {
        return Collections.nCopies(count, match).stream();
    }

    private static Stream<Terms.CardMatch> softTip(int players, int start) {
        return Stream.of(
                new Terms.CardMatch("x01", Map.of("start", start, "bestOf", 3), players),
                new Terms.CardMatch("cricket", Map.of("bestOf", 3), players));
    }

    @SafeVarargs
    private static Card card(Phrase title, Stream<Terms.CardMatch>... parts) {
        List<Terms.CardMatch> matches = new ArrayList<>();
        for (Stream<Terms.CardMatch> part : parts) {
            part.forEach(matches::add);
        }
        return new Card(title, List.copyOf(matches));
    }
}
