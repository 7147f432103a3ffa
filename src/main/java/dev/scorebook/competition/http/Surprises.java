package dev.scorebook.competition.http;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.scorebook.api.Problem;
import dev.scorebook.api.Problems;
import dev.scorebook.competition.EffectView;
import dev.scorebook.competition.season.Surprise;
import dev.scorebook.rules.Language;
import dev.scorebook.store.Json;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;

/** Answers a write that would move results with its problem document, and those results. */
@RestControllerAdvice(basePackageClasses = Surprises.class)
@Order(Ordered.HIGHEST_PRECEDENCE)
final class Surprises {
    record WithEffects(@JsonUnwrapped Problem problem, List<EffectView> effects) {}

    @ExceptionHandler(Surprise.class)
    void answer(Surprise surprise, HttpServletRequest request, HttpServletResponse response) throws IOException {
        Language language = Problems.language(request);
        Problem problem = Problems.describe(surprise, language, request, response);
        response.setStatus(problem.status());
        response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
        Json.mapper()
                .writeValue(
                        response.getOutputStream(),
                        new WithEffects(problem, EffectView.of(surprise.effects(), language)));
    }
}
