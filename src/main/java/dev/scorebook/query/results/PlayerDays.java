package dev.scorebook.query.results;

import dev.scorebook.club.players.Merges;
import dev.scorebook.club.players.Player;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.store.Sql;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Finished games by player and day, for telling whether a game is stored twice. Players are as the events have them. */
@Component
public final class PlayerDays {
    private static final String SEATS =
            "select r.game, r.kind, r.player, r.played_at, r.seat, r.score, r.group_id, r.notation, r.opponents from ? order by r.played_at, r.started";
    private static final String FINISHED = "r.status = 'finished'";
    private static final String BY_NIGHT = """
            unnest(?, ?, ?) w(player, since, until), lateral (select * from {schema}.results r
                where r.player = w.player and r.played_at >= w.since and r.played_at < w.until offset 0) r where ?""";
    private static final String BY_DAY = """
            unnest(?, ?) w(since, until), lateral (select * from {schema}.results r
                where ? and r.played_at >= w.since and r.played_at < w.until offset 0) r""";
    private static final String BY_PLAYER =
            "unnest(?) w(player), lateral (select * from {schema}.results r where r.player = w.player offset 0) r where ?";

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
        List<LocalDate> days = nights.stream().map(Night::day).toList();
        Sql players = Sql.ids(nights.stream().map(Night::player).toList());
        return select(
                BY_NIGHT,
                players,
                starts(days, 0),
                starts(days, 1),
                Sql.of(FINISHED).and("r.kind = ?", kind));
    }

    /** Everyone's, of the games in which they have the first seat. */
    public Map<Night, List<Seat>> onDays(String kind, @Nullable UUID group, Collection<LocalDate> days) {
        return select(BY_DAY, starts(days, 0), starts(days, 1), firstSeats(kind, group));
    }

    /** Every seat of a group's games on one day, in the order played. */
    public List<Seat> inGroup(String kind, UUID group, LocalDate day) {
        Sql theirs = Sql.of(FINISHED).and("r.kind = ? and r.group_id = ?", kind, group);
        return select(BY_DAY, starts(List.of(day), 0), starts(List.of(day), 1), theirs).values().stream()
                .flatMap(List::stream)
                .toList();
    }

    /** On any day, of the games in which they have the first seat. */
    public Map<Night, List<Seat>> ofPlayers(String kind, @Nullable UUID group, Collection<UUID> players) {
        return select(BY_PLAYER, Sql.ids(players), firstSeats(kind, group));
    }

    /** All of a player's, with those of the names that were merged into theirs. */
    public List<Seat> of(Player player) {
        Sql theirs = Sql.of(FINISHED).and("r.player = any(" + Merges.idsOf("?") + ")", player.id());
        return select("{schema}.results r where ?", theirs).values().stream()
                .flatMap(List::stream)
                .toList();
    }

    private static Sql firstSeats(String kind, @Nullable UUID group) {
        return Sql.of(FINISHED)
                .and("r.kind = ? and r.seat = 0 and r.group_id is not distinct from ?::uuid", kind, group);
    }

    private Map<Night, List<Seat>> select(String from, Object... parts) {
        Map<Night, List<Seat>> found = new LinkedHashMap<>();
        tables.query(SEATS, Sql.of(from, parts)).query(row -> {
            Night night = new Night(
                    row.getObject("player", UUID.class),
                    LocalDate.ofInstant(ResultTables.playedAt(row), tables.zone()));
            found.computeIfAbsent(night, none -> new ArrayList<>())
                    .add(new Seat(
                            row.getObject("game", UUID.class),
                            row.getString("kind"),
                            night,
                            row.getInt("seat"),
                            row.getInt("score"),
                            row.getObject("group_id", UUID.class),
                            row.getString("notation"),
                            ResultTables.list(row, "opponents", UUID.class)));
        });
        return found;
    }

    private Sql starts(Collection<LocalDate> days, int later) {
        return Days.starts(days.stream().map(day -> day.plusDays(later)), tables.zone());
    }
}
