package dev.scorebook.files.imports.layout;

import dev.scorebook.api.Dates;
import dev.scorebook.files.imports.sheet.Formulas;
import java.text.Normalizer;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Year;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A date in any usual spelling.
 *
 * @param readings the day under each order that makes sense of it; all three where the spelling leaves no doubt
 */
record WrittenDate(
        Map<WrittenDate.Order, LocalDate> readings,
        @Nullable LocalTime time,
        @Nullable ZoneOffset offset) {
    private static final String MONTH = Formulas.MONTH;
    private static final List<String> MONTHS =
            List.of("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec");
    private static final Pattern MONTH_NAME = Pattern.compile(MONTH);
    private static final Pattern TIME = Pattern.compile(
            "(?:t|\\s|^)(오전|오후)?\\s*(\\d\\d?):(\\d\\d)(?::(\\d\\d)(?:[.,]\\d+)?)?\\s*([ap]m)?\\s*(z|utc|gmt|[+-]\\d\\d(?::?\\d\\d)?)?$");
    private static final Pattern FILLER = Pattern.compile(
            "\\b(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|\\(.*\\)|[월화수목금토일]요일|(?<=\\d)(?:st|nd|rd|th)\\b|\\bof\\b");
    private static final Pattern HALF_A_DATE = Pattern.compile("(?i)(?:" + MONTH + ")[-/ .]*\\d+|\\d+[-/ .]*(?:" + MONTH
            + ")|\\d+월 ?\\d+일|\\d{4}[-./] ?\\d\\d?[-./] ?\\d\\d?\\b.*|\\d\\d?/\\d\\d?/\\d{4}");
    private static final LocalDate EXCEL_ZERO = LocalDate.of(1899, 12, 30);
    private static final int LONGEST = 60;

    enum Order {
        DMY,
        MDY,
        YMD
    }

    /** Whether a cell that should hold moves holds what a spreadsheet makes of {@code 7/} or {@code 8-1}. */
    static boolean isMangled(String cell) {
        return cell.length() <= LONGEST && HALF_A_DATE.matcher(cell).matches();
    }

    static Optional<WrittenDate> of(String cell) {
        String text = Normalizer.normalize(cell.length() > 2 * LONGEST ? "" : cell, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replaceAll("\\p{Pd}", "-")
                .replaceAll("([ap])\\.m\\.?", "$1m")
                .replace(" at ", " ");
        try {
            if (text.matches("[2-7]\\d{4}([.,]\\d+)?")) {
                LocalDateTime serial = EXCEL_ZERO
                        .atStartOfDay()
                        .plusSeconds(Math.round(Double.parseDouble(text.replace(',', '.')) * 86_400));
                return Optional.of(new WrittenDate(certain(serial.toLocalDate()), serial.toLocalTime(), null));
            }
            Matcher time = TIME.matcher(text.length() > LONGEST ? "" : text);
            WrittenDate date = time.find()
                    ? new WrittenDate(days(text.substring(0, time.start())), time(time), offset(time.group(6)))
                    : new WrittenDate(days(text), null, null);
            return Optional.of(date).filter(read -> !read.readings.isEmpty());
        } catch (DateTimeException e) {
            return Optional.empty();
        }
    }

    /** No time, or the midnight that programs write for none, stands for noon, as it does elsewhere. */
    Instant moment(LocalDate day, ZoneId zone) {
        return time == null || time.equals(LocalTime.MIDNIGHT)
                ? day.atTime(LocalTime.NOON).atZone(zone).toInstant()
                : day.atTime(time).atZone(offset != null ? offset : zone).toInstant();
    }

    private static Map<Order, LocalDate> days(String written) {
        String text = written.length() > LONGEST
                ? ""
                : FILLER.matcher(written).replaceAll(" ").replaceFirst("^(\\d{4})(\\d\\d)(\\d\\d)$", "$1-$2-$3");
        Matcher name = MONTH_NAME.matcher(text);
        int month = name.find() ? MONTHS.indexOf(name.group().substring(0, 3)) + 1 : 0;
        List<String> parts = Arrays.stream(name.replaceFirst(" ").split("[-/.,\\s년월일]+", -1))
                .filter(part -> !part.isEmpty())
                .toList();
        if (parts.size() != (month > 0 ? 2 : 3) || !parts.stream().allMatch(part -> part.matches("\\d\\d?|\\d{4}"))) {
            return Map.of();
        }
        boolean yearFirst = parts.get(0).length() == 4 || text.contains("년");
        if (month > 0) {
            return day(parts.get(yearFirst ? 0 : 1), String.valueOf(month), parts.get(yearFirst ? 1 : 0))
                    .map(WrittenDate::certain)
                    .orElse(Map.of());
        }
        if (yearFirst) {
            return day(parts.get(0), parts.get(1), parts.get(2))
                    .map(WrittenDate::certain)
                    .orElse(Map.of());
        }
        Map<Order, LocalDate> readings = new EnumMap<>(Order.class);
        day(parts.get(2), parts.get(1), parts.get(0)).ifPresent(day -> readings.put(Order.DMY, day));
        day(parts.get(2), parts.get(0), parts.get(1)).ifPresent(day -> readings.put(Order.MDY, day));
        day(parts.get(0), parts.get(1), parts.get(2)).ifPresent(day -> readings.put(Order.YMD, day));
        return readings;
    }

    /** A year in two digits is the latest such that is not after next year. */
    private static Optional<LocalDate> day(String year, String month, String day) {
        int number = Integer.parseInt(year);
        int next = Year.now(ZoneOffset.UTC).getValue() + 1;
        try {
            LocalDate date = LocalDate.of(
                    year.length() == 2 ? next - Math.floorMod(next - number, 100) : number,
                    Integer.parseInt(month),
                    Integer.parseInt(day));
            return Optional.of(date)
                    .filter(real -> real.getYear() >= Dates.FIRST_YEAR && real.getYear() <= Dates.LAST_YEAR);
        } catch (DateTimeException e) {
            return Optional.empty();
        }
    }

    private static Map<Order, LocalDate> certain(LocalDate day) {
        return Map.of(Order.DMY, day, Order.MDY, day, Order.YMD, day);
    }

    private static LocalTime time(Matcher time) {
        String half = time.group(1) != null ? time.group(1) : time.group(5);
        int hour = Integer.parseInt(time.group(2));
        return LocalTime.of(
                half == null ? hour : hour % 12 + (half.matches("pm|오후") ? 12 : 0),
                Integer.parseInt(time.group(3)),
                time.group(4) == null ? 0 : Integer.parseInt(time.group(4)));
    }

    private static @Nullable ZoneOffset offset(@Nullable String written) {
        return written == null ? null : ZoneOffset.of(written.matches("[a-z]+") ? "Z" : written);
    }
}
