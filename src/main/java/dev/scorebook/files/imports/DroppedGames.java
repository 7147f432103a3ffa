package dev.scorebook.files.imports;

import dev.scorebook.club.players.Name;
import dev.scorebook.files.imports.layout.ScoreFile;
import dev.scorebook.query.results.PlayerDays;
import dev.scorebook.store.Digests;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;

/** Finds the imported games that a file has taken back. */
public final class DroppedGames {
    private final PlayerDays nights;
    private final DayMatch.Shared shared;
    private final Set<String> playersInDoubt = new HashSet<>();
    private final Set<LocalDate> daysInDoubt = new HashSet<>();
    private final Map<UUID, Found> found = new LinkedHashMap<>();

    record Found(Name player, PlayerDays.Seat seat) {}

    /** A row whose date cannot be read may be of any of its player's days, and one whose name cannot may be anyone's. */
    DroppedGames(PlayerDays nights, DayMatch.Shared shared, ScoreFile file) {
        this.nights = nights;
        this.shared = shared;
        for (ScoreFile.Gap gap : file.gaps()) {
            if (gap.unread() && gap.player() != null && gap.day() == null) {
                playersInDoubt.add(gap.player().key());
            } else if (gap.unread() && gap.player() == null && gap.day() != null) {
                daysInDoubt.add(gap.day());
            }
        }
    }

    /** It follows from the game, so that only the first file without its row opens one. */
    public static UUID disputeOn(UUID game) {
        return Digests.id("dropped\n" + game);
    }

    /** Places are looked up only for the few days that have an imported game without a row. */
    void lookAt(List<DayMatch> matched) {
        List<DayMatch> days =
                matched.stream().filter(day -> isWhole(day.inFile())).toList();
        Map<PlayerDays.Night, List<PlayerDays.Seat>> played = nights.of(
                shared.options().rules().kind(),
                days.stream()
                        .flatMap(day -> day.inFile().nights(shared.owners()))
                        .collect(Collectors.toSet()));
        Map<UUID, StoredRows.Stored> rowless = shared.store()
                .games(played.values().stream()
                        .flatMap(List::stream)
                        .filter(seat -> seat.seat() == 0
                                && Objects.equals(seat.group(), shared.options().group()))
                        .map(PlayerDays.Seat::game)
                        .filter(game -> !shared.claimed().contains(game))
                        .toList());
        for (DayMatch day : rowless.isEmpty() ? List.<DayMatch>of() : days) {
            List<PlayerDays.Seat> suspects = day.inFile()
                    .nights(shared.owners())
                    .flatMap(night -> played.getOrDefault(night, List.of()).stream())
                    .filter(seat -> seat.seat() == 0
                            && rowless.containsKey(seat.game())
                            && rowless.get(seat.game()).imported())
                    .toList();
            Set<UUID> takenBack =
                    suspects.isEmpty() ? Set.of() : day.takenBack().collect(Collectors.toSet());
            suspects.stream()
                    .filter(seat -> takenBack.contains(seat.game()))
                    .forEach(seat ->
                            found.put(seat.game(), new Found(day.inFile().player(), seat)));
        }
    }

    /** @param withRows the games that have a row after all, under another spelling or by an earlier answer */
    List<Found> except(Set<UUID> withRows) {
        return found.values().stream()
                .filter(one -> !withRows.contains(one.seat().game()))
                .toList();
    }

    /** An export may be any selection of games, and a file of further games leaves the others be. */
    private boolean isWhole(FileDay day) {
        return !shared.options().asNew()
                && !playersInDoubt.contains(day.player().key())
                && !daysInDoubt.contains(day.day())
                && day.rows().stream().allMatch(row -> row.id() == null);
    }
}
