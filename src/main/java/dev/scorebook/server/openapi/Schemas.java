package dev.scorebook.server.openapi;

import io.swagger.v3.core.converter.ModelConverterContext;
import io.swagger.v3.oas.models.media.JsonSchema;
import io.swagger.v3.oas.models.media.Schema;
import java.util.LinkedHashSet;
import java.util.List;

/** The few shapes of JSON Schema that the description is made of. */
final class Schemas {
    private Schemas() {}

    static Schema<?> of(String... types) {
        return new JsonSchema().types(new LinkedHashSet<>(List.of(types)));
    }

    static Schema<?> ref(String name) {
        return new JsonSchema().$ref(name);
    }

    static Schema<?> arrayOf(Schema<?> items) {
        return of("array").items(items);
    }

    static Schema<?> oneOfWords(List<String> words) {
        JsonSchema schema = new JsonSchema();
        schema.addType("string");
        words.forEach(schema::addEnumItemObject);
        return schema;
    }

    static Schema<?> orNull(Schema<?> schema) {
        return new JsonSchema().addAnyOfItem(schema).addAnyOfItem(of("null"));
    }

    static Schema<?> define(String name, Schema<?> schema, ModelConverterContext context) {
        context.defineModel(name, schema.name(name));
        return ref(name);
    }
}
