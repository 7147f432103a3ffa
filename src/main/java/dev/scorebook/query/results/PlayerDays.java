package dev.scorebook.query.results;

import dev.scorebook.club.players.Merges;
import dev.scorebook.club.players.Player;
import dev.scorebook.cqrs.projection.Freshness;
import java.sql.Array;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Finished games by player and day, for telling whether a game is stored twice. Players are as the events have them. */
@Component
public final class PlayerDays {
    private static final String COLUMNS =
            "select r.game, r.kind, r.player, r.played_at, r.seat, r.score, r.group_id, r.notation, r.opponents from ";
    private static final String FINISHED = " where r.status = 'finished'";
    private static final String FIRST_SEATS_OF_GROUP =
            FINISHED + " and r.kind = ? and r.seat = 0 and r.group_id is not distinct from ?::uuid";
    private static final String IN_ORDER = " order by r.played_at, r.started";

    public record Night(UUID player, LocalDate day) {}

    public record Seat(
            UUID game,
            String kind,
            Night night,
            int seat,
            int score,
            @Nullable UUID group,
            String notation,
            List<UUID> opponents) {}

    private final ResultTables tables;

    PlayerDays(ResultTables tables) {
        this.tables = tables;
    }

    /** The queries that follow then include every write that has been acknowledged. */
    public void catchUp() {
        tables.await(Freshness.patient());
    }

    /** In any group. */
    public Map<Night, List<Seat>> of(String kind, Collection<Night> nights) {
        return select(
                "unnest(?::uuid[], ?::timestamptz[], ?::timestamptz[]) w(player, since, until), lateral (select * from "
                        + ResultTables.SEATS
                        + " r where r.player = w.player and r.played_at >= w.since and r.played_at < w.until offset 0) r"
                        + FINISHED + " and r.kind = ?",
                nights.stream().map(Night::player).toArray(UUID[]::new),
                starts(nights.stream().map(Night::day)),
                starts(nights.stream().map(night -> night.day().plusDays(1))),
                kind);
    }

    /** Everyone's, of the games in which they have the first seat. */
    public Map<Night, List<Seat>> onDays(String kind, @Nullable UUID group, Collection<LocalDate> days) {
        return select(
                "unnest(?::timestamptz[], ?::timestamptz[]) w(since, until), lateral (select * from "
                        + ResultTables.SEATS + " r" + FIRST_SEATS_OF_GROUP
                        + " and r.played_at >= w.since and r.played_at < w.until offset 0) r",
                starts(days.stream()),
                starts(days.stream().map(day -> day.plusDays(1))),
                kind,
                group);
    }

    /** On any day, of the games in which they have the first seat. */
    public Map<Night, List<Seat>> ofPlayers(String kind, @Nullable UUID group, Collection<UUID> players) {
        return select(
                "unnest(?::uuid[]) w(player), lateral (select * from " + ResultTables.SEATS
                        + " r where r.player = w.player offset 0) r" + FIRST_SEATS_OF_GROUP,
                players.toArray(UUID[]::new),
                kind,
                group);
    }

    /** All of a player's, with those of the names that were merged into theirs. */
    public List<Seat> of(Player player) {
        return select(
                        ResultTables.SEATS + " r" + FINISHED + " and r.player = any(" + Merges.idsOf("?") + ")",
                        player.id())
                .values()
                .stream()
                .flatMap(List::stream)
                .toList();
    }

    private Map<Night, List<Seat>> select(String from, @Nullable Object... values) {
        Map<Night, List<Seat>> found = new LinkedHashMap<>();
        tables.jdbc()
                .sql(COLUMNS + from + IN_ORDER)
                .params(Arrays.asList(values))
                .query(row -> {
                    Night night = new Night(
                            row.getObject("player", UUID.class),
                            LocalDate.ofInstant(ResultTables.playedAt(row), tables.zone()));
                    Array opponents = row.getArray("opponents");
                    found.computeIfAbsent(night, none -> new ArrayList<>())
                            .add(new Seat(
                                    row.getObject("game", UUID.class),
                                    row.getString("kind"),
                                    night,
                                    row.getInt("seat"),
                                    row.getInt("score"),
                                    row.getObject("group_id", UUID.class),
                                    row.getString("notation"),
                                    opponents == null ? List.of() : List.of((UUID[]) opponents.getArray())));
                });
        return found;
    }

    private String[] starts(Stream<LocalDate> days) {
        return days.map(day -> day.atStartOfDay(tables.zone()).toInstant().toString())
                .toArray(String[]::new);
    }
}
