package dev.scorebook.club.season;

import dev.scorebook.club.groups.AverageRule;
import dev.scorebook.club.groups.Group;
import dev.scorebook.club.groups.HandAverages.HandAverage;
import dev.scorebook.rules.Phrase;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One player's games in a group, and the average that follows from them for any day. */
public final class Scores {
    public static final Scores NONE = new Scores(List.of(), List.of());

    /** Without a rule, an average by hand holds as long as a league's entering average does. */
    private static final int GAMES_TO_GO_BY = 3;

    public record Score(UUID game, LocalDate day, int pins, boolean disputed) {}

    /**
     * @param games those that it is the mean of
     * @param byHand the day from which a referee set it instead
     */
    public record Average(
            int value, List<Score> games, @Nullable LocalDate byHand) {
        /** @param dated writes a day */
        public Phrase source(Function<LocalDate, String> dated) {
            if (byHand != null) {
                return Phrase.of("set by hand from {0}", "{0}부터 직접 지정", dated.apply(byHand));
            }
            LocalDate first = games.get(0).day;
            LocalDate last = games.get(games.size() - 1).day;
            return Phrase.of(
                    games.size() == 1 ? "1 game, {1}" : "{0} games, {1}",
                    "{0}게임, {1}",
                    games.size(),
                    dated.apply(first) + (first.equals(last) ? "" : " – " + dated.apply(last)));
        }
    }

    private final List<Score> games;
    private final List<HandAverage> byHand;
    private final List<LocalDate> days = new ArrayList<>();

    /** How many games there are before each of the days, and last in all. */
    private final List<Integer> starts = new ArrayList<>();

    private final int[] pinsBefore;

    /** Both are in order, the earliest first. */
    public Scores(List<Score> games, List<HandAverage> byHand) {
        this.games = games;
        this.byHand = byHand;
        pinsBefore = new int[games.size() + 1];
        for (int index = 0; index < games.size(); index++) {
            Score game = games.get(index);
            pinsBefore[index + 1] = pinsBefore[index] + game.pins;
            if (index == 0 || !game.day.equals(games.get(index - 1).day)) {
                days.add(game.day);
                starts.add(index);
            }
        }
        starts.add(games.size());
    }

    public List<Score> games() {
        return games;
    }

    public List<HandAverage> byHand() {
        return byHand;
    }

    /** Those on which they played. */
    public List<LocalDate> days() {
        return Collections.unmodifiableList(days);
    }

    public List<Score> on(LocalDate day) {
        int night = Collections.binarySearch(days, day);
        return night < 0 ? List.of() : games.subList(starts.get(night), starts.get(night + 1));
    }

    /** Their games of the last night that they came to before this day. */
    List<Score> nightBefore(LocalDate day) {
        int nights = nightsBefore(day);
        return nights == 0 ? List.of() : on(days.get(nights - 1));
    }

    public Optional<Average> averageOn(LocalDate day, AverageRule rule) {
        int end = gamesBefore(rule.period() == null ? day : rule.periodOf(day));
        HandAverage given = null;
        for (HandAverage one : byHand) {
            given = one.from().isAfter(day) ? given : one;
        }
        if (given != null && holds(given, day, end, rule)) {
            return Optional.of(new Average(given.average(), List.of(), given.from()));
        }
        if (end == 0) {
            return Optional.empty();
        }
        int start = firstCounted(day, end, rule);
        return Optional.of(new Average(
                rule.of(pinsBefore[end] - pinsBefore[start], end - start), games.subList(start, end), null));
    }

    /** For one game. Someone who has no average yet gets that of the day's own games, and without those none. */
    public Optional<Integer> handicapOn(LocalDate day, AverageRule rule, Group.Handicap handicap) {
        return averageOn(day, rule)
                .map(Average::value)
                .or(() -> Optional.of(on(day)).filter(own -> !own.isEmpty()).map(own -> rule.of(pins(own), own.size())))
                .map(average -> handicap.of(average, 1));
    }

    public static int pins(List<Score> games) {
        int pins = 0;
        for (Score game : games) {
            pins += game.pins;
        }
        return pins;
    }

    /** Until the rule has enough games since then to go by. */
    private boolean holds(HandAverage given, LocalDate day, int end, AverageRule rule) {
        if (rule.lastNights() != null) {
            return nightsBefore(day) - nightsBefore(given.from()) < rule.lastNights();
        }
        int needed = rule.period() != null ? 1 : Objects.requireNonNullElse(rule.lastGames(), GAMES_TO_GO_BY);
        return end - gamesBefore(given.from()) < needed;
    }

    private int firstCounted(LocalDate day, int end, AverageRule rule) {
        if (rule.lastGames() != null) {
            return Math.max(0, end - rule.lastGames());
        }
        if (rule.lastNights() != null) {
            return starts.get(Math.max(0, nightsBefore(day) - rule.lastNights()));
        }
        return rule.period() == null ? 0 : gamesBefore(rule.periodOf(games.get(end - 1).day));
    }

    private int nightsBefore(LocalDate day) {
        int found = Collections.binarySearch(days, day);
        return found < 0 ? -found - 1 : found;
    }

    private int gamesBefore(LocalDate day) {
        return starts.get(nightsBefore(day));
    }
}
