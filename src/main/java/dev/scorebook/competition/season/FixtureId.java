package dev.scorebook.competition.season;

import java.util.Locale;
import java.util.Optional;

/** Which fixture of a competition. Events and addresses hold its text. */
public sealed interface FixtureId {
    /** Of a meet or a league, such as {@code 3.2}. */
    record InRound(int round, int number) implements FixtureId {
        @Override
        public String stage() {
            return String.valueOf(round);
        }
    }

    /** Of a knockout, such as {@code W3.2}. The round is that of its own bracket. */
    record InBracket(char bracket, int round, int number) implements FixtureId {
        @Override
        public String stage() {
            return bracket + String.valueOf(round);
        }
    }

    /** From the text in a stored event. */
    static FixtureId of(String text) {
        int dot = text.indexOf('.');
        int number = Integer.parseInt(text.substring(dot + 1));
        return Character.isDigit(text.charAt(0))
                ? new InRound(Integer.parseInt(text.substring(0, dot)), number)
                : new InBracket(text.charAt(0), Integer.parseInt(text.substring(1, dot)), number);
    }

    /** From the text in an address. */
    static Optional<FixtureId> named(String text) {
        return text.matches("[A-Za-z]?[1-9]\\d{0,2}\\.[1-9]\\d{0,2}")
                ? Optional.of(of(text.toUpperCase(Locale.ROOT)))
                : Optional.empty();
    }

    /** What it shares with the other fixtures of its round. */
    String stage();

    int number();

    default String text() {
        return stage() + "." + number();
    }
}
