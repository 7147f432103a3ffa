package dev.scorebook.web.clubs;

import dev.scorebook.club.season.Ledger;
import dev.scorebook.query.results.Days;
import dev.scorebook.rules.Phrase;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The days that a season's page is about.
 *
 * @param period as an address names it: {@code 2026}, {@code 2026-H2}, {@code 2026-Q3} or {@code all}; empty for other dates
 */
public record Span(String period, Phrase title, Days days) {
    private static final Span ALL = new Span("all", Phrase.of("All time", "전체 기간"), Days.ALL);

    public record Asked(
            @Nullable String period,
            @Nullable String from,
            @Nullable String to) {}

    /** Unless another is asked for, the year of the latest night. */
    static Span of(Asked asked, Ledger ledger, LocalDate today) {
        Days given = Days.between(asked.from, asked.to);
        if (!given.equals(Days.ALL)) {
            return new Span("", Phrase.plain(given.inWords()), given);
        }
        return choices(ledger).stream()
                .filter(span -> span.period.equals(asked.period))
                .findFirst()
                .orElseGet(() ->
                        year((ledger.days().isEmpty() ? today : ledger.days().last()).getYear()));
    }

    /** Those that have nights, the latest year first. */
    public static List<Span> choices(Ledger ledger) {
        Stream<Span> periods = ledger.days().descendingSet().stream()
                .map(LocalDate::getYear)
                .distinct()
                .flatMap(year -> Stream.concat(Stream.of(year(year)), parts(year)))
                .filter(span -> !ledger.days()
                        .subSet(span.days.first(), true, span.days.last(), true)
                        .isEmpty());
        return Stream.concat(periods, Stream.of(ALL)).toList();
    }

    private static Span year(int year) {
        return new Span(String.valueOf(year), Phrase.of("{0}", "{0}년", year), months(year, 1, 12));
    }

    private static Stream<Span> parts(int year) {
        return Stream.concat(
                Stream.of(2, 1)
                        .map(half -> new Span(
                                year + "-H" + half,
                                half == 1
                                        ? Phrase.of("{0}, first half", "{0}년 상반기", year)
                                        : Phrase.of("{0}, second half", "{0}년 하반기", year),
                                months(year, half, 6))),
                Stream.of(4, 3, 2, 1)
                        .map(quarter -> new Span(
                                year + "-Q" + quarter,
                                Phrase.of("{0}, quarter {1}", "{0}년 {1}분기", year, quarter),
                                months(year, quarter, 3))));
    }

    private static Days months(int year, int nth, int length) {
        LocalDate first = LocalDate.of(year, (nth - 1) * length + 1, 1);
        return new Days(first, first.plusMonths(length).minusDays(1));
    }

    /** To add to the address of another page. */
    public String query() {
        return period.isEmpty() ? dates() : "&period=" + period;
    }

    /** To add to an address of the API. */
    public String dates() {
        return "&from=" + Objects.toString(days.first(), "") + "&to=" + Objects.toString(days.last(), "");
    }
}
