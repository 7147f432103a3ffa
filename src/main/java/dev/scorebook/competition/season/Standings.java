package dev.scorebook.competition.season;

import dev.scorebook.rules.Refusal;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A competition's tables. */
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

    private static final class Tally {
        int entrant;
        int played;
        int won;
        int lost;
        int halves;
        int against;
        int scratch;
        int total;
        int matchesWon;
        int matchesLost;
        int stage = Integer.MAX_VALUE;
    }

    /** A null leaves that end open. */
    public List<? extends StandingsRow> of(@Nullable Integer first, @Nullable Integer last) {
        int round = last == null ? season.rounds() : season.requireRound("round", last);
        int fromRound = first == null ? 1 : Defaults.within("fromRound", first, 1, round);
        return switch (season.state().format()) {
            case MEET -> meet();
            case LEAGUE -> league(fromRound, round);
            case KNOCKOUT -> knockout(round);
        };
    }

    /** Over the finished fixtures of these rounds. */
    public List<StandingsRow.LeagueRow> league(int fromRound, int round) {
        boolean byTotals = season.state().byTotals();
        Map<Integer, Tally> records = records();
        for (Fixture fixture : season.fixtures()) {
            if (fixture.isFinished()
                    && fixture.round() >= fromRound
                    && fixture.round() <= round
                    && (byTotals || fixture.entrants().size() == 2)) {
                count(fixture, fixture.sides().get(0), fixture.sides().get(1), records);
                count(fixture, fixture.sides().get(1), fixture.sides().get(0), records);
            }
        }
        return ranked(
                records.values(),
                Comparator.<Tally>comparingInt(one -> -one.halves)
                        .thenComparingInt(one -> one.matchesLost - one.matchesWon - one.total),
                (rank, one) -> new StandingsRow.LeagueRow(
                        rank,
                        one.entrant,
                        names.apply(one.entrant),
                        one.played,
                        one.won,
                        one.played - one.won - one.lost,
                        one.lost,
                        Side.points(one.halves),
                        Side.points(one.against),
                        onlyIf(byTotals, one.scratch),
                        onlyIf(byTotals, one.total),
                        onlyIf(!byTotals, one.matchesWon),
                        onlyIf(!byTotals, one.matchesLost)));
    }

    private static void count(Fixture fixture, Side own, Side other, Map<Integer, Tally> records) {
        Tally one = records.get(Terms.or0(own.entrant()));
        if (one != null) {
            one.played++;
            one.won += fixture.winner() != null && fixture.winner() == one.entrant ? 1 : 0;
            one.lost += fixture.winner() != null && fixture.winner() != one.entrant ? 1 : 0;
            one.halves += Terms.or0(own.halves());
            one.against += Terms.or0(other.halves());
            one.scratch += own.scratch();
            one.total += own.total();
            one.matchesWon += own.matchesWon();
            one.matchesLost += other.matchesWon();
        }
    }

    /** By whom the bracket has moved on, so that everyone but the champion has lost as often as it takes. */
    public List<StandingsRow.KnockoutRow> knockout(int round) {
        Map<Integer, Tally> records = records();
        Map<String, Integer> stages =
                season.bracket().ties().stream().collect(Collectors.toMap(Bracket.Tie::id, Bracket.Tie::stage));
        int lives = "double".equals(season.state().terms(1).elimination()) ? 2 : 1;
        for (Fixture fixture : season.fixtures()) {
            for (int entrant :
                    fixture.through() == null || fixture.round() > round ? List.<Integer>of() : fixture.entrants()) {
                Tally one = Objects.requireNonNull(records.get(entrant));
                if (entrant == Terms.or0(fixture.through())) {
                    one.won++;
                } else if (++one.lost == lives) {
                    one.stage = stages.getOrDefault(fixture.id(), 0);
                }
            }
        }
        boolean over = records.values().stream().filter(one -> one.lost < lives).count() == 1;
        return ranked(
                records.values(),
                Comparator.comparingInt(one -> -one.stage),
                (rank, one) -> new StandingsRow.KnockoutRow(
                        onlyIf(over || one.lost >= lives, rank),
                        one.entrant,
                        names.apply(one.entrant),
                        one.won,
                        one.lost));
    }

    public List<StandingsRow.MeetRow> meet() {
        String rankBy = Objects.requireNonNull(season.state().terms(1).rankBy());
        Function<StandingsRow.MeetRow, @Nullable Integer> figure = row -> row.games() == 0
                ? null
                : switch (rankBy) {
                    case "scratch" -> Integer.valueOf(row.scratch());
                    case "overAverage" -> row.overAverage();
                    default -> Integer.valueOf(row.total());
                };
        return ranked(
                season.fixtures().get(0).sides().stream().map(this::night).toList(),
                Comparator.comparing(figure, Comparator.nullsLast(Comparator.<Integer>reverseOrder())),
                (rank, row) -> new StandingsRow.MeetRow(
                        onlyIf(figure.apply(row) != null, rank),
                        row.entrant(),
                        row.name(),
                        row.guest(),
                        row.scores(),
                        row.scratch(),
                        row.handicap(),
                        row.total(),
                        row.average(),
                        row.overAverage(),
                        row.team()));
    }

    private StandingsRow.MeetRow night(Side side) {
        int entrant = Terms.or0(side.entrant());
        Member member = season.averages().member(season.facts().roster(entrant).get(0));
        List<Cell> played = side.cells().filter(Cell::isPlayed).toList();
        int scratch = Side.sum(played, cell -> Terms.or0(cell.score()));
        int total = Side.sum(played, Cell::total);
        List<List<Integer>> teams = season.state().teams();
        int team = IntStream.range(0, teams.size())
                        .filter(index -> teams.get(index).contains(entrant))
                        .findFirst()
                        .orElse(-1)
                + 1;
        return new StandingsRow.MeetRow(
                null,
                entrant,
                names.apply(entrant),
                member.visits(),
                side.cells()
                        .<@Nullable Integer>map(cell -> cell.isPlayed() ? cell.score() : null)
                        .toList(),
                scratch,
                total - scratch,
                total,
                mean(scratch, played.size()),
                onlyIf(
                        member.average() != null && !played.isEmpty(),
                        scratch - Terms.or0(member.average()) * played.size()),
                onlyIf(team > 0, team));
    }

    /** Of a meet whose teams have been drawn. */
    public List<StandingsRow.TeamRow> teams() {
        if (season.state().format() != CompetitionFormat.MEET) {
            throw Refusal.badRequest("only a meet has teams drawn", "팀 나누기는 정기전에서만 합니다");
        }
        Map<Integer, List<StandingsRow.MeetRow>> teams = meet().stream()
                .filter(row -> row.team() != null)
                .collect(Collectors.groupingBy(row -> Terms.or0(row.team()), TreeMap::new, Collectors.toList()));
        List<StandingsRow.TeamRow> rows = new ArrayList<>();
        teams.forEach((team, members) -> {
            int total = members.stream().mapToInt(StandingsRow.MeetRow::total).sum();
            rows.add(new StandingsRow.TeamRow(
                    null,
                    team,
                    members.stream().map(StandingsRow.MeetRow::entrant).sorted().toList(),
                    total,
                    mean(
                            total,
                            members.stream()
                                    .mapToInt(StandingsRow.MeetRow::games)
                                    .sum())));
        });
        return ranked(
                rows,
                Comparator.comparing(
                        StandingsRow.TeamRow::average, Comparator.nullsLast(Comparator.<BigDecimal>reverseOrder())),
                (rank, row) -> new StandingsRow.TeamRow(
                        onlyIf(row.average() != null, rank), row.team(), row.entrants(), row.total(), row.average()));
    }

    /** Those on a roster in its order, and then whoever else has bowled up to the round. */
    public List<Bowler> bowlers(int round) {
        Averages averages = season.averages();
        Terms next = season.state().terms(round + 1);
        return Stream.concat(
                        season.state().entrants().stream()
                                .flatMap(entrant -> season.facts().roster(entrant.number()).stream()),
                        averages.players().stream()
                                .filter(player -> averages.upTo(player, round).games() > 0)
                                .sorted())
                .distinct()
                .map(player -> {
                    Integer average = averages.of(player, round + 1, next);
                    return new Bowler(
                            player, averages.upTo(player, round), average, averages.handicap(player, average, next));
                })
                .toList();
    }

    /** Those with two series or more whose average has risen, the most first. */
    public List<Improvement> mostImproved(List<Bowler> bowlers) {
        List<Improvement> gains = new ArrayList<>();
        for (Bowler bowler : bowlers) {
            Integer from = season.averages().first(bowler.player());
            BigDecimal mean = bowler.mean();
            if (from != null
                    && mean != null
                    && bowler.tally().games()
                            >= 2 * Terms.or0(season.state().terms(1).games())
                    && mean.doubleValue() > from) {
                gains.add(new Improvement(bowler.player(), from, mean.subtract(BigDecimal.valueOf(from))));
            }
        }
        gains.sort(Comparator.comparing(Improvement::gain).reversed());
        return gains;
    }

    private Map<Integer, Tally> records() {
        Map<Integer, Tally> records = new TreeMap<>();
        for (CompetitionState.Entrant entrant : season.state().entrants()) {
            records.computeIfAbsent(entrant.number(), first -> new Tally()).entrant = entrant.number();
        }
        return records;
    }

    /** 1, 1, 3. Equals keep the order that they came in. */
    private static <T, R> List<R> ranked(Collection<T> all, Comparator<T> order, BiFunction<Integer, T, R> row) {
        List<T> sorted = all.stream().sorted(order).toList();
        List<R> rows = new ArrayList<>();
        for (int place = 0, rank = 1; place < sorted.size(); place++) {
            rank = place > 0 && order.compare(sorted.get(place - 1), sorted.get(place)) == 0 ? rank : place + 1;
            rows.add(row.apply(rank, sorted.get(place)));
        }
        return rows;
    }

    private static @Nullable Integer onlyIf(boolean has, int value) {
        return has ? Integer.valueOf(value) : null;
    }

    private static @Nullable BigDecimal mean(int sum, int count) {
        return count == 0
                ? null
                : BigDecimal.valueOf(sum).divide(BigDecimal.valueOf(count), DECIMALS, RoundingMode.HALF_UP);
    }
}
