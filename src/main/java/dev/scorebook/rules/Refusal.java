package dev.scorebook.rules;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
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

        /** It is about the first {@link Wording#field} and the first {@link Wording#seat} among the values. */
        public Refusal because(String en, String ko, @Nullable Object... values) {
            List<Wording.Part> named = Arrays.stream(values)
                    .flatMap(value -> value instanceof Wording wording ? wording.en().stream() : Stream.empty())
                    .toList();
            return new Refusal(
                    this,
                    Wording.of(en, ko, values),
                    named.stream()
                            .map(Wording.Part::field)
                            .filter(Objects::nonNull)
                            .findFirst()
                            .orElse(null),
                    named.stream()
                            .map(Wording.Part::seat)
                            .filter(Objects::nonNull)
                            .findFirst()
                            .orElse(null));
        }
    }

    private final Code code;
    private final transient Wording wording;
    private final @Nullable String field;
    private final @Nullable Integer seat;

    public Refusal(Code code, Phrase detail) {
        this(code, Wording.of("{0}", "{0}", detail), null, null);
    }

    private Refusal(Code code, Wording wording, @Nullable String field, @Nullable Integer seat) {
        super(null, null, false, false);
        this.code = code;
        this.wording = wording;
        this.field = field;
        this.seat = seat;
    }

    /** Reads one field of a request. Whatever is refused meanwhile is about that field. */
    public static <T> T reading(String field, Supplier<T> read) {
        try {
            return read.get();
        } catch (Refusal refusal) {
            throw refusal.about(field);
        }
    }

    /** Reads an object that is a field of a request, such as {@code rules}. Its own fields get their whole path. */
    public static <T> T inside(String object, Supplier<T> read) {
        try {
            return read.get();
        } catch (Refusal refusal) {
            throw refusal.under(object);
        }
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
        return new Refusal(code, Wording.of("{0}: {1}", "{0}: {1}", place, wording), field, seat);
    }

    /** @param field a parameter's name, or a field's path in the body, such as {@code inputs[2].ms} */
    public Refusal about(@Nullable String field) {
        return new Refusal(code, wording, field, seat);
    }

    /** With its field's path led through the object that holds it. */
    public Refusal under(String object) {
        return about(field == null ? object : object + "." + field);
    }

    public Refusal aboutSeat(@Nullable Integer seat) {
        return new Refusal(code, wording, field, seat);
    }

    public Code code() {
        return code;
    }

    public Phrase detail() {
        return wording.phrase();
    }

    public Wording wording() {
        return wording;
    }

    public @Nullable String field() {
        return field;
    }

    public @Nullable Integer seat() {
        return seat;
    }

    @Override
    public String getMessage() {
        return detail().en();
    }
}
