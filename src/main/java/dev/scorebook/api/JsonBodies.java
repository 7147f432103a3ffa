package dev.scorebook.api;

import dev.scorebook.rules.Refusal;
import dev.scorebook.store.MemoryBudget;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.lang.reflect.Type;
import org.springframework.core.MethodParameter;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.MediaType;
import org.springframework.http.converter.HttpMessageConverter;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.servlet.mvc.method.annotation.RequestBodyAdviceAdapter;

/** Holds every {@code @RequestBody} to JSON, of at most 1 MiB by its declared length and as it is read. */
@ControllerAdvice
final class JsonBodies extends RequestBodyAdviceAdapter {
    private static final int MOST_BYTES = 1 << 20;

    private record Read(InputStream getBody, HttpHeaders getHeaders) implements HttpInputMessage {}

    @Override
    public boolean supports(
            MethodParameter parameter, Type target, Class<? extends HttpMessageConverter<?>> converter) {
        return true;
    }

    @Override
    public HttpInputMessage beforeBodyRead(
            HttpInputMessage message,
            MethodParameter parameter,
            Type target,
            Class<? extends HttpMessageConverter<?>> converter)
            throws IOException {
        // A YAML reader is on the class path, and would pass over a misspelt field.
        MediaType type = message.getHeaders().getContentType();
        if (type == null || !(type.getSubtype().equals("json") || "json".equals(type.getSubtypeSuffix()))) {
            throw notJson();
        }
        long declared = message.getHeaders().getContentLength();
        if (declared > MOST_BYTES) {
            throw tooLarge();
        }
        if (declared >= 0 && declared <= MemoryBudget.FREE) {
            return message;
        }
        byte[] first = message.getBody().readNBytes(MemoryBudget.FREE + 1);
        MemoryBudget.need(first.length);
        byte[] rest = message.getBody().readNBytes(MOST_BYTES + 1 - first.length);
        if (first.length + rest.length > MOST_BYTES) {
            throw tooLarge();
        }
        return new Read(
                new SequenceInputStream(new ByteArrayInputStream(first), new ByteArrayInputStream(rest)),
                message.getHeaders());
    }

    static Refusal notJson() {
        return Refusal.badRequest(
                "send the body as JSON, with Content-Type: application/json",
                "본문을 JSON으로, Content-Type: application/json과 함께 보내세요");
    }

    private static Refusal tooLarge() {
        return Refusal.Code.TOO_LARGE.because("the body is larger than 1 MiB", "본문이 1 MiB를 넘습니다");
    }
}
