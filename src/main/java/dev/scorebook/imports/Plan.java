package dev.scorebook.imports;

import dev.scorebook.imports.layout.ScoreFile;
import dev.scorebook.players.Name;
import java.util.List;
import java.util.UUID;

/**
 * What storing a file would come to.
 *
 * @param strangers the names in the additions that no player has
 */
record Plan(List<Plan.Addition> additions, int duplicates, List<Plan.Change> changes, List<Name> strangers) {

    /** @param place the one that it will be known by, which for a further game is not its place in the file */
    record Addition(ScoreFile.Game row, int place) {}

    record Change(ScoreFile.Game row, UUID game, int stored) {}
}
