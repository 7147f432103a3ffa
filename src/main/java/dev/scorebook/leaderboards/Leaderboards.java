package dev.scorebook.leaderboards;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.groups.Group;
import dev.scorebook.groups.Groups;
import dev.scorebook.players.Player;
import dev.scorebook.players.Players;
import dev.scorebook.projection.Freshness;
import dev.scorebook.results.BoardQuery;
import dev.scorebook.results.BoardValues;
import dev.scorebook.results.Days;
import dev.scorebook.results.GameFilter;
import dev.scorebook.rules.Board;
import dev.scorebook.rules.Refusal;
import io.swagger.v3.oas.annotations.media.Schema;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Ranks players by a stat, over any range of games. */
@Component
public final class Leaderboards {

    /** Which games count. Every field may be left out; {@code minGames} then is the board's own. */
    public record Scope(
            @Nullable String period,
            @Nullable String from,
            @Nullable String to,
            @Nullable String group,
            @Nullable Integer minGames) {
        public static final Scope ALL = new Scope(null, null, null, null, null);
    }

    /**
     * @param rank shared by ties: 1, 1, 3
     * @param game on a best-of board, the first game to reach the value
     */
    @Schema(name = "BoardRow")
    public record Row(
            int rank,
            Player.Tag player,
            BigDecimal value,
            int games,
            boolean disputed,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            UUID game) {}

    private final RankingCache rankings;
    private final Players players;
    private final Groups groups;

    Leaderboards(RankingCache rankings, Players players, Groups groups) {
        this.rankings = rankings;
        this.players = players;
        this.groups = groups;
    }

    /** @param around a player to put in the middle of the first page, which is empty if they are not on the board */
    public Page<Row> rank(
            Boards.Entry entry,
            Scope scope,
            Map<String, String> facets,
            @Nullable Player around,
            Paging paging,
            Freshness freshness) {
        int after = paging.afterNumber();
        int size = paging.size();
        List<Ranking.Placed> found =
                rankings.read(query(entry, scope, facets), entry.board().descending(), freshness, ranking -> {
                    if (around == null || after > 0) {
                        return ranking.after(after, size + 1);
                    }
                    int place = ranking.placeOf(around.id());
                    return place == 0 ? List.of() : ranking.after(Math.max(0, place - (size + 1) / 2), size + 1);
                });
        Page<Ranking.Placed> page = paging.page(found, Ranking.Placed::place);
        return new Page<>(named(page.items()), page.next());
    }

    /** The whole board, as it stood at one moment. */
    public List<Row> all(Boards.Entry entry, Scope scope, Map<String, String> facets, Freshness freshness) {
        return named(rankings.read(
                query(entry, scope, facets),
                entry.board().descending(),
                freshness,
                ranking -> ranking.after(0, ranking.size())));
    }

    private BoardQuery query(Boards.Entry entry, Scope scope, Map<String, String> facets) {
        Board board = entry.board();
        Group group = groups.chosen(scope.group());
        int minGames = Objects.requireNonNullElse(scope.minGames(), board.minGames());
        if (minGames < 0) {
            throw negativeMinimum();
        }
        GameFilter shown = GameFilter.all(Freshness.ANY)
                .inGroup(group)
                .within(Days.period(Objects.requireNonNullElse(scope.period(), "all")))
                .within(Days.between(scope.from(), scope.to()))
                .narrowed(entry.rules(), board.only())
                .narrowed(entry.rules(), facets);
        return new BoardQuery(
                entry.rules().kind(),
                board.stat(),
                board.scores(),
                shown.group(),
                group == null ? null : group.handicap(),
                shown.days(),
                shown.facets(),
                minGames);
    }

    static Refusal negativeMinimum() {
        return Refusal.badRequest("minGames cannot be negative", "minGames은(는) 0 이상이어야 합니다");
    }

    private List<Row> named(List<Ranking.Placed> found) {
        Function<UUID, Player.Tag> tags = players.tags(
                found.stream().map(placed -> placed.total().player()).toList());
        return found.stream()
                .map(placed -> {
                    BoardValues.Total total = placed.total();
                    return new Row(
                            placed.rank(),
                            tags.apply(total.player()),
                            total.value(),
                            total.games(),
                            total.disputed(),
                            total.game());
                })
                .toList();
    }
}
