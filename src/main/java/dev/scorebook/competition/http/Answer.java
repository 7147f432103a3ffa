package dev.scorebook.competition.http;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.scorebook.competition.EffectView;
import dev.scorebook.competition.season.StandingsRow;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.enums.ParameterIn;
import io.swagger.v3.oas.annotations.media.Schema;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The answer to a write, to which a dry run adds two arrays.
 *
 * @param effects each other finished fixture that it would change
 * @param standings the table as it would be
 */
record Answer<T>(
        @JsonUnwrapped T answer,

        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<EffectView> effects,

        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<StandingsRow> standings) {

    /** Puts {@code dryRun} into a route's OpenAPI description. */
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.METHOD)
    @Parameter(
            in = ParameterIn.QUERY,
            name = "dryRun",
            description = "Store nothing, and add effects and standings to the answer",
            schema = @Schema(type = "boolean"))
    @interface Tried {}
}
