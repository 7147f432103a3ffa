package dev.scorebook.competition;

import dev.scorebook.api.Page;
import dev.scorebook.club.players.Merges;
import dev.scorebook.club.players.Player;
import dev.scorebook.club.players.Players;
import dev.scorebook.competition.season.Member;
import dev.scorebook.competition.season.Summary;
import dev.scorebook.store.Json;
import dev.scorebook.store.MemoryBudget;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Lists competitions without working their seasons out. It takes the summaries that {@link FixturesProjection} keeps, and reads
 * from the log only those that have changed since, so it is never behind a write.
 */
@Component
record Listing(JdbcClient jdbc, Seasons seasons, Directory directory, Players players, Stages stages) {

    /** Of one competition, on the high side. */
    private static final long BYTES_OF_ROSTERS = 10_000;

    private record Listed(Summary summary, List<Summary.Team> teams) {}

    Page<CompetitionView> of(Page<UUID> ids, boolean withEntrants) {
        MemoryBudget.need(withEntrants ? ids.items().size() * BYTES_OF_ROSTERS : 0);
        Map<UUID, Listed> kept = new HashMap<>();
        String schema = FixturesProjection.SCHEMA.live();
        jdbc.sql("select summary, case when ? then teams else '[]' end from " + schema + ".summaries, " + schema
                        + ".settled where competition = any(?::uuid[]) and merges = " + Merges.COUNT
                        + " and competition not in ("
                        + FixturesProjection.touched("position > (select position from " + schema + ".settled)") + ")")
                .params(withEntrants, ids.items().toArray(UUID[]::new))
                .query(row -> {
                    Summary summary = Json.read(row.getString(1), Summary.class);
                    kept.put(
                            summary.id(),
                            new Listed(summary, List.of(Json.read(row.getString(2), Summary.Team[].class))));
                });
        List<Listed> listed = ids.items().stream()
                .flatMap(id -> Optional.ofNullable(kept.get(id))
                        .or(() -> seasons.unlessBroken(id)
                                .map(season -> new Listed(
                                        Summary.of(season), withEntrants ? Summary.teams(season) : List.of())))
                        .stream())
                .toList();
        Map<UUID, String> labels = directory.labels(ids.items(), withEntrants);
        Function<UUID, Player.Tag> tags = players.tags(listed.stream()
                .flatMap(one -> one.teams.stream())
                .flatMap(team -> team.players().stream())
                .map(Member::player)
                .toList());
        return new Page<>(
                listed.stream()
                        .map(one -> CompetitionView.of(
                                one.summary,
                                one.teams,
                                labels,
                                tags,
                                withEntrants && stages.isOutdated(one.summary.follows())))
                        .toList(),
                ids.next());
    }
}
