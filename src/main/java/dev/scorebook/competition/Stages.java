package dev.scorebook.competition;

import dev.scorebook.competition.season.CompetitionEvent;
import dev.scorebook.competition.season.Cut;
import dev.scorebook.competition.season.Standings;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The competitions that are stages of one tournament. */
@Component
public record Stages(JdbcClient jdbc, Seasons seasons) {

    /** All of the tournament that this one is a stage of, in the order in which they were made. Any other is alone. */
    public List<UUID> of(UUID stage) {
        return jdbc.sql("""
                        with recursive link as (
                            select position, game, (data -> 'follows' ->> 'competition')::uuid as follows from events
                            where type = 'CompetitionCreated' and data -> 'follows' -> 'stage' is not null),
                        stage(id) as (
                            select ?::uuid
                            union select case when game = id then follows else game end from link join stage on id in (game, follows))
                        select id from stage left join link on game = id order by position nulls first""").param(stage).query(UUID.class).list();
    }

    /** How the stage before would now send others on, by their numbers there. Empty if it would not, or there is none. */
    public Optional<Cut.Difference> difference(CompetitionEvent.@Nullable Follows follows) {
        CompetitionEvent.Qualified then = follows == null ? null : follows.stage();
        return follows == null || then == null
                ? Optional.empty()
                : seasons.unlessBroken(follows.competition())
                        // A bracket that is being played again ranks nobody who is still in it.
                        .filter(before -> !before.format().playsOffTies()
                                || before.status().equals("finished"))
                        .map(before -> new Cut(new Standings(before, String::valueOf)).since(then))
                        .filter(difference -> !difference.isEmpty());
    }

    boolean isOutdated(CompetitionEvent.@Nullable Follows follows) {
        return difference(follows).isPresent();
    }

    public CompetitionView view(NamedSeason named) {
        return named.view(isOutdated(named.season().state().created().follows()));
    }
}
