package dev.scorebook.files.imports;

import dev.scorebook.club.players.Name;
import dev.scorebook.club.players.Player;
import dev.scorebook.files.imports.layout.ImportOptions;
import dev.scorebook.files.imports.layout.ScoreFile;
import dev.scorebook.query.results.PlayerDays;
import dev.scorebook.rules.Phrase;
import dev.scorebook.store.Digests;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What storing a file would come to.
 *
 * @param strangers the names in the additions that no player has
 * @param players the ids of the other names in the additions, by their keys
 * @param storedPlayers who the players of the games in {@code alike} are today
 * @param erased the rows that are passed over because a player in them was erased
 */
record Plan(
        List<Plan.Addition> additions,
        int duplicates,
        List<Plan.Change> changes,
        List<Name> strangers,
        Map<String, UUID> players,
        List<Plan.Alike> alike,
        Map<UUID, Player.Tag> storedPlayers,
        List<Plan.Drop> dropped,
        List<ScoreFile.Game> erased,
        List<Phrase> notes) {

    /**
     * @param place the one that it will be known by, which for a further game is not its place in the file
     * @param game null while its player has no id
     */
    record Addition(ScoreFile.Game row, int place, @Nullable UUID game) {}

    /**
     * @param results the stored game's, for the row's seats
     * @param dispute the status of the one that an earlier import opened for this very change
     */
    record Change(
            ScoreFile.Game row,
            UUID game,
            int stored,
            List<Integer> results,
            @Nullable String dispute) {

        /** It follows from the change, so importing the same change again opens no second dispute. */
        static UUID disputeId(UUID game, ScoreFile.Game row) {
            return Digests.id("changed\n" + game + "\n" + row.digest());
        }
    }

    enum Why {
        LIVE,
        GROUP,
        NAME,
        DATE
    }

    /** @param owner the id of the row's player, or null if the name is new */
    record Alike(ScoreFile.Game row, @Nullable UUID owner, PlayerDays.Seat stored, Why why) {}

    /** @param dispute the status of the one that an earlier import opened for this */
    record Drop(
            Name player, PlayerDays.Seat stored, @Nullable String dispute) {}

    /** Whether nothing can be stored until it is said what to do with the rows that may be stored games. */
    boolean waits(ImportOptions options) {
        return !alike.isEmpty() && options.alike() == null && !options.dryRun();
    }

    /** For a store that holds nothing. */
    static Plan allNew(ScoreFile file) {
        return new Plan(
                file.games().stream()
                        .map(game -> new Addition(game, game.place(), null))
                        .toList(),
                0,
                List.of(),
                file.games().stream().flatMap(game -> game.names().stream()).toList(),
                Map.of(),
                List.of(),
                Map.of(),
                List.of(),
                List.of(),
                List.of());
    }
}
