package dev.scorebook.rules;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A request that will not be carried out, with a stable code for programs and the cause for people. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public enum Code {
        BAD_REQUEST,
        UNAUTHORIZED,
        FORBIDDEN,
        NOT_FOUND,
        CONFLICT,
        STALE,
        TOO_LARGE,
        TOO_MANY,
        UNAVAILABLE,
        BAD_NOTATION,
        AMBIGUOUS,
        ILLEGAL_MOVE,
        GAME_OVER,
        TOO_EARLY,
        INVALID_ROWS;

        /** The spelling in problem documents. */
        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }

        public Refusal because(String en, String ko, @Nullable Object... values) {
            return new Refusal(this, Phrase.of(en, ko, values));
        }
    }

    private final Code code;
    private final transient Phrase detail;

    public Refusal(Code code, Phrase detail) {
        super(detail.en(), null, false, false);
        this.code = code;
        this.detail = detail;
    }

    public static Refusal badRequest(String en, String ko, @Nullable Object... values) {
        return Code.BAD_REQUEST.because(en, ko, values);
    }

    public static Refusal badNotation(String en, String ko, @Nullable Object... values) {
        return Code.BAD_NOTATION.because(en, ko, values);
    }

    public static Refusal illegalMove(String en, String ko, @Nullable Object... values) {
        return Code.ILLEGAL_MOVE.because(en, ko, values);
    }

    /** The same refusal, with where it happened put in front. */
    public Refusal at(Phrase place) {
        return code.because("{0}: {1}", "{0}: {1}", place, detail);
    }

    public Code code() {
        return code;
    }

    public Phrase detail() {
        return detail;
    }
}
