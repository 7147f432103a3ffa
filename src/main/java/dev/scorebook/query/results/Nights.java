package dev.scorebook.query.results;

import dev.scorebook.club.players.Merges;
import dev.scorebook.club.players.Player;
import dev.scorebook.club.players.Players;
import dev.scorebook.game.Status;
import dev.scorebook.store.Sql;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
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

    private record Seat(
            LocalDate day, UUID player, UUID game, int result, boolean disputed, List<Player.Tag> enteredBy) {}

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
                    .add(new Scored(
                            seat.game(),
                            seat.result(),
                            seat.disputed(),
                            players.plainOthers(seat.enteredBy(), seat.player())));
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
        return tables.query(
                        "select played_at, game, result, disputed, entered_by, ? as who from ? order by played_at, started, seat",
                        Sql.of(Merges.heirOf("r.player")),
                        tables.seats(filter))
                .query((row, number) -> new Seat(
                        LocalDate.ofInstant(ResultTables.playedAt(row), tables.zone()),
                        row.getObject("who", UUID.class),
                        row.getObject("game", UUID.class),
                        row.getInt("result"),
                        row.getBoolean("disputed"),
                        History.unnamed(row, "entered_by")))
                .list();
    }
}
