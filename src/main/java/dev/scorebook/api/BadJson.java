package dev.scorebook.api;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Wording;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Says what is wrong with a JSON body and where, without the parser's class names. */
public final class BadJson {
    private BadJson() {}

    /** The value of a field that must be there. */
    public static <T> T required(String field, @Nullable T value) {
        if (value == null) {
            throw Refusal.badRequest("the field {0} is missing", "{0} 필드가 없습니다", quoted(field));
        }
        return value;
    }

    /** Reads each object of a list, so that a refusal has the path of the one that it is about. */
    public static <T, R> List<R> each(String field, List<T> items, Function<T, R> read) {
        return IntStream.range(0, items.size())
                .mapToObj(index -> {
                    String path = field + "[" + index + "]";
                    T item = required(path, items.get(index));
                    return Refusal.inside(path, () -> read.apply(item));
                })
                .toList();
    }

    public static Refusal explain(@Nullable Throwable failure) {
        if (failure instanceof UnrecognizedPropertyException unknown) {
            String known = unknown.getKnownPropertyIds().stream()
                    .map(String::valueOf)
                    .sorted()
                    .collect(Collectors.joining(", "));
            return Refusal.badRequest(
                    "unknown field {0} (the fields are: {1})", "알 수 없는 필드 {0} (가능한 필드: {1})", path(unknown), known);
        }
        if (failure instanceof JsonMappingException wrong
                && !wrong.getPath().isEmpty()
                && !(wrong.getCause() instanceof JsonParseException)) {
            return Refusal.badRequest(
                    "the field {0} has a value of the wrong type or size", "{0} 필드의 값이 형식이나 범위에 맞지 않습니다", path(wrong));
        }
        if (failure instanceof JsonProcessingException malformed
                && malformed.getLocation() != null
                && !malformed.getOriginalMessage().startsWith("No content")) {
            JsonLocation where = malformed.getLocation();
            Phrase what = malformed.getOriginalMessage().startsWith("Duplicate field")
                    ? Phrase.of("a field is given twice", "같은 필드가 두 번 나옵니다")
                    : Phrase.of("not one well-formed JSON object", "올바른 JSON 객체가 아닙니다");
            return Refusal.badRequest(
                    "line {0}, column {1}: {2}", "{0}행 {1}열: {2}", where.getLineNr(), where.getColumnNr(), what);
        }
        return Refusal.badRequest("a JSON object is needed here", "JSON 객체가 필요합니다");
    }

    private static Wording path(JsonMappingException failure) {
        String path = failure.getPath().stream()
                .map(step -> step.getFieldName() != null ? "." + step.getFieldName() : "[" + step.getIndex() + "]")
                .collect(Collectors.joining());
        return quoted(path.replaceFirst("^[.]", ""));
    }

    private static Wording quoted(String field) {
        return Wording.field(field, Phrase.plain(Phrase.quote(field)));
    }
}
