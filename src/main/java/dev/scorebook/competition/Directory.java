package dev.scorebook.competition;

import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.club.players.Player;
import dev.scorebook.club.players.Players;
import dev.scorebook.competition.season.Season;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Which competitions there are, and what they and their teams are called. */
@Component
public final class Directory {
    private final JdbcClient jdbc;
    private final Players players;

    private record Listed(long position, UUID id) {}

    Directory(JdbcClient jdbc, Players players) {
        this.jdbc = jdbc;
        this.players = players;
    }

    /** Newest first. */
    public Page<UUID> list(@Nullable UUID group, Paging paging, boolean earlierStages) {
        return paging.page(
                        jdbc.sql(
                                        "select position, game from events where type = 'CompetitionCreated' and position < ? and ? in ('', data ->> 'group')"
                                                + " and (? or game::text not in (select data -> 'follows' ->> 'competition' from events where type = 'CompetitionCreated' and data -> 'follows' -> 'stage' is not null))"
                                                + " order by position desc limit ?")
                                .params(
                                        paging.after(Long::parseLong).orElse(Long.MAX_VALUE),
                                        Objects.toString(group, ""),
                                        earlierStages,
                                        paging.size() + 1)
                                .query((row, number) -> new Listed(row.getLong(1), row.getObject(2, UUID.class)))
                                .list(),
                        Listed::position)
                .map(Listed::id);
    }

    /** Today's, without reading its events. */
    public String nameOf(UUID competition) {
        return jdbc.sql("select name from competition_names where label = ?")
                .param(competition)
                .query(String.class)
                .optional()
                .orElse("");
    }

    /** Today's names, whenever the season is of. */
    public NamedSeason named(Season season) {
        return named(season, Map.of());
    }

    /** @param newcomers players who are not stored yet */
    NamedSeason named(Season season, Map<UUID, Player.Tag> newcomers) {
        Map<UUID, String> labels = labels(List.of(season.state().id()), true);
        Function<UUID, Player.Tag> stored = players.tags(season.people());
        return new NamedSeason(season, labels, id -> newcomers.containsKey(id) ? newcomers.get(id) : stored.apply(id));
    }

    /** The names of these competitions, by label. */
    Map<UUID, String> labels(List<UUID> competitions, boolean withTeams) {
        Map<UUID, String> labels = new HashMap<>();
        jdbc.sql("select label, name from competition_names where " + (withTeams ? "competition" : "label")
                        + " = any(?::uuid[])")
                .param(competitions.toArray(UUID[]::new))
                .query(row -> {
                    labels.put(row.getObject(1, UUID.class), row.getString(2));
                });
        return labels;
    }

    /** A new label's name is stored before its event, and a changed one after, so neither shows without the other for long. */
    void name(UUID competition, UUID label, String name, int version) {
        jdbc.sql(
                        "insert into competition_names values (?, ?, ?, ?) on conflict (label) do update set name = excluded.name, version = excluded.version where competition_names.version < excluded.version")
                .params(label, competition, name, version)
                .update();
    }
}
