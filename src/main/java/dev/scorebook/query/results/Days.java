package dev.scorebook.query.results;

import dev.scorebook.api.Dates;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.Sql;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A range of days, in the server's zone. Both ends are included, and either may be open. */
public record Days(@Nullable LocalDate first, @Nullable LocalDate last) {

    public static final Days ALL = new Days(null, null);

    /** The days that are in both. */
    public Days and(Days other) {
        return new Days(
                Stream.of(first, other.first)
                        .filter(Objects::nonNull)
                        .max(Comparator.naturalOrder())
                        .orElse(null),
                Stream.of(last, other.last)
                        .filter(Objects::nonNull)
                        .min(Comparator.naturalOrder())
                        .orElse(null));
    }

    /** As it reads in any language. */
    public String inWords() {
        return first != null && first.equals(last)
                ? first.toString()
                : (Objects.toString(first, "") + " – " + Objects.toString(last, "")).strip();
    }

    /** On the rows called {@code r}. */
    public Sql condition(ZoneId zone) {
        return Sql.TRUE
                .andIfGiven("r.played_at >= ?", first == null ? null : start(first, zone))
                .andIfGiven("r.played_at < ?", last == null ? null : start(last.plusDays(1), zone));
    }

    /** The day that a row was played on. PostgreSQL would read an offset's name with the opposite sign. */
    public static Sql ofRow(ZoneId zone) {
        String name = zone.normalized() instanceof ZoneOffset offset
                ? "interval '" + offset.getTotalSeconds() + " seconds'"
                : "'" + zone.getId() + "'";
        return Sql.of("(played_at at time zone " + name + ")::date");
    }

    /** When each of these days begins, as an array. */
    static Sql starts(Stream<LocalDate> days, ZoneId zone) {
        return Sql.array("timestamptz", days.map(day -> start(day, zone).toInstant()));
    }

    private static OffsetDateTime start(LocalDate day, ZoneId zone) {
        return day.atStartOfDay(zone).toOffsetDateTime();
    }

    public static Days between(@Nullable String from, @Nullable String to) {
        LocalDate first = from == null || from.isEmpty() ? null : Dates.day("from", from);
        LocalDate last = to == null || to.isEmpty() ? null : Dates.day("to", to);
        if (first != null && last != null && first.isAfter(last)) {
            throw Refusal.badRequest(
                            "the days cannot run from {0} back to {1}", "시작일({0})이 종료일({1})보다 늦습니다", first, last)
                    .about("from");
        }
        return new Days(first, last);
    }

    /** {@code all}, a year, a month, an ISO week or a day. */
    public static Days period(String period) {
        try {
            if (period.isEmpty() || period.equals("all")) {
                return ALL;
            }
            if (period.matches("\\d{4}")) {
                Year year = Year.parse(period);
                return new Days(year.atDay(1), year.atDay(year.length()));
            }
            if (period.matches("\\d{4}-\\d\\d")) {
                return new Days(
                        YearMonth.parse(period).atDay(1),
                        YearMonth.parse(period).atEndOfMonth());
            }
            if (period.matches("\\d{4}-[Ww]\\d\\d")) {
                LocalDate monday = LocalDate.parse(period + "-1", DateTimeFormatter.ISO_WEEK_DATE);
                return new Days(monday, monday.plusDays(6));
            }
            if (period.matches("\\d{4}-\\d\\d-\\d\\d")) {
                return new Days(LocalDate.parse(period), LocalDate.parse(period));
            }
        } catch (DateTimeException e) {
            throw Refusal.badRequest(
                            "the period {0} is not in the calendar", "기간 {0}은(는) 달력에 없습니다", Phrase.quote(period))
                    .about("period");
        }
        throw Refusal.badRequest(
                        "period must be like all, 2026, 2026-03, 2026-W09 or 2026-03-01, not {0}",
                        "기간은 all, 2026, 2026-03, 2026-W09, 2026-03-01 같은 꼴이어야 합니다. 받은 값: {0}", Phrase.quote(period))
                .about("period");
    }
}
