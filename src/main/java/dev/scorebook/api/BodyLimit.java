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
import org.springframework.http.converter.HttpMessageConverter;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.servlet.mvc.method.annotation.RequestBodyAdviceAdapter;

/** Refuses a JSON body over the limit: by its declared length where it has one, and otherwise as it is read. */
@ControllerAdvice
final class BodyLimit extends RequestBodyAdviceAdapter {
    private static final int MOST_BYTES = 1 << 20;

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
        long declared = message.getHeaders().getContentLength();
        if (declared > MOST_BYTES) {
            throw tooLarge();
        }
        if (declared >= 0 && declared <= MemoryBudget.FREE) {
            return message;
        }
        InputStream in = message.getBody();
        byte[] first = in.readNBytes(MemoryBudget.FREE + 1);
        if (first.length <= MemoryBudget.FREE) {
            return new Read(new ByteArrayInputStream(first), message.getHeaders());
        }
        MemoryBudget.need(first.length);
        byte[] rest = in.readNBytes(MOST_BYTES + 1 - first.length);
        if (first.length + rest.length > MOST_BYTES) {
            throw tooLarge();
        }
        return new Read(
                new SequenceInputStream(new ByteArrayInputStream(first), new ByteArrayInputStream(rest)),
                message.getHeaders());
    }

    private record Read(InputStream getBody, HttpHeaders getHeaders) implements HttpInputMessage {}

    private static Refusal tooLarge() {
        return Refusal.Code.TOO_LARGE.because("the body is larger than 1 MiB", "본문이 1 MiB를 넘습니다");
    }
}
