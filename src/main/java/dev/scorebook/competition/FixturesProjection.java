package dev.scorebook.competition;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.scorebook.club.players.Merges;
import dev.scorebook.competition.season.Fixture;
import dev.scorebook.competition.season.Season;
import dev.scorebook.competition.season.Side;
import dev.scorebook.competition.season.Standings;
import dev.scorebook.competition.season.StandingsRow;
import dev.scorebook.competition.season.Summary;
import dev.scorebook.cqrs.projection.Projection;
import dev.scorebook.cqrs.projection.ProjectionSchema;
import dev.scorebook.cqrs.projection.RowShape;
import dev.scorebook.store.Digests;
import dev.scorebook.store.Json;
import dev.scorebook.store.Sql;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Fixtures and tables as rows, for the SQL views, and a summary for lists. A table rests on many streams, so all of the work is in settling. */
@Component
public final class FixturesProjection implements Projection {
    public static final ProjectionSchema SCHEMA = ProjectionSchema.of("fixtures", "scorebook_fixtures", "2");

    private static final RowShape FIXTURES = new RowShape(
            "fixtures",
            "competition uuid, fixture text, round integer, date date, status text, side integer, entrant integer, points numeric, total integer, winner integer, conflict boolean",
            "competition, fixture, side");
    private static final RowShape STANDINGS = new RowShape(
            "standings",
            "competition uuid, entrant integer, label uuid, players uuid[], rank integer, figures jsonb",
            "competition, entrant");
    private static final String ALL = "select game from events where type = 'CompetitionCreated'";

    private record Settled(long position, boolean sameMerges, long merges, boolean anyCompetition) {}

    private final Seasons seasons;

    FixturesProjection(Seasons seasons) {
        this.seasons = seasons;
    }

    /** A query for the competitions that have one of the events that a condition gives, or whose games have. */
    static String touched(String events) {
        return "with touched as (select distinct game from events where " + events
                + ") select game from touched where game in (" + ALL
                + ") union select link.game from touched t, lateral (select game from events where data ->> 'game' = t.game::text and "
                + Links.EVENTS + " offset 0) link";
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
                            : jdbc.sql(touched("position > ? and position <= ?"))
                                    .params(was.position(), position))
                    .query(UUID.class)
                    .list()
                    .forEach(id -> write(id, was.merges(), jdbc, schema));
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

    /** The rows of fixtures in which nothing has happened are most of a new league's, and change only when it is arranged anew. */
    private void write(UUID id, long merges, JdbcClient jdbc, String schema) {
        Season season = seasons.unlessBroken(id).orElse(null);
        if (season == null) {
            for (String table : List.of("fixtures", "standings", "summaries", "written")) {
                jdbc.sql("delete from " + schema + "." + table + " where competition = ?")
                        .param(id)
                        .update();
            }
            return;
        }
        Stored written = new Stored(id, jdbc, schema);
        String summary = Json.write(Summary.of(season));
        String plan = season.state().arranged() + " " + merges + " " + season.rounds();
        if (written.differs("plan", plan)) {
            written.replace("fixtures", Sql.TRUE, FIXTURES.query(fixtures(season, season.fixtures())));
            written.replace(
                    "summaries",
                    Sql.TRUE,
                    Sql.of("select ?, ?::json, ?::json", id, summary, Json.write(Summary.teams(season))));
        }
        jdbc.sql("update " + schema + ".summaries set summary = ?::json where competition = ? and summary::text <> ?")
                .params(summary, id, summary)
                .update();
        Sql entered = FIXTURES.query(fixtures(season, season.entered()));
        if (written.differs("entered", plan + Json.write(entered.values()))) {
            String[] ids = season.entered().stream().map(Fixture::id).toArray(String[]::new);
            written.replace("fixtures", Sql.of("fixture = any(?)", (Object) ids), entered);
        }
        Sql standings = STANDINGS.query(standings(season));
        if (written.differs("standings", Json.write(standings.values()))) {
            written.replace("standings", Sql.TRUE, standings);
        }
    }

    /** One competition's rows. */
    private record Stored(UUID id, JdbcClient jdbc, String schema) {
        /** From what this part was last written from, which it now is. */
        boolean differs(String part, String source) {
            return jdbc.sql(
                                    "insert into " + schema
                                            + ".written values (?, ?, ?) on conflict (competition, part) do update set digest = excluded.digest where written.digest <> excluded.digest")
                            .params(id, part, Digests.hex(source))
                            .update()
                    > 0;
        }

        void replace(String table, Sql which, Sql rows) {
            Stream.of(
                            Sql.of("delete from {schema}." + table + " where competition = ? and ?", id, which),
                            Sql.of("insert into {schema}." + table + " ?", rows))
                    .forEach(sql -> sql.in(schema).on(jdbc).update());
        }
    }

    private static List<@Nullable Object[]> fixtures(Season season, List<Fixture> fixtures) {
        List<@Nullable Object[]> rows = new ArrayList<>();
        for (Fixture fixture : fixtures) {
            for (int index = 0; index < fixture.sides().size(); index++) {
                Side side = fixture.sides().get(index);
                rows.add(new @Nullable Object[] {
                    season.state().id(),
                    fixture.id(),
                    fixture.round(),
                    season.dateOf(fixture),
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
