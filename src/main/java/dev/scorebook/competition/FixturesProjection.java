package dev.scorebook.competition;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.scorebook.club.players.Merges;
import dev.scorebook.competition.season.Fixture;
import dev.scorebook.competition.season.Season;
import dev.scorebook.competition.season.Side;
import dev.scorebook.competition.season.Standings;
import dev.scorebook.competition.season.StandingsRow;
import dev.scorebook.cqrs.projection.Projection;
import dev.scorebook.cqrs.projection.ProjectionSchema;
import dev.scorebook.cqrs.projection.RowShape;
import dev.scorebook.store.Digests;
import dev.scorebook.store.Json;
import dev.scorebook.store.Sql;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Fixtures and tables as rows, for the SQL views. A table rests on many streams, so all of the work is in settling. */
@Component
public final class FixturesProjection implements Projection {
    public static final ProjectionSchema SCHEMA = ProjectionSchema.of("fixtures", "scorebook_fixtures", "1");

    private static final RowShape FIXTURES = new RowShape(
            "fixtures",
            "competition uuid, fixture text, round integer, date date, status text, side integer, entrant integer, points numeric, total integer, winner integer, conflict boolean",
            "competition, fixture, side");
    private static final RowShape STANDINGS = new RowShape(
            "standings",
            "competition uuid, entrant integer, label uuid, players uuid[], rank integer, figures jsonb",
            "competition, entrant");
    private static final String ALL = "select game from events where type = 'CompetitionCreated'";
    private static final String TOUCHED =
            "with touched as (select distinct game from events where position > ? and position <= ?) select game from touched where game in ("
                    + ALL
                    + ") union select link.game from touched t, lateral (select game from events where data ->> 'game' = t.game::text and "
                    + Links.EVENTS + " offset 0) link";

    private record Settled(long position, boolean sameMerges, long merges, boolean anyCompetition) {}

    private final Seasons seasons;

    FixturesProjection(Seasons seasons) {
        this.seasons = seasons;
    }

    @Override
    public ProjectionSchema schema() {
        return SCHEMA;
    }

    @Override
    public boolean isAwaitedByWriters() {
        return false;
    }

    @Override
    public void settle(JdbcClient jdbc, String schema, long position) {
        Settled was = jdbc.sql("select position, merges = today, today, exists (" + ALL + ") from " + schema
                        + ".settled, " + Merges.COUNT + " m(today)")
                .query((row, number) ->
                        new Settled(row.getLong(1), row.getBoolean(2), row.getLong(3), row.getBoolean(4)))
                .single();
        if (was.anyCompetition()) {
            (was.position() == 0 || !was.sameMerges()
                            ? jdbc.sql(ALL)
                            : jdbc.sql(TOUCHED).params(was.position(), position))
                    .query(UUID.class)
                    .list()
                    .forEach(id -> write(id, jdbc, schema));
        }
        jdbc.sql("update " + schema + ".settled set position = ?, merges = ?")
                .params(position, was.merges())
                .update();
    }

    @Override
    public boolean isSettled(JdbcClient jdbc) {
        return isSettledAt(jdbc, 0);
    }

    /** Whether the views have every event up to a position, and every merge. */
    public static boolean isSettledAt(JdbcClient jdbc, long position) {
        return jdbc.sql("select s.position >= greatest(p.position, ?) and merges = " + Merges.COUNT + " from "
                        + SCHEMA.live() + ".settled s, " + SCHEMA.live() + ".progress p")
                .param(position)
                .query(Boolean.class)
                .single();
    }

    private void write(UUID id, JdbcClient jdbc, String schema) {
        Optional<Season> season = seasons.unlessBroken(id);
        Sql fixtures = FIXTURES.query(season.map(FixturesProjection::fixtures).orElse(List.of()));
        Sql standings =
                STANDINGS.query(season.map(FixturesProjection::standings).orElse(List.of()));
        if (jdbc.sql(
                                "insert into " + schema
                                        + ".written values (?, ?) on conflict (competition) do update set digest = excluded.digest where written.digest <> excluded.digest")
                        .params(id, Digests.hex(Json.write(List.of(fixtures.values(), standings.values()))))
                        .update()
                > 0) {
            jdbc.sql("with gone as (delete from " + schema + ".fixtures where competition = :id) delete from " + schema
                            + ".standings where competition = :id")
                    .param("id", id)
                    .update();
            Sql.of("insert into {schema}.fixtures ?", fixtures)
                    .in(schema)
                    .on(jdbc)
                    .update();
            Sql.of("insert into {schema}.standings ?", standings)
                    .in(schema)
                    .on(jdbc)
                    .update();
        }
    }

    private static List<@Nullable Object[]> fixtures(Season season) {
        List<@Nullable Object[]> rows = new ArrayList<>();
        for (Fixture fixture : season.fixtures()) {
            for (int index = 0; index < fixture.sides().size(); index++) {
                Side side = fixture.sides().get(index);
                rows.add(new @Nullable Object[] {
                    season.state().id(),
                    fixture.id(),
                    fixture.round(),
                    season.state().dateOf(fixture.round()),
                    fixture.status().id(),
                    index + 1,
                    side.entrant(),
                    side.points(),
                    fixture.isFinished() && !side.lines().isEmpty() ? Integer.valueOf(side.total()) : null,
                    fixture.winner(),
                    fixture.conflict()
                });
            }
        }
        return rows;
    }

    private static List<@Nullable Object[]> standings(Season season) {
        List<@Nullable Object[]> rows = new ArrayList<>();
        for (StandingsRow row : new Standings(season, entrant -> "").of(null, null)) {
            ObjectNode figures = Json.LENIENT.valueToTree(row);
            int entrant = figures.path("entrant").asInt();
            rows.add(new @Nullable Object[] {
                season.state().id(),
                entrant,
                season.state().entrant(entrant).label(),
                RowShape.array(season.facts().roster(entrant)),
                row.rank(),
                Json.write(figures.without(List.of("rank", "entrant", "name")))
            });
        }
        return rows;
    }
}
