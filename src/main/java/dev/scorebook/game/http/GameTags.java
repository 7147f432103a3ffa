package dev.scorebook.game.http;

import dev.scorebook.cqrs.commands.WriteHeaders;
import dev.scorebook.game.GameView;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.http.MediaType;
import org.springframework.http.converter.HttpMessageConverter;
import org.springframework.http.server.ServerHttpRequest;
import org.springframework.http.server.ServerHttpResponse;
import org.springframework.http.server.ServletServerHttpResponse;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.servlet.mvc.method.annotation.ResponseBodyAdvice;

/** Every answer that is a game has its version as the ETag. */
@ControllerAdvice
final class GameTags implements ResponseBodyAdvice<GameView> {
    @Override
    public boolean supports(MethodParameter answer, Class<? extends HttpMessageConverter<?>> converter) {
        return answer.getParameterType() == GameView.class;
    }

    @Override
    public @Nullable GameView beforeBodyWrite(
            @Nullable GameView game,
            MethodParameter answer,
            MediaType type,
            Class<? extends HttpMessageConverter<?>> converter,
            ServerHttpRequest request,
            ServerHttpResponse response) {
        if (game != null && response instanceof ServletServerHttpResponse servlet) {
            WriteHeaders.tag(game.version(), servlet.getServletResponse());
        }
        return game;
    }
}
