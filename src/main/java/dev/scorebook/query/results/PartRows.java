package dev.scorebook.query.results;

import dev.scorebook.cqrs.projection.RowShape;
import dev.scorebook.cqrs.projection.Rows;
import dev.scorebook.game.Scorecard;
import dev.scorebook.rules.Dimension;
import dev.scorebook.rules.Field;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Rules;
import dev.scorebook.rules.Stat;
import dev.scorebook.store.Sql;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.ReflectionUtils;

/**
 * The parts of finished games, by their kinds' own dimensions. A row belongs to the seat's row of the same position, today's
 * or one of the past, so it never changes and a game in play writes none.
 */
public final class PartRows {
    private static final RowShape PARTS = new RowShape(
            "parts",
            "game uuid, position bigint, seat integer, dimension text, keys integer[], counts integer[]",
            "game, seat, position, dimension");

    /** The fence keeps the way in by key, however small the table was when it was planned. */
    private static final String OF_SEATS = """
            select r.game, unnest(p.keys) as key, ? as amount, ? as per from (select game, seat, position from ?) r,
            lateral (select keys, counts from {schema}.parts p
                where (p.game, p.seat, p.position, p.dimension) = (r.game, r.seat, r.position, ?) offset 0) p""";

    /** The fields that a dimension's metrics count, in the order stored. */
    private static final Map<String, List<Field>> STORED = Kinds.all().stream()
            .flatMap(rules -> rules.dimensions().stream().map(by -> Map.entry(nameOf(rules, by), counted(rules, by))))
            .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));

    private static final ClassValue<Map<String, Method>> READERS = new ClassValue<>() {
        @Override
        protected Map<String, Method> computeValue(Class<?> type) {
            return Stream.of(type.getRecordComponents())
                    .map(RecordComponent::getAccessor)
                    .peek(ReflectionUtils::makeAccessible)
                    .collect(Collectors.toMap(Method::getName, reader -> reader));
        }
    };

    private PartRows() {}

    /** All that the rows' layout depends on, for the projection's fingerprint. */
    static String layout() {
        return STORED.entrySet().stream()
                .map(one -> one.getKey()
                        + one.getValue().stream()
                                .map(field -> field.id() + "/" + field.toldBy())
                                .toList())
                .sorted()
                .collect(Collectors.joining());
    }

    /** @param position that of the finished game's last event */
    static void put(Scorecard card, long position, Rows rows) {
        for (Dimension by : card.rules().dimensions()) {
            List<Field> fields = STORED.getOrDefault(nameOf(card.rules(), by), List.of());
            for (int seat = 0; seat < card.play().seats() && !fields.isEmpty(); seat++) {
                Map<Integer, ? extends Record> parts = by.divider().parts(card.play(), seat);
                if (!parts.isEmpty()) {
                    rows.put(
                            PARTS,
                            card.id(),
                            position,
                            seat,
                            by.id(),
                            RowShape.array(parts.keySet()),
                            counts(fields, parts.values()));
                }
            }
        }
    }

    /**
     * A query for each part of these seats: its {@code game}, its number as {@code key}, and the metric's two fields as
     * {@code amount} and {@code per}.
     *
     * @param seats from {@link ResultTables#seats}
     */
    public static Sql of(Sql seats, Rules rules, Dimension by, Stat metric) {
        List<String> fields = Objects.requireNonNull(STORED.get(nameOf(rules, by))).stream()
                .map(Field::id)
                .toList();
        return Sql.of(OF_SEATS, column(fields, metric.field()), column(fields, metric.per()), seats, by.id());
    }

    private static Sql column(List<String> fields, @Nullable String field) {
        return field == null
                ? Sql.of("null::integer")
                : Sql.of("unnest(p.counts[{row}:{row}])").with("row", Sql.literal(fields.indexOf(field) + 1L));
    }

    private static String nameOf(Rules rules, Dimension by) {
        return rules.kind() + " " + by.id();
    }

    private static List<Field> counted(Rules rules, Dimension by) {
        return rules.stats().stream()
                .filter(stat -> by.metrics().contains(stat.name()))
                .flatMap(Field::countedBy)
                .distinct()
                .map(id -> Field.named(rules, id))
                .toList();
    }

    private static String counts(List<Field> fields, Collection<? extends Record> parts) {
        StringJoiner table = new StringJoiner(",", "{", "}");
        for (Field field : fields) {
            StringJoiner row = new StringJoiner(",", "{", "}");
            for (Record part : parts) {
                boolean untold = field.toldBy() != null && Objects.equals(read(part, field.toldBy()), 0);
                row.add(String.valueOf(untold ? null : read(part, field.id())));
            }
            table.add(row.toString());
        }
        return table.toString();
    }

    private static @Nullable Object read(Record part, String field) {
        return ReflectionUtils.invokeMethod(
                Objects.requireNonNull(READERS.get(part.getClass()).get(field), field), part);
    }
}
