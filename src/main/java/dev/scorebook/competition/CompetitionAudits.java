package dev.scorebook.competition;

import dev.scorebook.club.players.Players;
import dev.scorebook.referee.audit.Audits;
import dev.scorebook.rules.Language;
import java.util.List;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** A competition's chain, and its events in words. */
@Component
public final class CompetitionAudits {
    private final Audits audits;
    private final Seasons seasons;
    private final Directory directory;
    private final Players players;

    CompetitionAudits(Audits audits, Seasons seasons, Directory directory, Players players) {
        this.audits = audits;
        this.seasons = seasons;
        this.directory = directory;
        this.players = players;
    }

    public Audits.Audit of(UUID id, Language language) {
        return audits.of(
                CompetitionStreamType.COMPETITION,
                id,
                new CompetitionNarrator(
                        seasons.unlessBroken(id).map(directory::named).orElse(null),
                        player -> players.tags(List.of(player)).apply(player).name()),
                language);
    }
}
