package dev.scorebook.query.boards;

import dev.scorebook.club.groups.Averaging;
import dev.scorebook.club.groups.Group;
import dev.scorebook.cqrs.projection.ProjectionSchema;
import dev.scorebook.game.Scorecard;
import dev.scorebook.query.results.Ledgers;
import dev.scorebook.query.results.SeatRows;
import dev.scorebook.store.Json;
import dev.scorebook.store.Sql;
import dev.scorebook.store.events.Folded;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A board with handicaps. They follow the club's rule for averages, so they are worked out first and handed to its query. */
record HandicapBoard(StatBoard board, Averaging averaging, Ledgers ledgers) implements BoardSource {
    @Override
    public ProjectionSchema schema() {
        return board.schema();
    }

    @Override
    public boolean descending() {
        return board.descending();
    }

    @Override
    public Sql totals(@Nullable List<UUID> players) {
        return withHandicaps(board.totals(players), board.results(players));
    }

    @Override
    public Total read(ResultSet row, int number) throws SQLException {
        return board.read(row, number);
    }

    @Override
    public Sql changesSince(long position, int most) {
        return board.changesSince(position, most);
    }

    /** As {@link StatBoard#supposing}. */
    Sql supposing(Folded<Scorecard> game, List<UUID> seated, List<UUID> players) {
        return withHandicaps(
                board.supposing(game, seated, players),
                Sql.of(
                        "? union all select r.*, r.player from (?) r where r.ranked and r.group_id = ?",
                        board.results(players).and("r.game <> ?", game.state().id()),
                        SeatRows.supposing(game, seated),
                        averaging.group()));
    }

    /** A game that ends between the two queries is among the next changes, so its player is totalled again. */
    Sql withHandicaps(Sql totals, Sql games) {
        Group.Handicap rule = Objects.requireNonNull(board.query().handicap());
        Map<UUID, Map<String, Integer>> handicaps = new HashMap<>();
        ledgers.scores(averaging.group(), board.query().kind(), games)
                .forEach((player, scores) -> handicaps.put(
                        player,
                        scores.days().stream()
                                .collect(Collectors.toMap(
                                        LocalDate::toString,
                                        day -> scores.handicapOn(day, averaging.rule(), rule)
                                                .orElseThrow()))));
        return totals.with("handicaps", Json.write(handicaps));
    }
}
