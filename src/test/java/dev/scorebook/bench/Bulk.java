package dev.scorebook.bench;

import dev.scorebook.Wire;
import dev.scorebook.store.Json;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyManager;

/** Imports against COPY, and rebuilds against a bare scan. */
final class Bulk {
    private static final String COLUMNS = "game, seq, by, type, at, data, prev, hash, request, digest, seal_key, seal";

    private Bulk() {}

    static void measure(League league, Report report) throws SQLException, IOException {
        League.makeIdenticalTable(league.jdbc());
        List<Report.Round> imports = new ArrayList<>();
        // The first two warm the server up.
        for (int round = -2; round < Bench.ROUNDS; round++) {
            long before = head(league);
            double seconds = league.importWeek(League.GAMES_A_FILE);
            imports.add(new Report.Round(League.GAMES_A_FILE / seconds, League.GAMES_A_FILE / copy(league, before)));
        }
        report.atLeast(0.4, "import / COPY", "games a second", imports.subList(2, imports.size()));
        league.jdbc().sql("drop table public.copied").update();
        List<Report.Round> rebuilds = new ArrayList<>();
        for (int round = 0; round < Bench.ROUNDS; round++) {
            rebuilds.add(rebuild(league));
        }
        report.atLeast(
                0.5,
                "rebuild of " + Report.figure((double) head(league)) + " events / scan and parse",
                "events a second",
                rebuilds);
    }

    static void measureAtSize(League league, Report report) throws SQLException, IOException {
        long events = head(league);
        report.atLeast(
                0.5,
                "rebuild of " + Report.figure((double) events) + " events / scan and parse",
                "events a second",
                List.of(rebuild(league)));
        long stored = league.jdbc()
                .sql("select pg_total_relation_size('events')")
                .query(Long.class)
                .single();
        long all = league.jdbc()
                .sql("select pg_database_size(current_database())")
                .query(Long.class)
                .single();
        report.note(stored / events + " bytes an event with indexes, and " + all / events
                + " with projections and all else: " + Report.figure(all / 1e9) + " GB.");
    }

    private static long head(League league) {
        return league.jdbc()
                .sql("select coalesce(max(position), 0) from events")
                .query(Long.class)
                .single();
    }

    private static double copy(League league, long after) throws SQLException, IOException {
        Path rows = league.node.folder.resolve("rows.copy");
        try (Connection connection = league.database().getConnection()) {
            CopyManager copier = connection.unwrap(PGConnection.class).getCopyAPI();
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(rows))) {
                copier.copyOut(
                        "copy (select " + COLUMNS + " from events where position > " + after
                                + " order by position) to stdout",
                        out);
            }
            try (InputStream in = Files.newInputStream(rows)) {
                long start = System.nanoTime();
                copier.copyIn("copy public.copied (" + COLUMNS + ") from stdin", in);
                return Load.millisSince(start) / 1000;
            }
        }
    }

    private static Report.Round rebuild(League league) throws SQLException, IOException {
        long start = System.nanoTime();
        long events = scan(league);
        double scanned = Load.millisSince(start) / 1000;
        try (Wire wire = league.node.asAdmin()) {
            double rebuilt = Load.seconds(
                    () -> wire.post("/admin/rebuild?only=results", "").require());
            league.check();
            return new Report.Round(events / rebuilt, events / scanned);
        }
    }

    private static long scan(League league) throws SQLException, IOException {
        try (Connection connection = league.database().getConnection();
                PreparedStatement query =
                        connection.prepareStatement("select game, seq, type, at, data from events order by position")) {
            connection.setAutoCommit(false);
            query.setFetchSize(10_000);
            long events = 0;
            try (ResultSet rows = query.executeQuery()) {
                while (rows.next()) {
                    events += Json.mapper().readTree(rows.getString("data")).isObject() ? 1 : 0;
                }
            }
            return events;
        }
    }
}
