package dev.scorebook.competition.season;

import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A first loss drops an entrant into the losers' bracket, whose champion meets the winners'. */
record DoubleElimination() implements Elimination {
    private static final FixtureId FINAL = new FixtureId.InBracket('G', 1, 1);
    private static final FixtureId RESET = new FixtureId.InBracket('G', 2, 1);

    @Override
    public String id() {
        return "double";
    }

    @Override
    public Phrase title() {
        return Phrase.of("Double", "패자부활전");
    }

    @Override
    public int lives() {
        return 2;
    }

    @Override
    public void requireEntrants(int entrants) {
        if (entrants < 3) {
            throw Refusal.badRequest("a double elimination needs three entrants or more", "패자부활전은 참가자가 셋 이상이어야 합니다")
                    .about("entrants");
        }
    }

    @Override
    public List<Integer> seedsFromTheTop(int entrants) {
        return SingleElimination.order(entrants);
    }

    @Override
    public void lay(Bracket bracket, int entrants) {
        List<Bracket.Way> winners = SingleElimination.seeded(entrants);
        List<Bracket.Way> survivors = List.of();
        int field = winners.size();
        for (int round = 1; winners.size() > 1; round++) {
            Bracket.Stage stage =
                    SingleElimination.stage(round, winners.size(), Phrase.of("Winners' final", "승자조 결승"), 0);
            List<Bracket.Played> played = bracket.neighbours(stage, winners);
            List<Bracket.Way> losers =
                    played.stream().map(Bracket.Played::loser).toList();
            winners = Bracket.winners(played);
            survivors = round == 1
                    ? Bracket.winners(bracket.neighbours(losersRound(1), losers))
                    : dropIn(bracket, round, field, losers, survivors);
        }
        Bracket.Played first =
                bracket.play(last(1, Phrase.of("Grand final", "최종 결승"), field), 1, winners.get(0), survivors.get(0));
        bracket.play(last(2, Phrase.of("Deciding final", "결승 재경기"), field), 1, first.loser(), first.winner());
    }

    /** The final is played again only once the losers' champion has won it. */
    @Override
    public boolean isPlayed(FixtureId fixture, Map<FixtureId, Fixture> earlier) {
        Fixture first = earlier.get(FINAL);
        return !fixture.equals(RESET)
                || (first != null
                        && first.entrants().size() == 2
                        && first.sides().get(1).is(first.through()));
    }

    /** The losers' bracket takes in the losers of one round of the winners', and gives those who are left. */
    private static List<Bracket.Way> dropIn(
            Bracket bracket, int round, int field, List<Bracket.Way> losers, List<Bracket.Way> survivors) {
        int even = 2 * round - 2;
        List<Bracket.Way> left = new ArrayList<>();
        for (int place = 0; place < losers.size(); place++) {
            Bracket.Way dropped = losers.get(dropsTo(place, losers.size(), round, field));
            left.add(bracket.play(losersRound(even), place + 1, dropped, survivors.get(place))
                    .winner());
        }
        return left.size() == 1 ? left : Bracket.winners(bracket.neighbours(losersRound(even + 1), left));
    }

    /** Which loser takes a place. The order differs from round to round, which puts off rematches. */
    private static int dropsTo(int place, int losers, int round, int field) {
        int reversed = losers - 1;
        int halvesSwapped = losers / 2;
        int withinHalves = Math.max(0, losers / 2 - 1);
        List<Integer> flips =
                field == 16 ? List.of(withinHalves, reversed) : List.of(reversed, halvesSwapped, withinHalves, 0);
        return place ^ flips.get((round - 2) % flips.size());
    }

    private static Bracket.Stage losersRound(int round) {
        Phrase title = Phrase.of("Losers' round {0}", "패자조 {0}라운드", round);
        Phrase each = Phrase.of("{0}, match", "{0}", title);
        return new Bracket.Stage('L', round, title, each, round, round - 1, 1 << ((round - 1) / 2), true);
    }

    private static Bracket.Stage last(int round, Phrase title, int field) {
        int column = Integer.numberOfTrailingZeros(field) + round - 1;
        return new Bracket.Stage('G', round, title, null, field + round - 1, column, field / 2, false);
    }
}
