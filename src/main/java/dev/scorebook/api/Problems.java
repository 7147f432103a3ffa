package dev.scorebook.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scorebook.rules.Language;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Wording;
import dev.scorebook.store.Json;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.sql.SQLException;
import java.util.Collections;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.security.web.firewall.RequestRejectedException;
import org.springframework.web.HttpMediaTypeNotSupportedException;
import org.springframework.web.HttpRequestMethodNotSupportedException;
import org.springframework.web.bind.MissingServletRequestParameterException;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.context.request.async.AsyncRequestNotUsableException;
import org.springframework.web.method.annotation.MethodArgumentTypeMismatchException;
import org.springframework.web.servlet.HandlerMapping;
import org.springframework.web.servlet.resource.NoResourceFoundException;
import org.springframework.web.util.DisconnectedClientHelper;

/** Answers every failure with a problem document, in the caller's language. */
@RestControllerAdvice
public final class Problems {
    private static final Logger LOG = LoggerFactory.getLogger(Problems.class);

    public static Language language(HttpServletRequest request) {
        if (request.getHeader(HttpHeaders.ACCEPT_LANGUAGE) == null) {
            return Language.EN;
        }
        return Language.of(Collections.list(request.getLocales()).stream()
                .map(Locale::getLanguage)
                .filter(tag -> tag.matches("ko|en"))
                .findFirst()
                .orElse(null));
    }

    @ExceptionHandler(Exception.class)
    public static void answer(Exception failure, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        // Spring tells a caller who has left by words such as "connection reset", which a lost database gives too.
        if (failure instanceof AsyncRequestNotUsableException
                || (DisconnectedClientHelper.isClientDisconnectedException(failure)
                        && Stream.<Throwable>iterate(failure, Objects::nonNull, Throwable::getCause)
                                .noneMatch(SQLException.class::isInstance))) {
            return;
        }
        if (response.isCommitted()) {
            // Passing it on makes the server cut the connection, so that half a download is not taken for a whole one.
            throw new IOException("the response was cut short", failure);
        }
        response.resetBuffer();
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, null);
        Problem problem = describe(failure, language(request), request, response);
        if (problem.status() == HttpStatus.UNAUTHORIZED.value()) {
            response.setHeader(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
        }
        response.setStatus(problem.status());
        response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
        response.getOutputStream().write(Json.write(problem).getBytes(UTF_8));
    }

    public static Problem describe(
            Exception failure, Language language, HttpServletRequest request, HttpServletResponse response) {
        return refusal(failure).map(refusal -> Problem.of(refusal, language)).orElseGet(() -> {
            if (failure instanceof HttpRequestMethodNotSupportedException wrong) {
                String allowed =
                        String.join(", ", Objects.requireNonNullElse(wrong.getSupportedMethods(), new String[0]));
                response.setHeader(HttpHeaders.ALLOW, allowed);
                return Problem.of(
                        HttpStatus.METHOD_NOT_ALLOWED,
                        Refusal.Code.BAD_REQUEST.id(),
                        Phrase.of("this address takes {0}", "이 주소에는 {0}만 쓸 수 있습니다", allowed)
                                .in(language));
            }
            // The route and not the address, which for an invitation is a secret.
            LOG.error(
                    "{} {} failed",
                    request.getMethod(),
                    request.getAttribute(HandlerMapping.BEST_MATCHING_PATTERN_ATTRIBUTE),
                    failure);
            return Problem.of(
                    HttpStatus.INTERNAL_SERVER_ERROR,
                    "internal",
                    Phrase.of("the server failed; its log has the cause", "서버 오류입니다. 원인은 서버 로그에 있습니다")
                            .in(language));
        });
    }

    public static Refusal databaseAway() {
        return Refusal.Code.UNAVAILABLE.because(
                "the database is not available; try again shortly", "지금은 데이터베이스를 쓸 수 없습니다. 잠시 뒤에 다시 시도하세요");
    }

    private static Optional<Refusal> refusal(Exception failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof Refusal refusal) {
                return Optional.of(refusal);
            }
            if (cause instanceof SQLException sql) {
                return fromDatabase(sql);
            }
        }
        return Optional.ofNullable(fromRequest(failure));
    }

    /** Connections, conflicts that a retry cures, lack of resources, locks, shutdown, I/O and a read-only database: SQLSTATE 08, 40, 53-58, 25006. */
    private static Optional<Refusal> fromDatabase(SQLException failure) {
        String state = Objects.requireNonNullElse(failure.getSQLState(), "08");
        if (state.matches("(08|40|5[3578]).*|25006")) {
            LOG.warn("The database is not available: {}", failure.getMessage());
            return Optional.of(databaseAway());
        }
        return state.startsWith("22")
                ? Optional.of(Refusal.badRequest(
                        "a value is out of range or holds a character that cannot be stored",
                        "값이 범위를 벗어났거나 저장할 수 없는 문자가 있습니다"))
                : Optional.empty();
    }

    private static @Nullable Refusal fromRequest(Exception failure) {
        if (failure instanceof HttpMessageNotReadableException) {
            return BadJson.explain(failure.getCause());
        }
        if (failure instanceof HttpMediaTypeNotSupportedException) {
            return JsonBodies.notJson();
        }
        if (failure instanceof MethodArgumentTypeMismatchException mismatch) {
            return wrongValue(mismatch.getName(), mismatch.getValue());
        }
        if (failure instanceof org.springframework.validation.BindException binding
                && binding.getFieldError() != null) {
            return wrongValue(
                    binding.getFieldError().getField(), binding.getFieldError().getRejectedValue());
        }
        if (failure instanceof MissingServletRequestParameterException missing) {
            return Refusal.badRequest(
                    "the parameter {0} is missing", "{0} 값이 없습니다", Wording.field(missing.getParameterName()));
        }
        if (failure instanceof InvalidParameterException invalid) {
            return invalid.getErrorCode() == HttpServletResponse.SC_REQUEST_ENTITY_TOO_LARGE
                    ? Refusal.Code.TOO_LARGE.because("the form is larger than 2 MiB", "입력한 내용이 2 MiB를 넘습니다")
                    : Refusal.badRequest(
                            "the address or the form is not percent-encoded UTF-8, or has over 50,000 fields",
                            "주소나 입력한 내용이 퍼센트 인코딩한 UTF-8이 아니거나, 항목이 50,000개를 넘습니다");
        }
        if (failure instanceof NoResourceFoundException) {
            return Refusal.Code.NOT_FOUND.because("there is no such file", "그런 파일이 없습니다");
        }
        if (failure instanceof RequestRejectedException) {
            return Refusal.badRequest(
                    "the address or a header holds characters that are not allowed", "주소나 헤더에 쓸 수 없는 문자가 있습니다");
        }
        return null;
    }

    private static Refusal wrongValue(String name, @Nullable Object value) {
        return Refusal.badRequest(
                "{0} cannot be {1}", "{0}에 {1} 값은 쓸 수 없습니다", Wording.field(name), Phrase.quote(String.valueOf(value)));
    }
}
