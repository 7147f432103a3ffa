package dev.scorebook.store;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * A piece of SQL that carries its values. A part is either another piece, which is put in its place, or a value, which is
 * bound. So a string gets into the text only as a template, and templates are of our own making.
 *
 * @param text has a {@code ?} for each value, and no other
 */
public record Sql(String text, List<@Nullable Object> values) {
    public static final Sql TRUE = of("true");

    /** @param parts one for each {@code ?} */
    public static Sql of(String template, @Nullable Object... parts) {
        String[] between = template.split("\\?", -1);
        if (between.length != parts.length + 1) {
            throw new IllegalArgumentException(parts.length + " parts for " + template);
        }
        StringBuilder text = new StringBuilder(between[0]);
        List<@Nullable Object> values = new ArrayList<>();
        for (int index = 0; index < parts.length; index++) {
            if (parts[index] instanceof Sql piece) {
                text.append(piece.text);
                values.addAll(piece.values);
            } else {
                text.append('?');
                values.add(parts[index]);
            }
            text.append(between[index + 1]);
        }
        return new Sql(text.toString(), Collections.unmodifiableList(values));
    }

    /** In the text, for a number that the plan has to know. */
    public static Sql literal(long number) {
        return of(number < 0 ? "(" + number + ")" : String.valueOf(number));
    }

    public static Sql ids(Collection<UUID> ids) {
        return of("?::uuid[]", (Object) ids.toArray(UUID[]::new));
    }

    /** Of a type that reads the items' text. */
    public static Sql array(String type, Stream<?> items) {
        return of("?::" + type + "[]", (Object) items.map(Object::toString).toArray(String[]::new));
    }

    public static Sql join(String separator, Stream<Sql> pieces) {
        Object[] parts = pieces.toArray();
        return of(String.join(separator, Collections.nCopies(parts.length, "?")), parts);
    }

    /** With the part wherever the text has <code>{name}</code>, also in the pieces that have been put in. */
    public Sql with(String name, @Nullable Object part) {
        String hole = "{" + name + "}";
        Iterator<@Nullable Object> bound = values.iterator();
        List<@Nullable Object> parts = new ArrayList<>();
        for (int at = 0; at < text.length(); at++) {
            if (text.charAt(at) == '?') {
                parts.add(bound.next());
            } else if (text.startsWith(hole, at)) {
                parts.add(part);
            }
        }
        return of(text.replace(hole, "?"), parts.toArray());
    }

    /** Names the <code>{schema}</code> of its tables. */
    public Sql in(String schema) {
        return with("schema", of(schema));
    }

    /** For a piece that ends in a condition with no bare {@code or}. */
    public Sql and(String condition, @Nullable Object... parts) {
        return of("? and (?)", this, of(condition, parts));
    }

    public Sql andIfGiven(String condition, @Nullable Object part) {
        return part == null ? this : and(condition, part);
    }

    public JdbcClient.StatementSpec on(JdbcClient jdbc) {
        return jdbc.sql(text).params(values);
    }
}
