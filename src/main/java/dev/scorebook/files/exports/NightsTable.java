package dev.scorebook.files.exports;

import dev.scorebook.query.results.SeatExport;
import java.io.IOException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/**
 * A row for each player's day, with its series and then each of its games.
 *
 * @param seats oldest first
 */
record NightsTable(Iterable<SeatExport.Seat> seats, ZoneId zone) {
    void write(TableWriter table, Headings headings) throws IOException {
        table.header(headings.all("date", "player", "games", "series", "game 1", "game 2", "game 3"));
        Map<UUID, List<SeatExport.Seat>> night = new LinkedHashMap<>();
        LocalDate day = LocalDate.MIN;
        for (SeatExport.Seat seat : seats) {
            LocalDate played = LocalDate.ofInstant(seat.playedAt(), zone);
            if (!played.equals(day)) {
                write(day, night, table);
                night.clear();
                day = played;
            }
            night.computeIfAbsent(seat.playerId(), first -> new ArrayList<>()).add(seat);
        }
        write(day, night, table);
    }

    private static void write(LocalDate day, Map<UUID, List<SeatExport.Seat>> night, TableWriter table)
            throws IOException {
        for (List<SeatExport.Seat> games : night.values()) {
            List<Object> row = new ArrayList<>(List.of(
                    day,
                    games.get(0).player(),
                    games.size(),
                    games.stream().mapToInt(SeatExport.Seat::result).sum()));
            games.forEach(game -> row.add(game.result()));
            table.row(row);
        }
    }
}
