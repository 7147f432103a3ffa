package dev.scorebook.files.imports.layout;

import dev.scorebook.rules.Options;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A file's dates, all read in the one order of day, month and year that fits them. */
final class FileDates {
    private final Map<String, Optional<WrittenDate>> written = new LinkedHashMap<>();
    private final WrittenDate.Order order;
    private final ZoneId zone;

    FileDates(Stream<String> cells, ImportOptions options, ZoneId zone) {
        String givenOrder = options.dateOrder();
        this.zone = zone;
        cells.forEach(cell -> written.computeIfAbsent(cell, WrittenDate::of));
        this.order = givenOrder == null
                ? settle(options)
                : WrittenDate.Order.valueOf(
                        Options.oneOf("date order", givenOrder.toLowerCase(Locale.ROOT), List.of("dmy", "mdy", "ymd"))
                                .toUpperCase(Locale.ROOT));
    }

    Instant read(String cell) {
        return written.computeIfAbsent(cell, WrittenDate::of)
                .filter(date -> date.readings().containsKey(order))
                .map(date -> date.moment(Objects.requireNonNull(date.readings().get(order)), zone))
                .orElseThrow(() -> Refusal.badRequest(
                        "{0} is not a date that can be read; write it like 2026-03-01",
                        "{0}은(는) 읽을 수 있는 날짜가 아닙니다. 2026-03-01처럼 적으세요", Phrase.quote(cell)));
    }

    private WrittenDate.Order settle(ImportOptions options) {
        List<WrittenDate> dates =
                written.values().stream().flatMap(Optional::stream).toList();
        List<WrittenDate.Order> fitting = new ArrayList<>(Arrays.stream(WrittenDate.Order.values())
                .filter(one -> dates.stream().allMatch(date -> date.readings().containsKey(one)))
                .toList());
        // 15/03/24 can also be read with the year first. That is settled only where one reading alone keeps all the
        // dates in one year, and that year is no older than any that another reading gives.
        int latest = fitting.stream()
                .flatMap(one -> years(dates, one).stream())
                .max(Integer::compare)
                .orElse(0);
        List<WrittenDate.Order> oneSeason = fitting.stream()
                .filter(one -> years(dates, one).equals(Set.of(latest)))
                .toList();
        if (!oneSeason.isEmpty()) {
            fitting.removeIf(one -> years(dates, one).size() > 1);
        }
        Optional<String> doubtful = written.entrySet().stream()
                .filter(cell -> cell.getValue()
                        .filter(date -> fitting.isEmpty()
                                ? date.readings().size() < 3
                                : fitting.stream()
                                                .map(date.readings()::get)
                                                .distinct()
                                                .count()
                                        > 1)
                        .isPresent())
                .map(Map.Entry::getKey)
                .findFirst();
        if (doubtful.isPresent()) {
            throw Advice.DATE_ORDER.asking(
                    options,
                    "the file does not settle whether the day, month or year comes first in dates like {0}",
                    "{0} 같은 날짜에서 일, 월, 년 중 무엇이 먼저인지 파일만으로는 알 수 없습니다",
                    Phrase.quote(doubtful.get()));
        }
        return fitting.get(0);
    }

    private static Set<Integer> years(List<WrittenDate> dates, WrittenDate.Order order) {
        return dates.stream()
                .map(date -> Objects.requireNonNull(date.readings().get(order)).getYear())
                .collect(Collectors.toSet());
    }
}
