package dev.scorebook.files.imports;

import dev.scorebook.files.imports.layout.ScoreFile;
import dev.scorebook.game.GameCommand;
import dev.scorebook.game.Games;
import dev.scorebook.game.Scorecard;
import dev.scorebook.rules.Play;
import dev.scorebook.store.StoredEvent;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Whether a row is its game after all, though its digest is not the stored one. Only the game's events can tell. */
@Component
record RowHistory(Games games) {
    /** An export shows a seat as it stood at some version, and has been a true row ever since. */
    boolean wasOnceSo(UUID game, ScoreFile.Game row) {
        return finishes(game).flatMap(ScoreFile::digests).anyMatch(row.digest()::equals);
    }

    /** A digest is of the moves as they are written, and an earlier release wrote some otherwise, such as S9 for 9. */
    boolean wasImportedAs(StoredRows.Stored game, ScoreFile.Game row) {
        if (!game.old() || finishes(game.game()).limit(1).noneMatch(row::isWritten)) {
            return false;
        }
        UUID doubt = GameCommand.Origin.Imported.doubtOf(game.game());
        return games.read(game.game()).standing().disputes().stream()
                .filter(dispute -> dispute.id().equals(doubt))
                .findFirst()
                .map(dispute -> row.recorded() != null
                        && dispute.proposed() != null
                        && dispute.proposed()
                                .notation()
                                .equals(row.table().rules().total(row.recorded())))
                .orElse(row.recorded() == null);
    }

    /** The game at each version at which it stood finished. */
    private Stream<Play> finishes(UUID game) {
        Stream.Builder<Play> plays = Stream.builder();
        Scorecard card = null;
        for (StoredEvent event : games.events(game)) {
            card = Scorecard.fold(card, event);
            plays.add(card.play());
        }
        return plays.build().filter(Play::finished);
    }
}
