package dev.scorebook.competition.season;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A competition's tables, and what every format ranks with. */
public record Standings(Season season, IntFunction<String> names) {
    private static final int DECIMALS = 4;

    /** @param average for the round after, and likewise {@code handicap} */
    public record Bowler(
            UUID player,
            Averages.Tally tally,
            @Nullable Integer average,
            @Nullable Integer handicap) {
        /** With its fraction. */
        public @Nullable BigDecimal mean() {
            return Standings.mean(tally.pins(), tally.games());
        }
    }

    /** @param gain of the average, over the one that they began with */
    public record Improvement(UUID player, int from, BigDecimal gain) {}

    /** A null leaves that end open. */
    public List<? extends StandingsRow.OfEntrant> of(@Nullable Integer first, @Nullable Integer last) {
        int round = last == null ? season.rounds() : season.requireRound("round", last);
        int fromRound = first == null ? 1 : Defaults.within("fromRound", first, 1, round);
        return season.format().table(this, fromRound, round);
    }

    /** Of a knockout that is finished. It has none if both sides of its final forfeited. */
    public Optional<String> champion() {
        Fixture last = season.entered().get(season.entered().size() - 1);
        return last.entrants().stream()
                .filter(entrant -> entrant.equals(last.through()))
                .findFirst()
                .map(names::apply);
    }

    public List<StandingsRow.TeamRow> teams() {
        return season.format().asMeet().teams(this);
    }

    /** Those on a roster in its order, and then whoever else has bowled up to the round. */
    public List<Bowler> bowlers(int round) {
        Averages averages = season.averages();
        Map<UUID, Integer> teams = new LinkedHashMap<>();
        for (int entrant : season.state().numbers()) {
            season.rosterIn(entrant, round + 1).forEach(player -> teams.put(player, entrant));
        }
        Stream.concat(
                        season.state().numbers().stream().flatMap(entrant -> season.rosterIn(entrant, round).stream()),
                        averages.players().stream()
                                .filter(player -> averages.upTo(player, round).games() > 0)
                                .sorted())
                .forEach(player -> teams.putIfAbsent(player, Fixture.NOBODY));
        Map<Integer, Occasion> next = new HashMap<>();
        List<Bowler> bowlers = new ArrayList<>();
        teams.forEach((player, team) -> {
            Occasion occasion = next.computeIfAbsent(
                    team, entrant -> Occasion.ofRound(season.versionIn(round + 1, entrant), round + 1));
            Member member = averages.member(player, occasion, 0);
            Integer average = averages.of(member, occasion);
            bowlers.add(new Bowler(
                    player, averages.upTo(player, round), average, averages.handicap(member, average, round + 1)));
        });
        return bowlers;
    }

    /** Those with two series or more whose average has risen, the most first. */
    public List<Improvement> mostImproved(List<Bowler> bowlers) {
        List<Improvement> gains = new ArrayList<>();
        for (Bowler bowler : bowlers) {
            Integer from = season.averages().first(bowler.player());
            BigDecimal mean = bowler.mean();
            if (from != null
                    && mean != null
                    && bowler.tally().games() >= 2 * season.scoring().slots()
                    && mean.doubleValue() > from) {
                gains.add(new Improvement(bowler.player(), from, mean.subtract(BigDecimal.valueOf(from))));
            }
        }
        gains.sort(Comparator.comparing(Improvement::gain).reversed());
        return gains;
    }

    /** 1, 1, 3. Equals keep the order that they came in. */
    static <T, R> List<R> ranked(Collection<T> all, Comparator<T> order, BiFunction<Integer, T, R> row) {
        List<T> sorted = all.stream().sorted(order).toList();
        List<R> rows = new ArrayList<>();
        for (int place = 0, rank = 1; place < sorted.size(); place++) {
            rank = place > 0 && order.compare(sorted.get(place - 1), sorted.get(place)) == 0 ? rank : place + 1;
            rows.add(row.apply(rank, sorted.get(place)));
        }
        return rows;
    }

    static @Nullable Integer onlyIf(boolean has, int value) {
        return has ? Integer.valueOf(value) : null;
    }

    static @Nullable BigDecimal mean(int sum, int count) {
        return count == 0
                ? null
                : BigDecimal.valueOf(sum).divide(BigDecimal.valueOf(count), DECIMALS, RoundingMode.HALF_UP);
    }
}
