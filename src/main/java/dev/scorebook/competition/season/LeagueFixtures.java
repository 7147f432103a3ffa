package dev.scorebook.competition.season;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A league's fixtures, at a cost that follows what was played. One with nothing in it is made when it is asked for, and is not
 * kept. The others are taken over from the season before the last change, unless that change bears on them.
 */
final class LeagueFixtures implements Programme {
    private static final Comparator<FixtureId.InRound> IN_ORDER =
            Comparator.comparingInt(FixtureId.InRound::round).thenComparingInt(FixtureId.InRound::number);

    /** @param games the outcome of each of its links */
    private record Sheet(Drawn drawn, Occasion occasion, List<Outcome> games, Set<UUID> players) {}

    private final League league;
    private final Facts facts;
    private final CompetitionState state;
    private final Map<FixtureId.InRound, Sheet> sheets = new HashMap<>();
    private final SortedMap<FixtureId.InRound, Fixture> scored = new TreeMap<>(IN_ORDER);
    private final Averages averages;

    /** @param earlier of the same league, with none of its events that these facts lack */
    LeagueFixtures(League league, Facts facts, @Nullable LeagueFixtures earlier, @Nullable Set<UUID> changed) {
        this.league = league;
        this.facts = facts;
        this.state = facts.state();
        boolean holds = earlier != null
                && earlier.state.arranged() == state.arranged()
                && earlier.facts.heirs().equals(facts.heirs());
        LeagueFixtures before = holds ? earlier : null;
        List<Sheet> stale = new ArrayList<>();
        List<Sheet> fresh = new ArrayList<>();
        Stream.concat(
                        state.entered().map(FixtureId.InRound.class::cast),
                        before == null ? ofTheWithdrawn() : before.sheets.keySet().stream())
                .distinct()
                .forEach(id -> {
                    Sheet sheet = before == null ? null : before.sheets.get(id);
                    if (sheet == null || !isCurrent(sheet, changed)) {
                        stale.addAll(sheet == null ? List.of() : List.of(sheet));
                        sheet = sheet(id);
                        fresh.add(sheet);
                    } else if (before != null) {
                        scored.put(id, before.scored.get(id));
                    }
                    sheets.put(id, sheet);
                });
        averages =
                (before == null ? new Averages(facts) : before.averages).replacing(facts, drawn(stale), drawn(fresh));
        Stream.concat(stale.stream(), fresh.stream())
                .filter(sheet -> before != null)
                .forEach(this::dropThoseRestingOn);
        sheets.forEach((id, sheet) -> scored.computeIfAbsent(id, absent -> score(sheet.drawn)));
    }

    private static List<Drawn> drawn(List<Sheet> sheets) {
        return sheets.stream().map(Sheet::drawn).toList();
    }

    /** A game bears on its player's average in the same round and later. */
    private void dropThoseRestingOn(Sheet changed) {
        scored.keySet().removeIf(id -> {
            Sheet sheet = Objects.requireNonNull(sheets.get(id));
            return sheet.occasion.place().compareTo(changed.occasion.place()) >= 0
                    && !Collections.disjoint(sheet.players, changed.players);
        });
    }

    private boolean isCurrent(Sheet sheet, @Nullable Set<UUID> changed) {
        FixtureEntries entries = state.entriesOf(sheet.drawn.id());
        boolean untouched = changed != null
                && (changed.isEmpty() || entries.links().stream().noneMatch(link -> changed.contains(link.game())));
        return entries.equals(sheet.drawn.entries())
                && (untouched || gamesOf(entries).equals(sheet.games));
    }

    private List<Outcome> gamesOf(FixtureEntries entries) {
        return entries.links().stream()
                .map(link -> facts.outcomeOf(link.game()))
                .toList();
    }

    private Stream<FixtureId.InRound> ofTheWithdrawn() {
        return IntStream.rangeClosed(1, state.withdrawn().isEmpty() ? 0 : rounds())
                .boxed()
                .flatMap(this::idsOf)
                .filter(id -> entrantsOf(id).stream().anyMatch(state.withdrawn()::contains));
    }

