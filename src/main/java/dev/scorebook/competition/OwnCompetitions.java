package dev.scorebook.competition;

import dev.scorebook.club.players.Caller;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Finds a player's competitions in the kept summaries, so that no other season is worked out. It can be a moment behind. */
@Component
public final class OwnCompetitions {
    private static final int NEWEST = 5;

    private final JdbcClient jdbc;
    private final Seasons seasons;
    private final Directory directory;

    OwnCompetitions(JdbcClient jdbc, Seasons seasons, Directory directory) {
        this.jdbc = jdbc;
        this.seasons = seasons;
        this.directory = directory;
    }

    /** Those that are under way, and have the player on a roster. A club night counts on its day alone. */
    public List<NamedSeason> of(Caller player, LocalDate today) {
        return jdbc
                .sql("select competition from " + FixturesProjection.SCHEMA.live() + ".summaries"
                        + " where summary ->> 'status' = 'playing' and (summary ->> 'format' <> 'meet' or summary ->> 'startsOn' = ?)"
                        + " and strpos(teams::text, ?) > 0 order by summary ->> 'startsOn' desc limit ?")
                .params(today.toString(), player.id().toString(), NEWEST)
                .query(UUID.class)
                .list()
                .stream()
                .flatMap(id -> seasons.unlessBroken(id).stream())
                .map(directory::named)
                .toList();
    }
}
