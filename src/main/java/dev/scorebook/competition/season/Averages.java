package dev.scorebook.competition.season;

import dev.scorebook.club.groups.Group;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Each player's games round by round, and the averages and handicaps that follow. Rounds count, and dates do not. */
public final class Averages {
    /** @param series the best total of all the games of one round, or null */
    public record Tally(
            int games,
            int pins,
            @Nullable Cell best,
            @Nullable Series series) {
        static final Tally NONE = new Tally(0, 0, null, null);

        Tally and(Tally later) {
            return new Tally(
                    games + later.games,
                    pins + later.pins,
                    best == null || (later.best != null && Terms.or0(later.best.score()) > Terms.or0(best.score()))
                            ? later.best
                            : best,
                    series == null || (later.series != null && later.series.pins > series.pins)
                            ? later.series
                            : series);
        }

        @Nullable
        Integer average() {
            return games == 0 ? null : Integer.valueOf(pins / games);
        }
    }

    public record Series(int round, int pins) {}

    private final CompetitionState state;
    private final Map<UUID, Member> members;

    /** For each player, their games up to each round in which they have some. */
    private final Map<UUID, NavigableMap<Integer, Tally>> soFar = new HashMap<>();

    /** @param byRound every cell of each round, in order */
    Averages(Facts facts, List<List<Cell>> byRound) {
        state = facts.state();
        members = facts.members();
        int whole = Terms.or0(state.terms(1).games());
        for (int index = 0; index < byRound.size(); index++) {
            int round = index + 1;
            Map<UUID, Tally> night = new HashMap<>();
            for (Cell cell : byRound.get(index)) {
                if (cell.isPlayed()) {
                    night.merge(
                            Objects.requireNonNull(cell.player()),
                            new Tally(1, Terms.or0(cell.score()), cell, null),
                            Tally::and);
                }
            }
            night.forEach((player, own) -> {
                Tally all = upTo(player, round)
                        .and(new Tally(
                                own.games,
                                own.pins,
                                own.best,
                                own.games == whole ? new Series(round, own.pins) : null));
                soFar.computeIfAbsent(player, first -> new TreeMap<>()).put(round, all);
            });
        }
    }

    public Member member(UUID player) {
        Member known = members.get(player);
        return known != null ? known : Member.plain(player);
    }

    /** Their games in this round and those before. */
    public Tally upTo(UUID player, int round) {
        NavigableMap<Integer, Tally> rounds = soFar.get(player);
        Map.Entry<Integer, Tally> last = rounds == null ? null : rounds.floorEntry(round);
        return last == null ? Tally.NONE : last.getValue();
    }

    /** Whoever has a game. */
    Set<UUID> players() {
        return soFar.keySet();
    }

    /** The average that a player began with: the entering one, or that of their first night. */
    @Nullable
    Integer first(UUID player) {
        Integer entering = member(player).average();
        NavigableMap<Integer, Tally> rounds = soFar.get(player);
        return entering != null || rounds == null
                ? entering
                : rounds.firstEntry().getValue().average();
    }

    @Nullable
    Integer of(UUID player, int round, Terms terms) {
        Tally before = upTo(player, round - 1);
        Integer entering = member(player).average();
        if (entering != null && before.games < Terms.or0(terms.enteringGames())) {
            return entering;
        }
        return (before.games > 0 ? before : upTo(player, round)).average();
    }

    /** Null while there is a rule, and no average to apply it to. */
    @Nullable
    Integer handicap(@Nullable UUID player, @Nullable Integer average, Terms terms) {
        Integer fixed = player == null ? null : member(player).handicap();
        Group.Handicap rule = terms.handicap();
        if (fixed != null || rule == null) {
            return Terms.or0(fixed);
        }
        return average == null ? null : Integer.valueOf(rule.of(average, 1));
    }

    /** With averages and handicaps, and the scores of absentees and vacancies. */
    Side priced(Side side, int round) {
        Terms terms = state.terms(round);
        return new Side(
                side.entrant(),
                side.lines().stream()
                        .map(line -> line.stream()
                                .map(cell -> priced(cell, cell.status(), round, terms))
                                .toList())
                        .toList(),
                null,
                0);
    }

    /** The line-up that a side meets where it has no opponent: its own, as absentees. */
    Side absent(Side side, int round) {
        Terms terms = state.terms(round);
        return new Side(
                null,
                side.lines().stream()
                        .map(line -> line.stream()
                                .map(cell -> priced(cell, CellStatus.ABSENT, round, terms))
                                .toList())
                        .toList(),
                null,
                0);
    }

    private Cell priced(Cell cell, CellStatus as, int round, Terms terms) {
        UUID player = cell.player();
        Integer average = player == null ? null : of(player, round, terms);
        Integer vacancy = terms.vacancyScore();
        if ((as != CellStatus.ABSENT && as != CellStatus.VACANT) || vacancy == null) {
            return cell.scoring(cell.score(), average, handicap(player, average, terms));
        }
        return average == null
                ? cell.scoring(vacancy, null, handicap(player, vacancy, terms))
                : cell.scoring(average - Terms.or0(terms.absentPenalty()), average, handicap(player, average, terms));
    }
}