    private Sheet sheet(FixtureId.InRound id) {
        Drawn drawn = drawn(id);
        return new Sheet(
                drawn,
                drawn.occasion(facts),
                gamesOf(drawn.entries()),
                drawn.cells().flatMap(cell -> Stream.ofNullable(cell.player())).collect(Collectors.toSet()));
    }

    private Drawn drawn(FixtureId.InRound id) {
        Scoring scoring = state.scoring(id.round());
        FixtureEntries entries = state.entriesOf(id);
        return drawn(
                id,
                entrant -> facts.forfeits(entries, entrant)
                        ? facts.side(entries, entrant)
                        : scoring.side(facts, entries, entrant, scoring.slots()));
    }

    private Drawn drawn(FixtureId.InRound id, IntFunction<Side> side) {
        CompetitionEvent.Pairing pairing = pairing(id);
        Integer second = pairing.second();
        Integer firstLane = league.firstLane();
        return new Drawn(
                id,
                id.round(),
                state.entriesOf(id),
                List.of(side.apply(pairing.first()), second == null ? Side.UNKNOWN : side.apply(second)),
                firstLane == null ? null : Integer.valueOf(firstLane + 2 * pairing.lanes()));
    }

    private Fixture score(Drawn drawn) {
        return state.scoring(drawn.round()).score(drawn, facts, averages);
    }

    private Fixture fixture(FixtureId.InRound id) {
        Fixture known = scored.get(id);
        if (known != null || !state.byTotals()) {
            return known != null ? known : score(drawn(id));
        }
        // Its cells are most of what it costs, and a list of fixtures never looks at them.
        Supplier<Fixture> whole = new Once<>(() -> score(drawn(id)));

        Drawn bare = drawn(id, entrant -> facts.side(FixtureEntries.NONE, entrant));
        List<Side> sides = IntStream.range(0, 2)
                .mapToObj(index -> bare.sides().get(index).entrant() == null
                        ? Side.UNKNOWN
                        : bare.sides().get(index).with(linesOf(whole, index)))
                .toList();
        return bare.scored(facts, false, sides, null, state.scoring(id.round()).slots());
    }

    private static List<List<Cell>> linesOf(Supplier<Fixture> fixture, int side) {
        return new AbstractList<>() {
            @Override
            public List<Cell> get(int position) {
                return fixture.get().sides().get(side).lines().get(position);
            }

            @Override
            public int size() {
                return fixture.get().sides().get(side).lines().size();
            }
        };
    }

    private static final class Once<T> implements Supplier<T> {
        private final Supplier<T> make;
        private @Nullable T made;

        Once(Supplier<T> make) {
            this.make = make;
        }

        @Override
        public synchronized T get() {
            if (made == null) {
                made = make.get();
            }
            return made;
        }
    }

    private CompetitionEvent.Pairing pairing(FixtureId.InRound id) {
        return state.schedule().get(id.round() - 1).get(id.number() - 1);
    }

    private List<Integer> entrantsOf(FixtureId.InRound id) {
        CompetitionEvent.Pairing pairing = pairing(id);
        return pairing.second() == null ? List.of(pairing.first()) : List.of(pairing.first(), pairing.second());
    }

    private int sizeOf(int round) {
        return round < 1 || round > state.schedule().size()
                ? 0
                : state.schedule().get(round - 1).size();
    }

    private Stream<FixtureId.InRound> idsOf(int round) {
        return IntStream.rangeClosed(1, sizeOf(round)).mapToObj(number -> new FixtureId.InRound(round, number));
    }

    @Override
    public int rounds() {
        return Math.max(1, state.schedule().size());
    }

    @Override
    public List<Fixture> round(int round) {
        return idsOf(round).map(this::fixture).toList();
    }

    @Override
    public Optional<Fixture> find(FixtureId fixture) {
        return fixture instanceof FixtureId.InRound id && id.number() <= sizeOf(id.round())
                ? Optional.of(fixture(id))
                : Optional.empty();
    }

    @Override
    public List<Fixture> entered() {
        return List.copyOf(scored.values());
    }

    @Override
    public Averages averages() {
        return averages;
    }
}
