package dev.scorebook.competition.season;

import dev.scorebook.rules.Options;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Rules;
import java.util.Locale;
import java.util.stream.Stream;

public enum CompetitionFormat {
    /** A club night. */
    MEET,
    LEAGUE,
    KNOCKOUT;

    public static CompetitionFormat of(String id) {
        return valueOf(Options.oneOf(
                        "format",
                        id,
                        Stream.of(values()).map(CompetitionFormat::id).toList())
                .toUpperCase(Locale.ROOT));
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public Phrase title() {
        return switch (this) {
            case MEET -> Phrase.of("Club night", "정기전");
            case LEAGUE -> Phrase.of("League", "리그");
            case KNOCKOUT -> Phrase.of("Knockout", "토너먼트");
        };
    }

    /** A meet ranks by totals, and no format takes a game that is played alone. */
    public boolean fits(Rules kind) {
        return kind.mostSeats() > 1 && (this != MEET || kind.scoresAddUp());
    }
}
