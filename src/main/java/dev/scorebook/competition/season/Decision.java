package dev.scorebook.competition.season;

import dev.scorebook.rules.Call;
import dev.scorebook.rules.Table;
import java.time.LocalDate;
import java.util.List;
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
     * @param day null for now
     * @param grouped whether it is filed in the competition's group
     */
    public record Start(
            Outcome outcome,
            Table table,
            @Nullable Call opening,
            @Nullable LocalDate day,
            boolean grouped) implements GameChange {}

    /** A ruling that puts other moves, and perhaps another player, in a game of one seat. */
    public record Correct(Outcome outcome, String notation, String reason) implements GameChange {}

    public record MakeVoid(Outcome outcome, String reason) implements GameChange {}

    static Decision of(List<? extends CompetitionEvent> events) {
        return new Decision(List.copyOf(events), List.of());
    }

    static Decision of(CompetitionEvent event) {
        return of(List.of(event));
    }

    public Season appliedTo(Season season) {
        return events.isEmpty()
                ? season
                : season.after(events, games.stream().map(GameChange::outcome).toList());
    }
}
