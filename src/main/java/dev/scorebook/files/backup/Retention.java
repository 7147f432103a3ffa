package dev.scorebook.files.backup;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * When a backup is due, and which are kept. One dated in the future, by a clock that was wrong, neither puts the next
 * off nor takes another's place.
 */
record Retention(List<SavedBackup> newestFirst, ZonedDateTime now) {
    private static final int LATEST = 7;
    private static final int MONTHS = 12;

    /** Nodes that share a folder do not share a clock. */
    private static final Duration SKEW = Duration.ofHours(1);

    Optional<SavedBackup> newest() {
        return past().stream().findFirst();
    }

    boolean hasOneOfTheLastDay() {
        Instant dayAgo = now.toInstant().minus(Duration.ofDays(1));
        return newest().filter(backup -> backup.madeAt().isAfter(dayAgo)).isPresent();
    }

    List<SavedBackup> todays() {
        return past().stream()
                .filter(backup -> !backup.beforeUpgrade()
                        && LocalDate.ofInstant(backup.madeAt(), now.getZone()).equals(now.toLocalDate()))
                .toList();
    }

    /** Only months that have a backup count, so neither a long break nor a clock that jumps ahead empties the folder. */
    List<SavedBackup> surplus() {
        List<SavedBackup> routine =
                past().stream().filter(backup -> !backup.beforeUpgrade()).toList();
        Set<YearMonth> months = new HashSet<>();
        List<SavedBackup> surplus = new ArrayList<>();
        for (int place = 0; place < routine.size(); place++) {
            SavedBackup backup = routine.get(place);
            boolean lastOfItsMonth = months.add(YearMonth.from(backup.madeAt().atZone(now.getZone())));
            if (place >= LATEST && !(lastOfItsMonth && months.size() <= MONTHS)) {
                surplus.add(backup);
            }
        }
        return surplus;
    }

    private List<SavedBackup> past() {
        Instant latest = now.toInstant().plus(SKEW);
        return newestFirst.stream()
                .filter(backup -> backup.madeAt().isBefore(latest))
                .toList();
    }
}
