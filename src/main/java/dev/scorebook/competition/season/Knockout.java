package dev.scorebook.competition.season;

import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Rules;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** A bracket, in which each fixture sends its winner on. Its shape is the elimination's. */
record Knockout(Elimination elimination, int everyDays) implements Format {
    private static final class Run {
        int won;
        int lost;
        int reach = Integer.MAX_VALUE;
    }

    static Knockout of(Terms terms) {
        return new Knockout(Elimination.named(terms.elimination()), Objects.requireNonNullElse(terms.everyDays(), 0));
    }

    @Override
    public String id() {
        return "knockout";
    }

    @Override
    public Phrase title() {
        return Phrase.of("Knockout", "토너먼트");
    }

    @Override
    public List<String> rules(Rules kind) {
        return List.of("elimination", "everyDays");
    }

    @Override
    public boolean playsOffTies() {
        return true;
    }

    @Override
    public void requireRosters(CompetitionState state) {
        List<Integer> sizes = state.rosterSizes();
        int odd = (int) sizes.stream().takeWhile(sizes.get(0)::equals).count();
        if (odd < sizes.size()) {
            throw Refusal.badRequest(
                            "a knockout's sides are all of one size, but the first has {0} and number {1} has {2}",
                            "토너먼트에서는 모든 참가 팀의 선수 수가 같아야 합니다. 1번은 {0}명인데 {1}번은 {2}명입니다",
                            sizes.get(0),
                            odd + 1,
                            sizes.get(odd))
                    .about("entrants");
        }
        state.scoring(1).table(Match.usualIn(state), 2 * sizes.get(0));
    }

    @Override
    public List<List<CompetitionEvent.Pairing>> draw(List<Integer> entrants, Terms terms) {
        elimination.requireEntrants(entrants.size());
        return List.of();
    }

    @Override
    public List<CompetitionEvent> begin(CompetitionState state, Fixture fixture) {
        FixtureEntries entries = state.entriesOf(fixture.key());
        List<CompetitionEvent> events = new ArrayList<>();
        if (!fixture.entrants().equals(entries.sides())) {
            events.addAll(FixtureGames.unlinking(entries.links().stream()));
            events.add(new CompetitionEvent.FixtureBegan(fixture.id(), fixture.entrants()));
        }
        return events;
    }

    @Override
    public Programme play(Facts facts) {
        Bracket bracket = new Bracket();
        // Between the events that make it, it has not been drawn yet.
        if (facts.state().terms(1).elimination() != null) {
            elimination.lay(bracket, facts.state().entrants().size());
        }
        return new Programme(
                new KnockoutFixtures(facts, bracket).all(elimination), new Averages(facts, List.of()), bracket);
    }

    @Override
    public List<Section> sheet(SheetParts parts, int round) {
        return new KnockoutSheet(parts, this, round).sections();
    }

    /** By whom the bracket has moved on, so that everyone but the champion has lost as often as it takes. */
    @Override
    public List<StandingsRow.KnockoutRow> table(Standings standings, int fromRound, int round) {
        Season season = standings.season();
        int lives = elimination.lives();
        Map<Integer, Run> runs = new TreeMap<>();
        season.state().numbers().forEach(entrant -> runs.put(entrant, new Run()));
        for (Fixture fixture : season.fixtures()) {
            if (fixture.through() == null || fixture.round() > round) {
                continue;
            }
            for (Side side : fixture.sides()) {
                Run run = Objects.requireNonNull(runs.get(side.number()));
                if (side.is(fixture.through())) {
                    run.won++;
                } else if (++run.lost == lives) {
                    run.reach = season.bracket().tie(fixture.key()).stage().reach();
                }
            }
        }
        boolean over = runs.values().stream().filter(run -> run.lost < lives).count() == 1;
        return Standings.ranked(runs.entrySet(), Comparator.comparingInt(one -> -one.getValue().reach), (rank, one) -> {
            Run run = one.getValue();
            return new StandingsRow.KnockoutRow(
                    Standings.onlyIf(over || run.lost >= lives, rank),
                    one.getKey(),
                    standings.names().apply(one.getKey()),
                    run.won,
                    run.lost);
        });
    }
}
