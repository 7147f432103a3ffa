package dev.scorebook.query.results;

import dev.scorebook.api.Ids;
import dev.scorebook.rules.Phrase;
import dev.scorebook.store.Sql;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Narrows a query to a competition's games. A game's own events do not name its fixture, so this asks the log. */
@Component
public final class CompetitionGames {
    private static final Phrase NOUN = Phrase.of("competition", "대회");
    private static final String LINKS = "type in ('GameLinked', 'GameUnlinked')";
    private static final String LAST_LINK = """
            select (select coalesce(max(position), 0) from events where game = c.game and %s and position <= ?)
            from events c where game = ? and seq = 1 and type = 'CompetitionCreated'""".formatted(LINKS);
    private static final String GAMES = """
            r.game = any(array(select (data ->> 'game')::uuid from events where game = ? and %s and position <= ?
                group by 1 having sum(case type when 'GameLinked' then 1 else -1 end) > 0))""".formatted(LINKS);
    /** The fence keeps the planner to the index of links, and off that of positions. */
    private static final String OF_GAME = """
            (select case type when 'GameLinked' then e.game end
             from (select game, type, position from events where data ->> 'game' = r.game::text and %s offset 0) e
             where e.position <= ? order by e.position desc limit 1)""".formatted(LINKS);

    /**
     * Two that are equal have the same games, so a board that is kept for one holds for the other.
     *
     * @param position of the last event that linked or unlinked one
     */
    public record Linked(UUID competition, long position) {
        /** On the rows called {@code r}. Null stands for any game. */
        public static Sql condition(@Nullable Linked games) {
            return games == null ? Sql.TRUE : Sql.of(GAMES, games.competition, games.position);
        }
    }

    private final JdbcClient jdbc;

    CompetitionGames(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** The competition that the game of a row called {@code r} is part of, or was at a position. Null for none. */
    public static Sql ofRow(@Nullable Long asOf) {
        return Sql.of(OF_GAME, Objects.requireNonNullElse(asOf, Long.MAX_VALUE));
    }

    /** For a parameter that narrows a query, and is empty where it does not. */
    public @Nullable Linked chosen(@Nullable String id, @Nullable Long asOf) {
        if (id == null || id.isEmpty()) {
            return null;
        }
        UUID competition = Ids.of(NOUN, id);
        return jdbc.sql(LAST_LINK)
                .params(Objects.requireNonNullElse(asOf, Long.MAX_VALUE), competition)
                .query((row, number) -> new Linked(competition, row.getLong(1)))
                .optional()
                .orElseThrow(() -> Ids.notFound(NOUN, competition));
    }
}
