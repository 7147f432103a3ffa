package dev.scorebook.api;

import dev.scorebook.rules.Language;
import dev.scorebook.rules.Refusal;
import org.springframework.http.HttpStatus;

/** An RFC 9457 problem document. */
public record Problem(String type, String title, int status, String code, String detail) {

    public static Problem of(Refusal refusal, Language language) {
        return of(status(refusal.code()), refusal.code().id(), refusal.detail().in(language));
    }

    public static Problem of(HttpStatus status, String code, String detail) {
        return new Problem("about:blank", status.getReasonPhrase(), status.value(), code, detail);
    }

    private static HttpStatus status(Refusal.Code code) {
        return switch (code) {
            case BAD_REQUEST -> HttpStatus.BAD_REQUEST;
            case UNAUTHORIZED -> HttpStatus.UNAUTHORIZED;
            case FORBIDDEN -> HttpStatus.FORBIDDEN;
            case NOT_FOUND -> HttpStatus.NOT_FOUND;
            case CONFLICT -> HttpStatus.CONFLICT;
            case STALE -> HttpStatus.PRECONDITION_FAILED;
            case TOO_LARGE -> HttpStatus.CONTENT_TOO_LARGE;
            case TOO_MANY -> HttpStatus.TOO_MANY_REQUESTS;
            case UNAVAILABLE -> HttpStatus.SERVICE_UNAVAILABLE;
            case BAD_NOTATION, AMBIGUOUS, ILLEGAL_MOVE, GAME_OVER, TOO_EARLY, INVALID_ROWS ->
                HttpStatus.UNPROCESSABLE_CONTENT;
        };
    }
}
