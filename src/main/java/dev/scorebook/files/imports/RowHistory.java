package dev.scorebook.files.imports;

import dev.scorebook.files.imports.layout.ScoreFile;
import dev.scorebook.game.Games;
import dev.scorebook.game.Scorecard;
import dev.scorebook.rules.Play;
import dev.scorebook.store.Digests;
import dev.scorebook.store.StoredEvent;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** Whether a row is its game after all, though its digest is not the stored one. Only the game's events can tell. */
@Component
record RowHistory(Games games) {
    /** An export shows a seat as it stood at some version, and has been a true row ever since. */
    boolean wasOnceSo(UUID game, ScoreFile.Game row) {
        Scorecard card = null;
        for (StoredEvent event : games.events(game)) {
            card = Scorecard.fold(card, event);
            Play play = card.play();
            if (play.finished() && ScoreFile.digests(play).anyMatch(row.digest()::equals)) {
                return true;
            }
        }
        return false;
    }

    /** A digest is of the moves as they are written, and an earlier release wrote some otherwise, such as S9 for 9. */
    boolean wasImportedAs(StoredRows.Stored game, ScoreFile.Game row) {
        if (!game.old()) {
            return false;
        }
        Scorecard card = null;
        Play imported = null;
        for (StoredEvent event : games.events(game.game())) {
            card = Scorecard.fold(card, event);
            imported = imported == null && card.play().finished() ? card.play() : imported;
        }
        if (card == null || imported == null || !row.isWritten(imported)) {
            return false;
        }
        UUID doubt = Digests.id("doubt\n" + game.game());
        return card.standing().disputes().stream()
                .filter(dispute -> dispute.id().equals(doubt))
                .findFirst()
                .map(dispute -> row.recorded() != null
                        && dispute.proposed() != null
                        && dispute.proposed().notation().endsWith(":" + row.recorded()))
                .orElse(row.recorded() == null);
    }
}
