package dev.scorebook.files.imports;

import dev.scorebook.club.players.Name;
import dev.scorebook.files.imports.layout.ScoreFile;
import dev.scorebook.query.results.PlayerDays;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * All that a file has of one player's day.
 *
 * @param gaps its places that hold no game
 */
record FileDay(Name player, LocalDate day, List<ScoreFile.Game> rows, List<ScoreFile.Gap> gaps) {
    /** In the file's order. Rows without a player or a date belong to none. */
    static List<FileDay> of(List<ScoreFile.Game> rows, List<ScoreFile.Gap> gaps, ZoneId zone) {
        Map<ScoreFile.Day, FileDay> days = new LinkedHashMap<>();
        BiFunction<Name, LocalDate, FileDay> find = (player, day) -> days.computeIfAbsent(
                new ScoreFile.Day(player.key(), day),
                none -> new FileDay(player, day, new ArrayList<>(), new ArrayList<>()));
        for (ScoreFile.Game row : rows) {
            if (row.player() != null && row.playedAt() != null) {
                find.apply(row.player(), LocalDate.ofInstant(row.playedAt(), zone))
                        .rows
                        .add(row);
            }
        }
        for (ScoreFile.Gap gap : gaps) {
            if (gap.player() != null && gap.day() != null) {
                find.apply(gap.player(), gap.day()).gaps.add(gap);
            }
        }
        return List.copyOf(days.values());
    }

    static <T> List<List<T>> batches(List<T> all, int size) {
        return IntStream.iterate(0, first -> first < all.size(), first -> first + size)
                .mapToObj(first -> all.subList(first, Math.min(first + size, all.size())))
                .toList();
    }

    List<RowOwners.Owner> owners(RowOwners known) {
        return known.of(player, rows.isEmpty() ? null : rows.get(0).givenName());
    }

    /** Under every id that is, or was, this name's. */
    Stream<PlayerDays.Night> nights(RowOwners known) {
        return Stream.concat(known.ids(player).stream(), owners(known).stream().map(RowOwners.Owner::id))
                .distinct()
                .map(id -> new PlayerDays.Night(id, day));
    }
}
