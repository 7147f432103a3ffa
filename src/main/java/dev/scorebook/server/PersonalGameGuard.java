package dev.scorebook.server;

import dev.scorebook.api.Ids;
import dev.scorebook.club.players.Viewer;
import dev.scorebook.game.PersonalGames;
import dev.scorebook.game.Scorecard;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.HandlerMapping;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Answers every read under a game's address, also one added later, as if another's personal game were not there. */
@Component
record PersonalGameGuard(PersonalGames personal) implements WebMvcConfigurer, HandlerInterceptor {
    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(this).addPathPatterns("/games/*/**", "/api/v1/games/*/**");
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        if (request.getMethod().matches("GET|HEAD")
                && request.getDispatcherType() == DispatcherType.REQUEST
                && request.getAttribute(HandlerMapping.URI_TEMPLATE_VARIABLES_ATTRIBUTE) instanceof Map<?, ?> variables
                && variables.get("id") instanceof String id
                && !personal.hiddenAmong(
                                List.of(Ids.of(Scorecard.NOUN, id)),
                                request.getAttribute(Viewer.ATTRIBUTE) instanceof Viewer viewer
                                        ? viewer.caller()
                                        : null)
                        .isEmpty()) {
            throw Ids.notFound(Scorecard.NOUN, id);
        }
        return true;
    }
}
