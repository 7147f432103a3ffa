package dev.scorebook.server.openapi;

import com.fasterxml.jackson.databind.JavaType;
import dev.scorebook.game.GameView;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Rules;
import dev.scorebook.rules.Stat;
import dev.scorebook.store.Json;
import io.swagger.v3.core.converter.ModelConverterContext;
import io.swagger.v3.oas.models.media.Discriminator;
import io.swagger.v3.oas.models.media.JsonSchema;
import io.swagger.v3.oas.models.media.Schema;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.util.StringUtils;

/** The answers whose shape depends on the kind of game: a game's options and sheets, and a player's stats. */
record KindSchemas(RecordSchemas records, ModelConverterContext context) {
    static final String STATS = "Stats";

    /** One schema for each kind, told apart by {@code kind}. */
    Schema<?> game(String name, JavaType type) {
        Schema<?> any = new JsonSchema().discriminator(new Discriminator().propertyName("kind"));
        for (Rules rules : Kinds.all()) {
            Schema<?> seat = records.fields(Json.mapper().constructType(GameView.Seat.class), context)
                    .addProperty("sheet", valueOf(rules.sheetType()));
            Schema<?> game = records.fields(type, context)
                    .addProperty("kind", Schemas.oneOfWords(List.of(rules.kind())))
                    .addProperty("options", valueOf(rules.setupType()))
                    .addProperty("seats", Schemas.arrayOf(define(rules, "Seat", seat)));
            Schema<?> own = define(rules, name, game);
            any.addOneOfItem(own).getDiscriminator().mapping(rules.kind(), own.get$ref());
        }
        return any;
    }

    Schema<?> stats() {
        Schema<?> any = new JsonSchema();
        for (Rules rules : Kinds.all()) {
            Schema<?> stats = Schemas.of("object")
                    .addProperty(
                            "from",
                            Schemas.of("string")
                                    .format("date")
                                    .description("The period's first day, in a list of periods"));
            for (Stat stat : rules.stats()) {
                boolean startsAtZero = Set.of(Stat.Formula.COUNT, Stat.Formula.SUM, Stat.Formula.LONGEST)
                        .contains(stat.formula());
                stats.addRequiredItem(stat.name())
                        .addProperty(
                                stat.name(),
                                (startsAtZero ? Schemas.of("integer") : Schemas.of("number", "null"))
                                        .description(stat.title().en()));
            }
            rules.breakdown()
                    .ifPresent(breakdown -> records.fields(typeOf(breakdown), context)
                            .getProperties()
                            .forEach(stats::addProperty));
            any.addAnyOfItem(define(rules, STATS, stats));
        }
        return Schemas.define(STATS, any, context);
    }

    private static <T> JavaType typeOf(Rules.Breakdown<T> breakdown) {
        return Json.mapper().constructType(breakdown.of().apply(Stream.empty()).getClass());
    }

    private Schema<?> valueOf(Class<?> type) {
        return records.valueOf(Json.mapper().constructType(type), context);
    }

    private Schema<?> define(Rules rules, String what, Schema<?> schema) {
        return Schemas.define(StringUtils.capitalize(rules.kind()) + what, schema, context);
    }
}
