package dev.scorebook.api;

import dev.scorebook.rules.Refusal;
import dev.scorebook.store.Json;
import dev.scorebook.store.MemoryBudget;
import jakarta.servlet.http.HttpServletRequest;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.InvalidMediaTypeException;
import org.springframework.http.MediaType;
import org.springframework.http.converter.GenericHttpMessageConverter;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;

/** Reads every {@code @RequestBody}: JSON, of at most 1 MiB by its declared length and as it is read. */
public final class JsonBodies implements HandlerMethodArgumentResolver {
    private static final int MOST_BYTES = 1 << 20;
    private static final MediaType SUFFIXED = new MediaType("application", "*+json");

    private record Read(InputStream getBody, HttpHeaders getHeaders) implements HttpInputMessage {}

    // The stored format is on Jackson 2, whose support Spring has deprecated.
    @SuppressWarnings("removal")
    private final GenericHttpMessageConverter<Object> json =
            new org.springframework.http.converter.json.MappingJackson2HttpMessageConverter(Json.mapper());

    @Override
    public boolean supportsParameter(MethodParameter parameter) {
        return parameter.hasParameterAnnotation(RequestBody.class);
    }

    @Override
    public Object resolveArgument(
            MethodParameter parameter,
            @Nullable ModelAndViewContainer container,
            NativeWebRequest web,
            @Nullable WebDataBinderFactory binders) {
        HttpServletRequest request = Objects.requireNonNull(web.getNativeRequest(HttpServletRequest.class));
        HttpHeaders headers = headers(request.getContentType());
        Object body;
        try {
            body = json.read(parameter.getParameterType(), new Read(withinLimit(request), headers));
        } catch (IOException cutShort) {
            throw BadJson.explain(cutShort);
        }
        if (body == null) {
            throw BadJson.explain(null);
        }
        return body;
    }

    private static HttpHeaders headers(@Nullable String contentType) {
        if (!MediaType.APPLICATION_JSON_VALUE.equals(contentType) && !isJson(contentType)) {
            throw Refusal.badRequest(
                    "send the body as JSON, with Content-Type: application/json",
                    "본문을 JSON으로, Content-Type: application/json과 함께 보내세요");
        }
        HttpHeaders headers = new HttpHeaders();
        headers.set(HttpHeaders.CONTENT_TYPE, contentType);
        return headers;
    }

    private static boolean isJson(@Nullable String contentType) {
        try {
            MediaType type = MediaType.parseMediaType(Objects.requireNonNullElse(contentType, ""));
            return MediaType.APPLICATION_JSON.includes(type) || SUFFIXED.includes(type);
        } catch (InvalidMediaTypeException e) {
            return false;
        }
    }

    private static InputStream withinLimit(HttpServletRequest request) throws IOException {
        long declared = request.getContentLengthLong();
        if (declared > MOST_BYTES) {
            throw tooLarge();
        }
        InputStream in = request.getInputStream();
        if (declared >= 0 && declared <= MemoryBudget.FREE) {
            return in;
        }
        byte[] first = in.readNBytes(MemoryBudget.FREE + 1);
        MemoryBudget.need(first.length);
        byte[] rest = in.readNBytes(MOST_BYTES + 1 - first.length);
        if (first.length + rest.length > MOST_BYTES) {
            throw tooLarge();
        }
        return new SequenceInputStream(new ByteArrayInputStream(first), new ByteArrayInputStream(rest));
    }

    private static Refusal tooLarge() {
        return Refusal.Code.TOO_LARGE.because("the body is larger than 1 MiB", "본문이 1 MiB를 넘습니다");
    }
}
