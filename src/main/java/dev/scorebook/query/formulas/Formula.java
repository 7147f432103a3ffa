package dev.scorebook.query.formulas;

import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Rules;
import dev.scorebook.store.Sql;
import java.util.Optional;

/**
 * A board's formula or condition.
 *
 * @param text as it was typed
 * @param sql on the result rows called {@code r}. It is made of our own pieces, and the numbers are bound
 */
public record Formula(String text, Sql sql) {
    public enum Use {
        /** A number for all of a player's games. */
        VALUE("formula"),
        /** Whether one game counts. */
        CONDITION("where");

        private final String field;

        Use(String field) {
            this.field = field;
        }
    }

    public static Formula read(Use use, Rules rules, String text) {
        try {
            return new Formula(text, FormulaSql.of(use, rules, text));
        } catch (Mistake.Found found) {
            throw Refusal.badRequest(
                            "{0}: {1}", "{0}: {1}", use.field, found.mistake().detail())
                    .about(use.field);
        }
    }

    public static Optional<Mistake> mistakeIn(Use use, Rules rules, String text) {
        try {
            FormulaSql.of(use, rules, text);
            return Optional.empty();
        } catch (Mistake.Found found) {
            return Optional.of(found.mistake());
        }
    }
}
