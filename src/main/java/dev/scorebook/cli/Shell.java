package dev.scorebook.cli;

import dev.scorebook.rules.Language;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a command is run with. */
public record Shell(InputStream in, PrintStream out, PrintStream err, Map<String, String> environment) {

    public Optional<String> variable(@Nullable String name) {
        return Optional.ofNullable(name).map(environment::get).filter(value -> !value.isBlank());
    }

    Language language() {
        return Language.of(Stream.of("SCOREBOOK_LANG", "LC_ALL", "LC_MESSAGES", "LANG")
                .map(this::variable)
                .flatMap(Optional::stream)
                .findFirst()
                .orElse(Locale.getDefault().getLanguage()));
    }
}
