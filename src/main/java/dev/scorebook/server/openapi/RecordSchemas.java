package dev.scorebook.server.openapi;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.scorebook.api.Body;
import dev.scorebook.game.GameView;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Named;
import dev.scorebook.rules.Rules;
import dev.scorebook.store.Json;
import io.swagger.v3.core.converter.AnnotatedType;
import io.swagger.v3.core.converter.ModelConverter;
import io.swagger.v3.core.converter.ModelConverterContext;
import io.swagger.v3.oas.models.media.JsonSchema;
import io.swagger.v3.oas.models.media.Schema;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Iterator;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;

/**
 * Describes Scorebook's records as they are really written. The library's own reading takes no notice of JSpecify, so
 * nothing would be required or nullable, and it merges records that share a simple name.
 */
@Component
final class RecordSchemas implements ModelConverter {
    private final Map<String, JavaType> named = new ConcurrentHashMap<>();

    @Override
    public @Nullable Schema<?> resolve(
            AnnotatedType asked, ModelConverterContext context, Iterator<ModelConverter> chain) {
        JavaType type = Json.mapper().constructType(asked.getType());
        if (type.hasRawClass(ObjectNode.class)) {
            // Stats are the one answer whose fields follow from the kind's rules, and from no record.
            return new KindSchemas(this, context).stats();
        }
        if (type.hasRawClass(JsonNode.class) || type.hasRawClass(Record.class)) {
            return Schemas.of("object").additionalProperties(true);
        }
        if (type.isJavaLangObject()) {
            return new JsonSchema();
        }
        if (type.getRawClass().isSealed() && type.isInterface()) {
            Schema<?> any = new JsonSchema();
            Stream.of(type.getRawClass().getPermittedSubclasses())
                    .forEach(shape -> any.addAnyOfItem(valueOf(Json.mapper().constructType(shape), context)));
            return Schemas.define(nameOf(type), any, context);
        }
        if (!type.isRecordType()) {
            return chain.hasNext() ? chain.next().resolve(asked, context, chain) : null;
        }
        String name = nameOf(type);
        JavaType first = named.putIfAbsent(name, type);
        if (first != null && !first.equals(type)) {
            throw new IllegalStateException(
                    first + " and " + type + " are both described as " + name + "; name one with @Schema");
        }
        return Schemas.define(
                name,
                holdsGame(type) ? new KindSchemas(this, context).game(name, type) : fields(type, context),
                context);
    }

    /** A new schema each time, which the caller may change. */
    Schema<?> fields(JavaType record, ModelConverterContext context) {
        Class<?> raw = record.getRawClass();
        boolean sent = raw.isAnnotationPresent(Body.class);
        Schema<?> object = Schemas.of("object");
        for (RecordComponent component : raw.getRecordComponents()) {
            Method accessor = component.getAccessor();
            JavaType type =
                    Json.mapper().getTypeFactory().resolveMemberType(component.getGenericType(), record.getBindings());
            if (accessor.isAnnotationPresent(JsonUnwrapped.class)) {
                Schema<?> inner = fields(type, context);
                inner.getProperties().forEach(object::addProperty);
                if (!component.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
                    inner.getRequired().forEach(object::addRequiredItem);
                }
                continue;
            }
            boolean nullable = component.getAnnotatedType().isAnnotationPresent(Nullable.class);
            // Options are shown as they are stored, without nulls and false flags.
            boolean leftOut = accessor.isAnnotationPresent(JsonInclude.class)
                    || (Rules.Setup.class.isAssignableFrom(raw) && (nullable || type.hasRawClass(boolean.class)));
            boolean required = sent ? component.isAnnotationPresent(Body.Required.class) : !leftOut;
            String name = accessor.isAnnotationPresent(Named.class)
                    ? accessor.getAnnotation(Named.class).value()
                    : component.getName();
            Schema<?> value = valueOf(type, component.getAnnotatedType(), context);
            object.addProperty(name, nullable && (sent ? !required : !leftOut) ? Schemas.orNull(value) : value);
            if (required) {
                object.addRequiredItem(name);
            }
        }
        if (sent && raw.getAnnotation(Body.class).orText()) {
            return new JsonSchema().addAnyOfItem(Schemas.of("string")).addAnyOfItem(object.additionalProperties(false));
        }
        return sent ? object.additionalProperties(false) : object;
    }

    /** A list's items can be nullable too. */
    private Schema<?> valueOf(JavaType type, java.lang.reflect.AnnotatedType written, ModelConverterContext context) {
        if (!type.isCollectionLikeType() || !(written instanceof AnnotatedParameterizedType list)) {
            return valueOf(type, context);
        }
        java.lang.reflect.AnnotatedType item = list.getAnnotatedActualTypeArguments()[0];
        Schema<?> each = valueOf(type.getContentType(), item, context);
        return Schemas.arrayOf(
                item.isAnnotationPresent(Nullable.class)
                                && !type.getContentType().isJavaLangObject()
                        ? Schemas.orNull(each)
                        : each);
    }

    Schema<?> valueOf(JavaType type, ModelConverterContext context) {
        if (type.isCollectionLikeType()) {
            return Schemas.arrayOf(valueOf(type.getContentType(), context));
        }
        if (type.isMapLikeType()) {
            return Schemas.of("object")
                    .additionalProperties(
                            type.getContentType().isJavaLangObject() ? true : valueOf(type.getContentType(), context));
        }
        return context.resolve(new AnnotatedType(type).resolveAsRef(true));
    }

    private static boolean holdsGame(JavaType type) {
        return type.hasRawClass(GameView.class)
                || Stream.of(type.getRawClass().getRecordComponents())
                        .anyMatch(part -> part.getType() == GameView.class
                                && part.getAccessor().isAnnotationPresent(JsonUnwrapped.class));
    }

    /** A kind's records know no annotations of a library, and no other kind's names, so they go by their kind's too. */
    private static String nameOf(JavaType type) {
        Class<?> raw = type.getRawClass();
        var given = raw.getAnnotation(io.swagger.v3.oas.annotations.media.Schema.class);
        if (given != null) {
            return given.name();
        }
        if (raw == ObjectNode.class) {
            return KindSchemas.STATS;
        }
        String kind = Kinds.all().stream()
                .filter(rules -> rules.getClass().getPackage().equals(raw.getPackage()))
                .map(rules -> StringUtils.capitalize(rules.kind()))
                .filter(prefix -> !raw.getSimpleName().startsWith(prefix))
                .findFirst()
                .orElse("");
        return kind
                + raw.getSimpleName()
                + type.getBindings().getTypeParameters().stream()
                        .map(RecordSchemas::nameOf)
                        .collect(Collectors.joining());
    }
}
