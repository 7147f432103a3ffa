package dev.scorebook.game.http;

import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.ObjectWriter;
import dev.scorebook.cqrs.commands.WriteHeaders;
import dev.scorebook.game.GameView;
import dev.scorebook.store.Json;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.http.MediaType;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.support.HandlerMethodReturnValueHandler;
import org.springframework.web.method.support.ModelAndViewContainer;

/** Answers for every route that returns a game: its JSON, with its version as the ETag. */
public final class GameAnswers implements HandlerMethodReturnValueHandler {
    /** Left open, a short answer goes out in one piece with its length, and a failure can still replace it. */
    private final ObjectWriter json = Json.mapper()
            .writerFor(GameView.class)
            .without(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .without(StreamWriteFeature.FLUSH_PASSED_TO_STREAM);

    @Override
    public boolean supportsReturnType(MethodParameter returned) {
        return returned.getParameterType() == GameView.class;
    }

    @Override
    public void handleReturnValue(
            @Nullable Object value, MethodParameter returned, ModelAndViewContainer container, NativeWebRequest web)
            throws IOException {
        GameView game = (GameView) Objects.requireNonNull(value);
        HttpServletResponse response = Objects.requireNonNull(web.getNativeResponse(HttpServletResponse.class));
        container.setRequestHandled(true);
        WriteHeaders.tag(game.version(), response);
        response.setContentType(MediaType.APPLICATION_JSON_VALUE);
        json.writeValue(response.getOutputStream(), game);
    }
}
