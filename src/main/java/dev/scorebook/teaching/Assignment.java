package dev.scorebook.teaching;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.api.Body;
import dev.scorebook.rules.Phrase;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A typing game that a class is asked to play.
 *
 * @param code its short link is /a/CODE
 * @param due is only shown
 */
public record Assignment(
        UUID id,
        String code,
        UUID group,
        String title,
        JsonNode options,
        @Nullable String due) {
    public static final Phrase NOUN = Phrase.of("assignment", "과제");
    public static final String KIND = "typing";

    @Body
    public record NewAssignment(
            @Body.Required @Nullable String title,
            @Body.Required @Nullable Map<String, Object> options,
            @Nullable String due) {}
}
