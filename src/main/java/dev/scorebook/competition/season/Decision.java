package dev.scorebook.competition.season;

import dev.scorebook.rules.Call;
import dev.scorebook.rules.Table;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a command leads to. All of it is stored in one append, or none.
 *
 * @param games what is to be written to games
 */
public record Decision(List<CompetitionEvent> events, List<GameChange> games) {
    public sealed interface GameChange {
        /** The game as it will stand. */
        Outcome outcome();
    }

    /**
     * @param day of a game that is typed in; with no {@code playedAt} either, it is played now
     * @param grouped whether it is filed in the competition's group
     */
    public record Start(
            Outcome outcome,
            Table table,
            @Nullable Call opening,
            @Nullable LocalDate day,
            @Nullable Instant playedAt,
            boolean grouped)
            implements GameChange {}

    /** One that the group has already. Nothing is written to it. */
    public record Adopt(Outcome outcome) implements GameChange {}

    /** A ruling that puts other moves, and perhaps another player, in a game of one seat. */
    public record Correct(Outcome outcome, String notation, String reason) implements GameChange {}

    public record MakeVoid(Outcome outcome, String reason) implements GameChange {}

    static Decision of(List<? extends CompetitionEvent> events) {
        return new Decision(List.copyOf(events), List.of());
    }

    static Decision of(CompetitionEvent event) {
        return of(List.of(event));
    }

    /** With the reason on record, if anything is. */
    Decision because(String reason) {
        boolean told = events.isEmpty()
                || events.stream()
                        .anyMatch(event -> event instanceof CompetitionEvent.Reasoned own && own.reason() != null);
        return told
                ? this
                : new Decision(
                        Stream.concat(events.stream(), Stream.of(new CompetitionEvent.ReasonGiven(reason)))
                                .toList(),
                        games);
    }

    public Season appliedTo(Season season) {
        return events.isEmpty()
                ? season
                : season.after(events, games.stream().map(GameChange::outcome).toList());
    }
}
