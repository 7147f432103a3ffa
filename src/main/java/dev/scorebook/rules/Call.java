package dev.scorebook.rules;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a scorer calls out: one move or many, not yet read.
 *
 * @param seat whose moves these are, or null to follow the turn
 * @param inputs what an input field held, for games that are typed
 */
public record Call(
        @Nullable String notation,
        @Nullable Integer seat,
        @Nullable List<Input> inputs) {

    /** The whole content of an input field, {@code ms} milliseconds after the game began. */
    public record Input(long ms, String value, boolean submit, boolean paste) {}

    public static Call of(String notation) {
        return new Call(notation, null, null);
    }

    /** Reads or plays it. What is refused meanwhile is about its moves, unless it names a field of its own. */
    public <T> T reading(Supplier<T> read) {
        try {
            return read.get();
        } catch (Refusal refusal) {
            throw refusal.field() != null ? refusal : refusal.about(inputs == null ? "notation" : "inputs");
        }
    }

    /** The notation in its plain form, for a kind that takes nothing else. */
    public String plainNotation() {
        if (notation == null || inputs != null) {
            throw Refusal.badRequest(
                            "this kind of game takes \"notation\", and no \"inputs\"",
                            "이 게임에는 \"inputs\" 없이 \"notation\"만 보내야 합니다")
                    .about("notation");
        }
        return Notation.plain(notation);
    }
}
