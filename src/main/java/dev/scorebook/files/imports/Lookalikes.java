package dev.scorebook.files.imports;

import dev.scorebook.files.imports.layout.ImportOptions;
import dev.scorebook.files.imports.layout.ScoreFile;
import dev.scorebook.query.results.PlayerDays;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the new rows that may be stored games: scored live, filed elsewhere, or imported under another name or date. */
final class Lookalikes {
    private static final int NIGHTS_AT_ONCE = 2000;
    private static final int DAYS_AT_ONCE = 20;
    private static final int PLAYERS_AT_ONCE = 100;

    /** One player's part in a stored game, which one row at most can be. */
    record Part(UUID game, String player) {}

    /** @param shared a day, or a player's id */
    private record Clue(Object shared, int score) {}

    private final PlayerDays nights;
    private final StoredRows store;
    private final RowOwners owners;
    private final ImportOptions options;
    private final String kind;
    private final Set<Part> taken;
    private final Set<UUID> takenGames;
    private final boolean runningSheet;
    private final IdentityHashMap<ScoreFile.Game, Plan.Alike> found = new IdentityHashMap<>();

    /** @param taken those that the file's other rows are, or that it has taken back */
    Lookalikes(PlayerDays nights, DayMatch.Shared shared, Set<Part> taken) {
        this.nights = nights;
        this.store = shared.store();
        this.owners = shared.owners();
        this.options = shared.options();
        this.kind = options.rules().kind();
        this.taken = new HashSet<>(taken);
        this.takenGames = taken.stream().map(Part::game).collect(Collectors.toCollection(HashSet::new));
        this.runningSheet = !taken.isEmpty();
    }

    /**
     * @param fresh the new rows
     * @param all every day that the file has
     */
    Collection<Plan.Alike> among(List<FileDay> fresh, List<FileDay> all) {
        FileDay.batches(fresh, NIGHTS_AT_ONCE).forEach(this::ofTheSameNight);
        List<FileDay> series = fresh.stream()
                .filter(day -> (runningSheet || day.rows().size() > 1) && isOpen(day))
                .toList();
        if (series.isEmpty()) {
            return found.values();
        }
        Set<PlayerDays.Night> inFile =
                all.stream().flatMap(day -> day.nights(owners)).collect(Collectors.toSet());
        Map<Clue, List<FileDay>> clues = new HashMap<>();
        for (FileDay day : series) {
            Stream.<Object>concat(Stream.of(day.day()), owners.ids(day.player()).stream())
                    .forEach(shared -> day.rows().stream()
                            .map(ScoreFile.Game::score)
                            .distinct()
                            .forEach(score -> clues.computeIfAbsent(new Clue(shared, score), none -> new ArrayList<>())
                                    .add(day)));
        }
        for (List<LocalDate> days :
                FileDay.batches(series.stream().map(FileDay::day).distinct().toList(), DAYS_AT_ONCE)) {
            ofNightsLeftOut(nights.onDays(kind, options.group(), days), inFile, clues, Plan.Why.NAME);
        }
        for (List<UUID> players : FileDay.batches(
                series.stream()
                        .flatMap(day -> owners.ids(day.player()).stream())
                        .distinct()
                        .toList(),
                PLAYERS_AT_ONCE)) {
            ofNightsLeftOut(nights.ofPlayers(kind, options.group(), players), inFile, clues, Plan.Why.DATE);
        }
        return found.values();
    }

    private void ofTheSameNight(List<FileDay> days) {
        Function<FileDay, Stream<PlayerDays.Night>> theirs =
                day -> owners.ids(day.player()).stream().map(id -> new PlayerDays.Night(id, day.day()));
        Map<PlayerDays.Night, List<PlayerDays.Seat>> played =
                nights.of(kind, days.stream().flatMap(theirs).collect(Collectors.toSet()));
        BiFunction<FileDay, ScoreFile.Game, Stream<PlayerDays.Seat>> equal = (day, row) -> theirs.apply(day)
                .flatMap(night -> played.getOrDefault(night, List.of()).stream())
                .filter(seat -> seat.score() == row.score()
                        && !taken.contains(new Part(seat.game(), day.player().key())));
        Map<UUID, StoredRows.Stored> stored = store.games(days.stream()
                .flatMap(day -> day.rows().stream().flatMap(row -> equal.apply(day, row)))
                .map(PlayerDays.Seat::game)
                .collect(Collectors.toSet()));
        for (FileDay day : days) {
            for (ScoreFile.Game row : day.rows()) {
                equal.apply(day, row)
                        .filter(seat -> !isImported(seat, stored) || isFiledElsewhere(seat))
                        .findFirst()
                        .ifPresent(
                                seat -> add(day, row, seat, isImported(seat, stored) ? Plan.Why.GROUP : Plan.Why.LIVE));
            }
        }
    }

