package dev.scorebook.api;

import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Wording;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAccessor;

/** Dates and times as callers write them. Those without an offset are in the server's zone. */
public final class Dates {
    public static final int FIRST_YEAR = 1800;
    public static final int LAST_YEAR = 2999;

    private Dates() {}

    /** A bare date stands for its noon, which is the same day in most other zones too. */
    public static Instant moment(String field, String text, ZoneId zone) {
        try {
            OffsetDateTime moment;
            String written = text.strip().replaceFirst(" ", "T");
            if (written.contains("T")) {
                TemporalAccessor parsed =
                        DateTimeFormatter.ISO_DATE_TIME.parseBest(written, OffsetDateTime::from, LocalDateTime::from);
                moment = parsed instanceof LocalDateTime local
                        ? local.atZone(zone).toOffsetDateTime()
                        : (OffsetDateTime) parsed;
            } else {
                moment = LocalDate.parse(written)
                        .atTime(LocalTime.NOON)
                        .atZone(zone)
                        .toOffsetDateTime();
            }
            requireYear(field, moment.getYear());
            return moment.toInstant().truncatedTo(ChronoUnit.MILLIS);
        } catch (DateTimeException e) {
            throw Refusal.badRequest(
                    "{0} must be a real date like 2026-03-01 or 2026-03-01T19:00:00Z, not {1}",
                    "{0}은(는) 2026-03-01이나 2026-03-01T19:00:00Z 같은 실제 날짜여야 합니다. 받은 값: {1}",
                    Wording.field(field),
                    Phrase.quote(text));
        }
    }

    public static LocalDate day(String field, String text) {
        try {
            LocalDate day = LocalDate.parse(text.strip());
            requireYear(field, day.getYear());
            return day;
        } catch (DateTimeException e) {
            throw Refusal.badRequest(
                    "{0} must be a real date like 2026-03-01, not {1}",
                    "{0}은(는) 2026-03-01 같은 실제 날짜여야 합니다. 받은 값: {1}", Wording.field(field), Phrase.quote(text));
        }
    }

    private static void requireYear(String field, int year) {
        if (year < FIRST_YEAR || year > LAST_YEAR) {
            throw Refusal.badRequest(
                    "{0} must be in the years {1} to {2}",
                    "{0}은(는) {1}년부터 {2}년 사이여야 합니다", Wording.field(field), FIRST_YEAR, LAST_YEAR);
        }
    }
}
