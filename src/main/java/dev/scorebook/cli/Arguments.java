package dev.scorebook.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scorebook.rules.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The program's arguments as they were typed. */
final class Arguments {
    /** Notation such as "-- 9-" looks like an option. Every real option has a letter that is no mark. */
    private static final Pattern NOTATION = Pattern.compile("(?i)-[^A-EH-RT-WYZ]+");

    private static final Set<String> TAKE_NOTATION = Set.of("score", "record");

    private Arguments() {}

    /**
     * Without the launcher, and under a locale such as cron's, Java turns each Korean letter into U+FFFD. Linux still
     * has the bytes.
     */
    static String[] inUtf8(String[] arguments) {
        if (!String.join("", arguments).contains("\uFFFD")) {
            return arguments;
        }
        try {
            String[] typed = new String(Files.readAllBytes(Path.of("/proc/self/cmdline")), UTF_8).split("\0", -1);
            return typed.length > arguments.length + 1
                    ? Arrays.copyOfRange(typed, typed.length - 1 - arguments.length, typed.length - 1)
                    : arguments;
        } catch (IOException notLinux) {
            return arguments;
        }
    }

    /** The value of {@code --lang}, also where the parser has no such option, or gave up before it came to it. */
    static Optional<Language> language(String[] arguments) {
        for (int index = 0; index < arguments.length && !arguments[index].equals("--"); index++) {
            String written = arguments[index].equals("--lang") && index + 1 < arguments.length
                    ? "--lang=" + arguments[index + 1]
                    : arguments[index];
            for (Language language : Language.values()) {
                if (written.equalsIgnoreCase("--lang=" + language.tag())) {
                    return Optional.of(language);
                }
            }
        }
        return Optional.empty();
    }

    /** Notation ignores surrounding space, so a space in front hides its dash from the option parser. */
    static String[] shieldNotation(String[] arguments) {
        if (arguments.length == 0 || !TAKE_NOTATION.contains(arguments[0])) {
            return arguments;
        }
        String[] shielded = arguments.clone();
        for (int index = 1; index < arguments.length; index++) {
            String argument = arguments[index];
            boolean lastPlace = index + 1 == arguments.length
                    || (arguments[index + 1].matches("-.+")
                            && !NOTATION.matcher(arguments[index + 1]).matches());
            if (argument.equals("--") && !lastPlace) {
                break;
            }
            if (NOTATION.matcher(argument).matches() || argument.matches("-[^=]* .*")) {
                shielded[index] = " " + argument;
            }
        }
        return shielded;
    }
}