    /** In another group, or brought to this night by a ruling, so that no row's place leads to it. */
    private boolean isFiledElsewhere(PlayerDays.Seat seat) {
        return !Objects.equals(seat.group(), options.group())
                || (seat.seat() == 0 && !options.asNew() && !takenGames.contains(seat.game()));
    }

    /** The log is asked only about the nights whose scores fit, which are few. */
    private void ofNightsLeftOut(
            Map<PlayerDays.Night, List<PlayerDays.Seat>> played,
            Set<PlayerDays.Night> inFile,
            Map<Clue, List<FileDay>> clues,
            Plan.Why why) {
        Map<List<PlayerDays.Seat>, List<FileDay>> suspects = new LinkedHashMap<>();
        played.forEach((night, seats) -> {
            List<FileDay> days = inFile.contains(night)
                    ? List.of()
                    : sharingScores(seats, why == Plan.Why.NAME ? night.day() : night.player(), clues);
            if (!days.isEmpty()) {
                suspects.put(seats, days);
            }
        });
        Map<UUID, StoredRows.Stored> stored = store.games(suspects.keySet().stream()
                .flatMap(List::stream)
                .map(PlayerDays.Seat::game)
                .toList());
        suspects.forEach((seats, days) -> {
            List<PlayerDays.Seat> imported = seats.stream()
                    .filter(seat -> isImported(seat, stored) && !takenGames.contains(seat.game()))
                    .toList();
            for (FileDay day : days) {
                Map<Integer, PlayerDays.Seat> pairs = isOpen(day) ? pairs(day.rows(), imported, stored) : Map.of();
                if (!pairs.isEmpty()) {
                    pairs.forEach((index, seat) -> add(day, day.rows().get(index), seat, why));
                    return;
                }
            }
        });
    }

    private static List<FileDay> sharingScores(
            List<PlayerDays.Seat> seats, Object shared, Map<Clue, List<FileDay>> clues) {
        IdentityHashMap<FileDay, Integer> counts = new IdentityHashMap<>();
        List<FileDay> days = new ArrayList<>();
        for (PlayerDays.Seat seat : seats) {
            for (FileDay day : clues.getOrDefault(new Clue(shared, seat.score()), List.of())) {
                if (counts.merge(day, 1, Integer::sum) == Math.min(2, day.rows().size())) {
                    days.add(day);
                }
            }
        }
        return days;
    }

    /**
     * By each row's index, its game; empty unless they are one night's games. That is the same games in any order, or in
     * the same order with some added or taken out. One game alone is too little to tell a part by.
     */
    private static Map<Integer, PlayerDays.Seat> pairs(
            List<ScoreFile.Game> rows, List<PlayerDays.Seat> seats, Map<UUID, StoredRows.Stored> stored) {
        Map<Integer, PlayerDays.Seat> pairs = new LinkedHashMap<>();
        List<Integer> used = new ArrayList<>();
        for (int index = 0; index < rows.size(); index++) {
            ScoreFile.Game row = rows.get(index);
            OptionalInt at = IntStream.range(0, seats.size())
                    .filter(one -> isSame(row, seats.get(one), stored) && !used.contains(one))
                    .findFirst();
            if (at.isPresent()) {
                used.add(at.getAsInt());
                pairs.put(index, seats.get(at.getAsInt()));
            }
        }
        boolean part = used.size() > 1 && used.equals(used.stream().sorted().toList());
        return used.size() == Math.min(rows.size(), seats.size()) && (rows.size() == seats.size() || part)
                ? pairs
                : Map.of();
    }

    /** Every leg of X01 that is won scores 0, so where both have their moves, those decide. */
    private static boolean isSame(ScoreFile.Game row, PlayerDays.Seat seat, Map<UUID, StoredRows.Stored> stored) {
        return row.score() == seat.score()
                && (Twins.mayBeOneGame(row.notation(), seat)
                        || row.digest()
                                .equals(Objects.requireNonNull(stored.get(seat.game()))
                                        .digest()));
    }

    private static boolean isImported(PlayerDays.Seat seat, Map<UUID, StoredRows.Stored> stored) {
        return Objects.requireNonNull(stored.get(seat.game())).imported();
    }

    private boolean isOpen(FileDay day) {
        return day.rows().stream().noneMatch(found::containsKey);
    }

    private void add(FileDay day, ScoreFile.Game row, PlayerDays.Seat seat, Plan.Why why) {
        taken.add(new Part(seat.game(), day.player().key()));
        takenGames.add(seat.game());
        found.put(row, new Plan.Alike(row, owners.id(day.player()).orElse(null), seat, why));
    }
}
