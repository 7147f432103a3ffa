package dev.scorebook.query.results;

import dev.scorebook.club.players.Merges;
import dev.scorebook.club.players.Player;
import dev.scorebook.club.players.Players;
import dev.scorebook.game.Status;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Each player's series on a day. It reads no sheets, so a night is whole however many games it has. */
@Component
public final class Nights {
    /** @param enteredBy as in a game's seat */
    public record Scored(UUID game, int result, boolean disputed, List<Player.Tag> enteredBy) {}

    /** @param games in the order played */
    public record Series(Player.Tag player, List<Scored> games) {
        public int total() {
            return games.stream().mapToInt(Scored::result).sum();
        }
    }

    private record Seat(LocalDate day, UUID player, Scored scored) {}

    private final ResultTables tables;
    private final Players players;

    Nights(ResultTables tables, Players players) {
        this.tables = tables;
        this.players = players;
    }

    /** Of the finished games, by day. The best series is first. */
    public Map<LocalDate, List<Series>> of(GameFilter filter) {
        List<Seat> seats = seats(filter.withStatus(Status.FINISHED));
        Function<UUID, Player.Tag> tags =
                players.tags(seats.stream().map(Seat::player).distinct().toList());
        Map<LocalDate, Map<UUID, Series>> byDay = new LinkedHashMap<>();
        for (Seat seat : seats) {
            byDay.computeIfAbsent(seat.day(), day -> new LinkedHashMap<>())
                    .computeIfAbsent(seat.player(), player -> new Series(tags.apply(player), new ArrayList<>()))
                    .games()
                    .add(seat.scored());
        }
        Map<LocalDate, List<Series>> nights = new LinkedHashMap<>();
        byDay.forEach((day, series) -> nights.put(
                day,
                series.values().stream()
                        .sorted(Comparator.comparingInt(Series::total).reversed())
                        .toList()));
        return nights;
    }

    private List<Seat> seats(GameFilter filter) {
        Where where = tables.where(filter);
        List<Seat> seats = tables.jdbc()
                .sql("select played_at, " + Merges.heirOf("r.player") + ", game, result, disputed, entered_by"
                        + where.from() + " order by played_at, started, seat")
                .params(where.values())
                .query((row, number) -> new Seat(
                        row.getObject(1, OffsetDateTime.class)
                                .atZoneSameInstant(tables.zone())
                                .toLocalDate(),
                        row.getObject(2, UUID.class),
                        new Scored(
                                row.getObject(3, UUID.class),
                                row.getInt(4),
                                row.getBoolean(5),
                                Stream.of((UUID[]) row.getArray(6).getArray())
                                        .map(id -> new Player.Tag(id, ""))
                                        .toList())))
                .list();
        return seats.stream().map(this::named).toList();
    }

    private Seat named(Seat seat) {
        Scored scored = seat.scored();
        return new Seat(
                seat.day(),
                seat.player(),
                new Scored(
                        scored.game(),
                        scored.result(),
                        scored.disputed(),
                        players.plainOthers(scored.enteredBy(), seat.player())));
    }
}
