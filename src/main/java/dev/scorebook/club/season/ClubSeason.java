package dev.scorebook.club.season;

import dev.scorebook.club.groups.SeasonRule;
import dev.scorebook.club.players.Player;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Some of a club's nights, added up. */
public final class ClubSeason {
    /**
     * @param rank null for someone who has too few nights
     * @param outings the earliest first
     */
    public record Row(
            UUID player,
            @Nullable Integer rank,
            List<Outing> outings,
            int points,
            int wins,
            int games,
            int pins,
            @Nullable BigDecimal average,
            @Nullable Integer best) {

        private static Row of(UUID player, List<Outing> outings, SeasonRule rule) {
            int games = outings.stream().mapToInt(one -> one.games().size()).sum();
            int pins = outings.stream().mapToInt(Outing::scratch).sum();
            return new Row(
                    player,
                    null,
                    outings,
                    outings.stream().mapToInt(one -> rule.pointsFor(one.rank())).sum(),
                    (int) outings.stream()
                            .filter(one -> Objects.equals(one.rank(), 1))
                            .count(),
                    games,
                    pins,
                    games == 0 ? null : Means.of(pins, games),
                    outings.stream().map(Outing::best).max(Integer::compare).orElse(null));
        }

        private Row ranked(@Nullable Integer place) {
            return new Row(player, place, outings, points, wins, games, pins, average, best);
        }

        public int nights() {
            return outings.size();
        }

        /** Empty if they did not come. */
        public Optional<Outing> on(LocalDate day) {
            return outings.stream().filter(outing -> outing.day().equals(day)).findFirst();
        }
    }

    public record Disputed(UUID player, Scores.Score score) {}

    private final Ledger ledger;
    private final List<LocalDate> days;
    private final List<Row> rows;
    private final Map<UUID, Integer> ranksBefore = new HashMap<>();
    private final List<Disputed> disputed;
    private final Map<Boolean, List<Award>> awards = new ConcurrentHashMap<>();

    ClubSeason(Ledger ledger, List<LocalDate> days) {
        this.ledger = ledger;
        this.days = days;
        rows = table(days);
        for (Row row : table(days.subList(0, Math.max(0, days.size() - 1)))) {
            Optional.ofNullable(row.rank).ifPresent(rank -> ranksBefore.put(row.player, rank));
        }
        disputed = days.stream()
                .flatMap(day -> ledger.night(day).stream())
                .flatMap(outing -> outing.games().stream()
                        .filter(Scores.Score::disputed)
                        .map(score -> new Disputed(outing.player(), score)))
                .toList();
    }

    /** Those of its nights, the earliest first. */
    public List<LocalDate> days() {
        return days;
    }

    /** Of everyone who played, also if they have left since. */
    public List<Row> rows() {
        return rows;
    }

    /** With the members who have not come at all at its foot. */
    public List<Row> rowsWith(List<Player.Tag> members) {
        Set<UUID> came = rows.stream().map(Row::player).collect(Collectors.toSet());
        return Stream.concat(
                        rows.stream(),
                        members.stream()
                                .filter(member -> !came.contains(member.id()))
                                .map(member -> Row.of(member.id(), List.of(), ledger.rule())))
                .toList();
    }

    /** How many places the last night took them up. */
    public int rise(Row row) {
        Integer before = ranksBefore.get(row.player);
        return before == null || row.rank == null ? 0 : before - row.rank;
    }

    public List<Disputed> disputed() {
        return disputed;
    }

    /** @param onePrize whether whoever has one is passed over for the next */
    public List<Award> awards(boolean onePrize) {
        return awards.computeIfAbsent(onePrize, one -> new Awarding(ledger, this).all(one));
    }

    private List<Row> table(List<LocalDate> nights) {
        Map<UUID, List<Outing>> byPlayer = new TreeMap<>();
        nights.forEach(day -> ledger.night(day)
                .forEach(outing -> byPlayer.computeIfAbsent(outing.player(), first -> new ArrayList<>())
                        .add(outing)));
        return Ranks.of(
                byPlayer.entrySet().stream().map(theirs -> Row.of(theirs.getKey(), theirs.getValue(), ledger.rule())),
                row -> ledger.rule().ranks(row.nights()),
                Comparator.comparingInt(Row::points)
                        .thenComparingDouble(row -> (double) row.pins / row.games)
                        .reversed(),
                Row::ranked);
    }
}
