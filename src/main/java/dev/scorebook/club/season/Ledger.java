package dev.scorebook.club.season;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.scorebook.club.groups.AverageRule;
import dev.scorebook.club.groups.Group;
import dev.scorebook.club.groups.SeasonRule;
import java.time.LocalDate;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A club's games of one kind under its rules, from which its nights and seasons follow. It never changes, so each of those is
 * worked out once. It has no names, and equal rows go by their players' ids.
 */
public final class Ledger {
    private static final int SEASONS_KEPT = 16;

    private final Map<UUID, Scores> scores;
    private final AverageRule average;
    private final Group.@Nullable Handicap handicap;
    private final SeasonRule rule;
    private final NavigableSet<LocalDate> days = new TreeSet<>();
    private final Map<LocalDate, List<Outing>> nights = new ConcurrentHashMap<>();
    private final Cache<List<LocalDate>, ClubSeason> seasons = Caffeine.newBuilder()
            .maximumSize(SEASONS_KEPT)
            .executor(Runnable::run)
            .build();

    public Ledger(Map<UUID, Scores> scores, AverageRule average, Group.@Nullable Handicap handicap, SeasonRule rule) {
        this.scores = Collections.unmodifiableMap(new TreeMap<>(scores));
        this.average = average;
        this.handicap = handicap;
        this.rule = rule;
        scores.values().forEach(theirs -> days.addAll(theirs.days()));
    }

    public Map<UUID, Scores> scores() {
        return scores;
    }

    public Scores of(UUID player) {
        return scores.getOrDefault(player, Scores.NONE);
    }

    public SeasonRule rule() {
        return rule;
    }

    public boolean hasHandicap() {
        return handicap != null;
    }

    /** Those of its nights. */
    public NavigableSet<LocalDate> days() {
        return Collections.unmodifiableNavigableSet(days);
    }

    public Optional<Scores.Average> averageOn(LocalDate day, UUID player) {
        return of(player).averageOn(day, average);
    }

    public Optional<Integer> handicapOn(LocalDate day, UUID player) {
        return handicap == null ? Optional.empty() : of(player).handicapOn(day, average, handicap);
    }

    /** In order of rank; empty for a day without games. */
    public List<Outing> night(LocalDate day) {
        return days.contains(day) ? nights.computeIfAbsent(day, this::ranked) : List.of();
    }

    /** Both ends are included, and either may be open. */
    public ClubSeason season(@Nullable LocalDate first, @Nullable LocalDate last) {
        List<LocalDate> within = days.stream()
                .filter(day -> (first == null || !day.isBefore(first)) && (last == null || !day.isAfter(last)))
                .toList();
        return Objects.requireNonNull(seasons.get(within, asked -> new ClubSeason(this, asked)));
    }

    private List<Outing> ranked(LocalDate day) {
        Function<Outing, @Nullable Double> figure = outing -> outing.figure(rule.rankBy());
        return Ranks.of(
                scores.keySet().stream()
                        .filter(player -> !of(player).on(day).isEmpty())
                        .map(player -> new Outing(
                                player,
                                null,
                                of(player).on(day),
                                averageOn(day, player)
                                        .map(Scores.Average::value)
                                        .orElse(null),
                                handicapOn(day, player).orElse(0))),
                outing -> figure.apply(outing) != null,
                Comparator.<Outing>comparingDouble(
                                outing -> Objects.requireNonNullElse(figure.apply(outing), (double) outing.total()))
                        .reversed(),
                Outing::ranked);
    }
}
