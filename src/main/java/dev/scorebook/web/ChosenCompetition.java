package dev.scorebook.web;

import dev.scorebook.competition.Directory;
import dev.scorebook.query.results.CompetitionGames;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The competition that a page is narrowed to. */
public record ChosenCompetition(UUID id, String name) {

    static @Nullable ChosenCompetition of(CompetitionGames.@Nullable Linked games, Directory names) {
        return games == null ? null : new ChosenCompetition(games.competition(), names.nameOf(games.competition()));
    }
}
