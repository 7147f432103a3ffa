package dev.scorebook.query.boards;

import dev.scorebook.club.groups.Group;
import dev.scorebook.club.players.Player;
import dev.scorebook.club.players.Players;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.cqrs.projection.Projections;
import dev.scorebook.game.Scorecard;
import dev.scorebook.query.results.Days;
import dev.scorebook.query.results.PlayOrder;
import dev.scorebook.query.results.ResultTables;
import dev.scorebook.query.results.StatSql;
import dev.scorebook.rules.Board;
import dev.scorebook.rules.Field;
import dev.scorebook.rules.Rules;
import dev.scorebook.store.Sql;
import io.swagger.v3.oas.annotations.media.Schema;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Who has led each best-of board, in the order in which the games were played. Nothing is stored for it. */
@Component
public final class Records {
    /** A game's seats are peers, so {@code so_far} has the game's own best, and {@code earlier} has not. */
    private static final String HOLDERS = """
            select * from (select *, max(merit) over by_play as so_far,
                    max(merit) over (by_play groups between unbounded preceding and 1 preceding) as earlier
                from (select who, game, played_at, started, {value} as value, {value} * {sign} as merit from ? and {value} is not null) r
                window by_play as (order by played_at, started)) r
            where merit = so_far and (earlier is null or merit > earlier) order by played_at desc, started desc, who""";

    /** Which games count. */
    public record Range(
            @Nullable Group group, Days days, @Nullable Long asOf) {}

    @Schema(name = "RecordHolder")
    public record Holder(Player.Tag player, BigDecimal value, UUID game, Instant playedAt) {}

    /** @param holders newest first. Seats that share a game's best hold it together */
    public record Line(Board board, List<Holder> holders) {
        public List<Holder> present() {
            return holders.stream()
                    .filter(holder -> holder.game().equals(holders.get(0).game()))
                    .toList();
        }

        public List<Holder> former() {
            return holders.subList(present().size(), holders.size());
        }
    }

    private record Found(UUID who, BigDecimal value, UUID game, Instant playedAt) {}

    private final ResultTables tables;
    private final Projections projections;
    private final RankingCache rankings;
    private final Players players;

    Records(ResultTables tables, Projections projections, RankingCache rankings, Players players) {
        this.tables = tables;
        this.projections = projections;
        this.rankings = rankings;
        this.players = players;
    }

    /** Of the boards that have a holder. */
    public List<Line> of(Rules rules, Range range, Freshness freshness) {
        return boardsOf(rules, range.group())
                .map(board -> new Line(
                        board,
                        holders(
                                rules,
                                source(rules, board, range),
                                null,
                                range.asOf() == null ? freshness : Freshness.fresh())))
                .filter(line -> !line.holders().isEmpty())
                .toList();
    }

    /**
     * The records that a game took from an earlier one, each as it stood then.
     *
     * @param group null for those of the whole club
     */
    public List<Line> takenBy(Scorecard card, @Nullable Group group, Freshness freshness) {
        return boardsOf(card.rules(), group)
                .flatMap(board -> taken(card, board, group, freshness).stream())
                .toList();
    }

    /** Two cheap tests spare nearly every game the pass over all that were played before it. */
    private Optional<Line> taken(Scorecard card, Board board, @Nullable Group group, Freshness freshness) {
        Rules rules = card.rules();
        Instant playedAt = card.filing().playedAt();
        boolean afterTheBest = rankings.read(
                source(rules, board, new Range(group, Days.ALL, null)),
                freshness,
                ranking -> ranking.first(1).stream()
                        .allMatch(top -> top.total().since()
                                < ChronoUnit.MICROS.between(Instant.EPOCH, playedAt.truncatedTo(ChronoUnit.MILLIS))));
        if (afterTheBest) {
            return Optional.empty();
        }
        StatBoard soFar = source(
                rules, board, new Range(group, new Days(null, LocalDate.ofInstant(playedAt, tables.zone())), null));
        List<UUID> seated = card.players().stream()
                .map(players.tags(card.players()))
                .map(Player.Tag::id)
                .toList();
        if (holders(rules, soFar, seated, freshness).stream()
                .noneMatch(holder -> holder.game().equals(card.id()))) {
            return Optional.empty();
        }
        List<Holder> then = holders(rules, soFar, null, freshness).stream()
                .dropWhile(holder -> !holder.game().equals(card.id()))
                .toList();
        return Optional.of(new Line(board, then)).filter(line -> !line.former().isEmpty());
    }

    public static boolean areKeptIn(Rules rules) {
        return boardsOf(rules, null).findAny().isPresent();
    }

    private static Stream<Board> boardsOf(Rules rules, @Nullable Group group) {
        return rules.boards().stream()
                .filter(board -> board.stat().formula().isBestOf())
                .filter(board -> !board.scores().handicapped || (group != null && group.handicap() != null));
    }

    private StatBoard source(Rules rules, Board board, Range range) {
        return new StatBoard(
                BoardQuery.of(
                        rules,
                        board,
                        range.group(),
                        null,
                        range.days(),
                        Map.of(),
                        Recipe.NONE,
                        board.minGames(),
                        range.asOf()),
                tables.zone());
    }

    /** @param among null for everyone */
    private List<Holder> holders(Rules rules, StatBoard board, @Nullable List<UUID> among, Freshness freshness) {
        projections.await(board.schema(), freshness);
        Sql results = board.results(among);
        Sql holders = Sql.of(HOLDERS, board.games(results))
                .with(
                        "value",
                        StatSql.of(Field.named(rules, board.query().stat().field())))
                .with("sign", Sql.literal(board.descending() ? 1 : -1));
        List<Found> found = tables.query(
                        "?",
                        board.query().scores().handicapped
                                ? rankings.handicapped(board).withHandicaps(holders, results)
                                : holders)
                .query((row, number) -> new Found(
                        row.getObject("who", UUID.class),
                        row.getBigDecimal("value"),
                        row.getObject("game", UUID.class),
                        PlayOrder.read(row).playedAt()))
                .list();
        Function<UUID, Player.Tag> tags =
                players.tags(found.stream().map(Found::who).toList());
        return found.stream()
                .map(one -> new Holder(tags.apply(one.who()), one.value(), one.game(), one.playedAt()))
                .toList();
    }
}
