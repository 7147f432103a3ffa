package dev.scorebook.query.results;

import dev.scorebook.club.players.Merges;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.cqrs.projection.Polling;
import dev.scorebook.game.Scorecard;
import dev.scorebook.store.Database;
import dev.scorebook.store.events.Folded;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.ZoneId;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Each player's value on a board, and whose has changed since. Only the stored boards come in order. */
@Component
public final class BoardValues {

    private static final Duration MERGE_PATIENCE = Duration.ofSeconds(5);

    private static final String BASIS =
            "select zone, merges = " + Merges.COUNT + " from " + ResultsProjection.SCHEMA.live() + ".ranked_by";

    private static final String CHANGES = ("select position, build || ' ' || " + Database.SERVER + " || ' ' || "
                    + Merges.COUNT + ", array(select "
                    + Merges.heirOf("c.player")
                    + " from {live}.changes c where c.kind = ? and c.position > ? order by c.position limit ?) from {live}.progress")
            .replace("{live}", ResultsProjection.SCHEMA.live());

    /**
     * @param game on a best-of board, the first game to reach the value
     * @param since when the value was reached, in microseconds
     * @param skill on a board of ratings
     */
    public record Total(
            UUID player,
            BigDecimal value,
            int games,
            boolean disputed,
            @Nullable UUID game,
            long since,
            @Nullable Skill skill) {}

    /** What a rating is worked out from. */
    public record Skill(double mu, double sigma) {}

    /**
     * @param position how far the values have come
     * @param generation changes with a rebuild, a failover or a merge of players, after which no remembered value holds
     */
    public record Changes(long position, String generation, List<UUID> players) {}

    private record Basis(ZoneId zone, boolean hasEveryMerge) {}

    private final ResultTables tables;
    private final Database database;

    BoardValues(ResultTables tables, Database database) {
        this.tables = tables;
        this.database = database;
    }

    /** At most {@code most} of the players whose finished games of the kind have changed after the position. */
    public Changes changesSince(long position, String kind, int most, Freshness freshness) {
        tables.await(freshness);
        return tables.jdbc()
                .sql(CHANGES)
                .params(kind, position, most)
                .query((row, number) -> new Changes(
                        row.getLong(1),
                        // Days fall differently in another zone.
                        row.getString(2) + " " + tables.zone(),
                        Stream.of((UUID[]) row.getArray(3).getArray())
                                .filter(Objects::nonNull)
                                .toList()))
                .single();
    }

    /** Empty for a board that is not stored, and for series that were stored by the days of another time zone. */
    public Optional<Ranking> stored(BoardQuery query, boolean descending, Freshness freshness) {
        return StoredBoard.ALL.stream()
                .filter(board -> board.query().equals(query) && board.descending() == descending)
                .findFirst()
                .filter(board -> isReady(board, freshness))
                .map(board -> new StoredRanking(tables.jdbc(), board));
    }

    private boolean isReady(StoredBoard board, Freshness freshness) {
        tables.await(freshness);
        Basis basis = tables.jdbc()
                .sql(BASIS)
                .query((row, number) -> new Basis(ZoneId.of(row.getString(1)), row.getBoolean(2)))
                .single();
        if (!basis.hasEveryMerge()) {
            // A merge is in effect once it is answered, also for a reader who has asked for no wait.
            Polling.until(
                    () -> new BoardKeeper(tables.jdbc(), ResultsProjection.SCHEMA.live()).hasEveryMerge(),
                    MERGE_PATIENCE);
        }
        return !board.query().scores().series || basis.zone().equals(tables.zone());
    }

    /** Of those of a few players who are on the board. */
    public List<Total> ofFew(BoardQuery board, List<UUID> players) {
        return read(tables.jdbc(), board, players, null);
    }

    /**
     * As they would be if a game stood as given.
     *
     * @param seated the player that each of its seats counts for, who need not be stored yet
     */
    public List<Total> supposing(Scorecard game, List<UUID> seated, BoardQuery board, List<UUID> players) {
        return read(tables.jdbc(), board, players, new BoardSql.Supposed(new Folded<>(game, startOf(game), 0), seated));
    }

    /** It may take minutes. {@code players} is null for all. */
    public List<Total> ofMany(BoardQuery board, @Nullable List<UUID> players) {
        return database.patiently(jdbc -> read(jdbc, board, players, null));
    }

    private List<Total> read(
            JdbcClient jdbc, BoardQuery board, @Nullable List<UUID> players, BoardSql.@Nullable Supposed supposed) {
        BoardSql query = BoardSql.of(board, Seats.asOf(board.asOf()), players, supposed, tables.zone());
        return jdbc.sql(query.sql())
                .params(query.values())
                .query((row, number) -> BoardSql.total(row))
                .list();
    }

    private long startOf(Scorecard game) {
        return tables.log().withPositions(game.id(), 0, 1).iterator().next().position();
    }
}
