package dev.scorebook.competition.season;

import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Rules;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A bracket, in which each fixture sends its winner on. Its shape is the elimination's. */
record Knockout(Elimination elimination, boolean thirdPlace, List<String> stations, int everyDays) implements Format {
    private static final class Run {
        int won;
        int lost;
        boolean out;
        boolean placeOpen;
        boolean wonPlace;
        int reach = Integer.MAX_VALUE;
    }

    static Knockout of(Terms terms) {
        return new Knockout(
                Elimination.named(terms.elimination()),
                Boolean.TRUE.equals(terms.thirdPlace()),
                Objects.requireNonNullElse(terms.stations(), List.of()),
                Objects.requireNonNullElse(terms.everyDays(), 0));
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
        return Stream.concat(
                        Stream.of("elimination", "thirdPlace", "stations", "everyDays"),
                        kind.scoresAddUp() ? Stream.of("handicap", "rankBy") : Stream.empty())
                .toList();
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
    public List<List<CompetitionEvent.Pairing>> draw(List<List<Integer>> pools, Terms terms) {
        elimination.requireEntrants(pools.get(0).size());
        return List.of();
    }

    @Override
    public List<Integer> seedsFromTheTop(int entrants) {
        return elimination.seedsFromTheTop(entrants);
    }

    /** The walkovers that lead to it are noted too, since nothing else was entered for them. */
    @Override
    public List<CompetitionEvent> begin(Season season, Fixture fixture) {
        FixtureEntries entries = season.state().entriesOf(fixture.key());
        String station = season.stationOf(fixture);
        CompetitionEvent began = new CompetitionEvent.FixtureBegan(fixture.id(), fixture.opponents(), station);
        if (fixture.opponents().equals(entries.sides())) {
            boolean outdated = fixture.status() == Fixture.Progress.READY
                    && (entries.begunAt() < season.state().arranged() || !Objects.equals(station, entries.station()));
            return outdated ? List.of(began) : List.of();
        }
        Set<CompetitionEvent> events = new LinkedHashSet<>();
        for (Bracket.Source source : season.bracket().tie(fixture.key()).sources()) {
            if (source instanceof Bracket.Result before) {
                events.addAll(begin(season, season.fixture(before.fixture().text())));
            }
        }
        events.addAll(FixtureGames.unlinking(entries.links().stream()));
        events.add(began);
        return List.copyOf(events);
    }

    @Override
    public void requireRoomForALatecomer(Season season) {
        Bracket larger = bracket(season.state().entrants().size() + 1);
        if (larger.rounds() > season.bracket().rounds()) {
            throw Refusal.Code.CONFLICT.because(
                    "play has begun, and the bracket has no bye left for a latecomer; they can take the place of an entrant who has not played",
                    "경기가 시작되었고 늦게 온 참가자가 들어갈 부전 자리도 없습니다. 아직 경기하지 않은 참가자의 자리는 대신할 수 있습니다");
        }
        season.entered().stream()
                .filter(fixture ->
                        !larger.tie(fixture.key()).equals(season.bracket().tie(fixture.key())))
                .flatMap(fixture -> Stream.concat(Stream.of(fixture), season.downstreamOf(fixture).stream()))
                .filter(Fixture::hasBegun)
                .findFirst()
                .ifPresent(begun -> {
                    throw Refusal.Code.CONFLICT.because(
                            "the next bye is gone, since {0} has begun; a latecomer can take the place of an entrant who has not played",
                            "{0}이(가) 시작되어 다음 부전 자리에 넣을 수 없습니다. 아직 경기하지 않은 참가자의 자리는 대신할 수 있습니다", season.titleOf(begun));
                });
    }

    @Override
    public Programme play(Facts facts, @Nullable Programme earlier, @Nullable Set<UUID> changed) {
        // Between the events that make it, it has not been drawn yet.
        Bracket bracket = facts.state().terms(1).elimination() == null
                ? new Bracket()
                : bracket(facts.state().entrants().size());
        Averages averages = new Averages(facts);
        List<Fixture> fixtures = new KnockoutFixtures(facts, bracket, averages).all(elimination);
        return new Programme.Whole(fixtures, averages, bracket, Stations.of(stations, fixtures, facts));
    }

    private Bracket bracket(int entrants) {
        Bracket bracket = new Bracket();
        elimination.lay(bracket, entrants);
        if (thirdPlace) {
            bracket.playForThird();
        }
        return bracket;
    }

    @Override
    public Phrase titleOf(Fixture fixture, Bracket bracket) {
        return bracket.tie(fixture.key()).stage().titleOf(fixture.key().number());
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
            boolean forPlaces = season.bracket().tie(fixture.key()).stage().isForPlaces();
            if (fixture.through() == null || fixture.round() > round) {
                fixture.entrants().forEach(entrant -> Objects.requireNonNull(runs.get(entrant)).placeOpen |= forPlaces);
                continue;
            }
            for (int entrant : fixture.entrants()) {
                Run run = Objects.requireNonNull(runs.get(entrant));
                if (entrant == fixture.through()) {
                    run.won++;
                    run.wonPlace = forPlaces;
                } else if (++run.lost == lives || fixture.through() == Fixture.NOBODY) {
                    run.out = true;
                    run.reach = season.bracket().reachOfLoser(fixture.key());
                }
            }
        }
        boolean over = runs.values().stream().filter(run -> !run.out).count() == 1;
        Comparator<Run> furthest =
                Comparator.<Run>comparingInt(run -> -run.reach).thenComparing(run -> !run.wonPlace);
        return Standings.ranked(runs.entrySet(), Map.Entry.comparingByValue(furthest), (rank, one) -> {
            Run run = one.getValue();
            return new StandingsRow.KnockoutRow(
                    Standings.onlyIf((over || run.out) && !run.placeOpen, rank),
                    one.getKey(),
                    standings.names().apply(one.getKey()),
                    run.won,
                    run.lost,
                    season.state().withdrawn().contains(one.getKey()));
        });
    }
}
