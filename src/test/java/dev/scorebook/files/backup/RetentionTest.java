package dev.scorebook.files.backup;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;

class RetentionTest {
    private final List<SavedBackup> folder = new ArrayList<>();

    @Test
    void theLastSevenAreKeptAndTheLastOfEachOfTwelveMonthsAndAnyMadeBeforeAnUpgrade() {
        folder.add(new SavedBackup("upgrade", at("2020-05-05").toInstant(), 1, true));
        backUpDaily("2024-11-01", "2026-03-03");

        assertThat(kept())
                .isEqualTo("2026-03-03 2026-03-02 2026-03-01 2026-02-28 2026-02-27 2026-02-26 2026-02-25"
                        + " 2026-01-31 2025-12-31 2025-11-30 2025-10-31 2025-09-30 2025-08-31 2025-07-31"
                        + " 2025-06-30 2025-05-31 2025-04-30 upgrade");
    }

    @Test
    void aClockThatJumpsYearsAheadAndComesBackCostsNoMonthAndStopsNoBackup() {
        backUpDaily("2026-01-30", "2026-02-09");
        backUpDaily("2040-01-01", "2040-01-01");

        assertThat(new Retention(folder, at("2026-02-10")).hasOneOfTheLastDay()).isFalse();
        backUpDaily("2026-02-10", "2026-02-10");
        assertThat(kept())
                .isEqualTo("2040-01-01 2026-02-10 2026-02-09 2026-02-08 2026-02-07 2026-02-06 2026-02-05 2026-02-04"
                        + " 2026-01-31");
    }

    private void backUpDaily(String first, String last) {
        LocalDate.parse(first)
                .datesUntil(LocalDate.parse(last).plusDays(1))
                .map(LocalDate::toString)
                .forEach(day -> {
                    folder.add(new SavedBackup(day, at(day).toInstant(), 1, false));
                    folder.sort(Comparator.comparing(SavedBackup::madeAt).reversed());
                    folder.removeAll(new Retention(folder, at(day)).surplus());
                });
    }

    /** In UTC it is then still the day before. */
    private static ZonedDateTime at(String day) {
        return LocalDate.parse(day).atTime(3, 0).atZone(ZoneId.of("Asia/Seoul"));
    }

    private String kept() {
        return String.join(" ", folder.stream().map(SavedBackup::name).toList());
    }
}
