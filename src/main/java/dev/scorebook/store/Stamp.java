package dev.scorebook.store;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.util.Locale;

/** An event's time as it is stored: UTC, to the millisecond. The JDK's formatter costs more than folding the event. */
final class Stamp {
    private static final DateTimeFormatter FORM =
            new DateTimeFormatterBuilder().appendInstant(3).toFormatter(Locale.ROOT);
    private static final String SHAPE = "0000-00-00T00:00:00.000Z";

    private record Written(Instant at, String text) {}

    /** The events of one append share their time. */
    private static volatile Written last = new Written(Instant.EPOCH, FORM.format(Instant.EPOCH));

    private static volatile Written lastRead = last;

    private Stamp() {}

    static String write(Instant at) {
        Written known = last;
        if (!known.at().equals(at)) {
            known = new Written(at, FORM.format(at));
            last = known;
        }
        return known.text();
    }

    static Instant read(String text) {
        Written known = lastRead;
        if (!known.text().equals(text)) {
            known = new Written(hasShape(text) ? parse(text) : Instant.parse(text), text);
            lastRead = known;
        }
        return known.at();
    }

    private static Instant parse(String text) {
        return LocalDateTime.of(
                        number(text, 0, 4),
                        number(text, 5, 7),
                        number(text, 8, 10),
                        number(text, 11, 13),
                        number(text, 14, 16),
                        number(text, 17, 19),
                        number(text, 20, 23) * 1_000_000)
                .toInstant(ZoneOffset.UTC);
    }

    private static boolean hasShape(String text) {
        boolean fits = text.length() == SHAPE.length();
        for (int index = 0; fits && index < SHAPE.length(); index++) {
            char sign = text.charAt(index);
            fits = SHAPE.charAt(index) == (sign >= '0' && sign <= '9' ? '0' : sign);
        }
        return fits;
    }

    private static int number(String text, int from, int to) {
        return Integer.parseInt(text, from, to, 10);
    }
}
