package dev.scorebook.imports;

import dev.scorebook.imports.layout.ImportOptions;
import dev.scorebook.imports.layout.ScoreFile;
import dev.scorebook.projection.Freshness;
import dev.scorebook.results.SameScores;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** New rows that may be games which the store has under no row's identity: scored live, or imported into another group. */
@Component
record Lookalikes(SameScores scores, StoredRows store, Clock clock) {
    private static final int BATCH = 2000;

    List<Plan.Alike> of(List<Plan.Addition> additions, RowOwners owners, ImportOptions options) {
        List<ScoreFile.Game> rows = additions.stream()
                .map(Plan.Addition::row)
                .filter(row -> wanted(row, owners).findAny().isPresent())
                .toList();
        Freshness freshness = Freshness.patient();
        List<Plan.Alike> alike = new ArrayList<>();
        Set<UUID> named = new HashSet<>();
        for (int first = 0; first < rows.size(); first += BATCH) {
            List<ScoreFile.Game> batch = rows.subList(first, Math.min(first + BATCH, rows.size()));
            Map<SameScores.Wanted, List<SameScores.Found>> found = scores.among(
                    options.rules().kind(),
                    batch.stream()
                            .flatMap(row -> wanted(row, owners))
                            .distinct()
                            .toList(),
                    freshness);
            Map<UUID, StoredRows.Stored> stored = store.games(found.values().stream()
                    .flatMap(List::stream)
                    .map(SameScores.Found::game)
                    .toList());
            for (ScoreFile.Game row : batch) {
                wanted(row, owners)
                        .flatMap(one -> found.getOrDefault(one, List.of()).stream())
                        .filter(game -> !Objects.equals(game.group(), options.group())
                                || Objects.requireNonNull(stored.get(game.game()))
                                        .digest()
                                        .isEmpty())
                        .map(SameScores.Found::game)
                        .min(Comparator.comparing(named::contains))
                        .ifPresent(game -> {
                            named.add(game);
                            alike.add(new Plan.Alike(row, game));
                        });
            }
        }
        return alike;
    }

    private Stream<SameScores.Wanted> wanted(ScoreFile.Game row, RowOwners owners) {
        Instant playedAt = row.playedAt();
        return row.player() == null || playedAt == null
                ? Stream.empty()
                : owners.ids(row.player()).stream()
                        .map(id ->
                                new SameScores.Wanted(id, LocalDate.ofInstant(playedAt, clock.getZone()), row.score()));
    }
}
