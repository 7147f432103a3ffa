package dev.scorebook.cli;

import dev.scorebook.rules.Language;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.Failures;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A command, with the flags that all of them take and the way that all of them fail. */
public abstract class Action {
    @Option(names = "--json", description = "Print only JSON, errors included.")
    boolean json;

    @Option(names = "--lang", paramLabel = "ko|en", description = "The language (default: the locale's).")
    @Nullable
    Language language;

    /** @return the exit status */
    protected abstract int run(Output out);

    final int execute(Shell shell) {
        Output out = new Output(shell, json, Objects.requireNonNullElseGet(language, shell::language));
        try {
            return run(out);
        } catch (Refusal refusal) {
            out.refuse(refusal);
            return 1;
        } catch (RuntimeException e) {
            out.refuse(Failures.explained(e));
            if (shell.variable("SCOREBOOK_DEBUG").isPresent()) {
                e.printStackTrace(shell.err());
            }
            return 1;
        }
    }
}
