package dev.scorebook.api;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.scorebook.rules.Language;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Wording;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;

/**
 * An RFC 9457 problem document.
 *
 * @param field the parameter that it is about, or the field's path in the body
 * @param parts the detail in pieces, where a page would word some of them otherwise
 */
public record Problem(
        String type,
        String title,
        int status,
        String code,
        String detail,
        @JsonInclude(NON_NULL) @Nullable String field,
        @JsonInclude(NON_NULL) @Nullable Integer seat,
        @JsonInclude(NON_NULL) @Nullable List<DetailPart> parts) {
    /** @param aside set on what is of use only to someone who writes requests */
    public record DetailPart(
            String text,
            @JsonInclude(NON_NULL) @Nullable String field,
            @JsonInclude(NON_NULL) @Nullable Integer seat,
            @JsonInclude(NON_NULL) @Nullable Boolean aside) {}

    public Problem(String type, String title, int status, String code, String detail) {
        this(type, title, status, code, detail, null, null, null);
    }

    public static Problem of(Refusal refusal, Language language) {
        HttpStatus status = status(refusal.code());
        List<Wording.Part> parts = refusal.wording().in(language);
        return new Problem(
                "about:blank",
                status.getReasonPhrase(),
                status.value(),
                refusal.code().id(),
                refusal.detail().in(language),
                refusal.field(),
                refusal.seat(),
                parts.stream().allMatch(Wording.Part::isPlain)
                        ? null
                        : parts.stream()
                                .map(part -> new DetailPart(part.text(), part.field(), part.seat(), part.aside()))
                                .toList());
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
