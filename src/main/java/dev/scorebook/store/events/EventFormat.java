package dev.scorebook.store.events;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.Json;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/** Payloads as readable JSON under stable names, so that renaming a class changes nothing that is stored. */
public final class EventFormat {
    private static final ObjectMapper MAPPER = Json.builder()
            .defaultPropertyInclusion(
                    JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS))
            .withConfigOverride(
                    boolean.class,
                    flag -> flag.setIncludeAsProperty(
                            JsonInclude.Value.construct(JsonInclude.Include.NON_DEFAULT, JsonInclude.Include.ALWAYS)))
            .build();
    private static final long LARGEST_EXACT_INTEGER = 1L << 53;

    private static final int LONGEST_REMEMBERED = 64;

    private static final int MOST_REMEMBERED = 10_000;

    private record Written(String name, String data) {}

    /** Nearly all events are one of a few hundred balls and darts, and parsing each would add a tenth to a rebuild. They are immutable. */
    private final Cache<Written, Object> payloads = Caffeine.newBuilder()
            .maximumSize(MOST_REMEMBERED)
            .executor(Runnable::run)
            .build();

    /** The other way round. Writing each would add a tenth to an import. */
    private final Cache<Object, String> texts = Caffeine.newBuilder()
            .maximumSize(MOST_REMEMBERED)
            .executor(Runnable::run)
            .build();

    private final Map<String, Class<?>> types;
    private final Map<Class<?>, String> names;

    public EventFormat(Map<String, Class<?>> types) {
        this.types = Map.copyOf(types);
        this.names =
                types.entrySet().stream().collect(Collectors.toUnmodifiableMap(Map.Entry::getValue, Map.Entry::getKey));
    }

    public String nameOf(Class<?> type) {
        return Objects.requireNonNull(names.get(type), type::getName);
    }

    public Optional<Class<?>> typeOf(String name) {
        return Optional.ofNullable(types.get(name));
    }

    /** The text that is hashed and stored. */
    public String write(Object payload) {
        String text = texts.getIfPresent(payload);
        if (text == null) {
            JsonNode tree = tree(payload);
            requireStorable(tree);
            text = Json.canonical(tree.toString());
            if (text.length() <= LONGEST_REMEMBERED) {
                texts.put(payload, text);
            }
        }
        return text;
    }

    public Object read(String name, String data) {
        return data.length() > LONGEST_REMEMBERED
                ? parse(name, data)
                : payloads.get(new Written(name, data), written -> parse(name, data));
    }

    private Object parse(String name, String data) {
        try {
            return MAPPER.readValue(
                    data, typeOf(name).orElseThrow(() -> new IllegalArgumentException("unknown event type " + name)));
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException("not the fields of " + name, e);
        }
    }

    /** A record as it is stored: nulls and false flags are left out. */
    public static JsonNode tree(Object value) {
        return MAPPER.valueToTree(value);
    }

    /** The RFC 8785 form of that. */
    public static String canonical(Object value) {
        try {
            return Json.canonical(MAPPER.writeValueAsString(value));
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException(e);
        }
    }

    public static <T> T value(JsonNode tree, Class<T> type) {
        return MAPPER.convertValue(tree, type);
    }

    /** What PostgreSQL's jsonb or a JavaScript verifier would change or reject must never get in. */
    private static void requireStorable(JsonNode node) {
        if (node.isTextual()
                && node.textValue()
                        .codePoints()
                        .anyMatch(point -> point == 0 || Character.getType(point) == Character.SURROGATE)) {
            throw Refusal.badRequest(
                    "text cannot hold U+0000 or half of a surrogate pair", "텍스트에 U+0000이나 짝 없는 서로게이트를 넣을 수 없습니다");
        }
        if (node.isNumber()
                && !(node.isIntegralNumber()
                        && node.canConvertToLong()
                        && node.longValue() <= LARGEST_EXACT_INTEGER
                        && node.longValue() >= -LARGEST_EXACT_INTEGER)) {
            throw Refusal.badRequest("{0} is not a whole number within 2^53", "{0}은(는) 2^53 이내의 정수가 아닙니다", node);
        }
        node.forEach(EventFormat::requireStorable);
    }
}
