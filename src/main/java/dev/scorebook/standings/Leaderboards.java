package dev.scorebook.standings;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.groups.Group;
import dev.scorebook.groups.Groups;
import dev.scorebook.players.Player;
import dev.scorebook.players.Players;
import dev.scorebook.rules.Board;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Rules;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.ZoneId;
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
    public record Row(
            int rank,
            Player.Tag player,
            BigDecimal value,
            int games,
            boolean disputed,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            UUID game) {}

    private final Rankings rankings;
    private final Players players;
    private final Groups groups;
    private final ZoneId zone;

    Leaderboards(Rankings rankings, Players players, Groups groups, Clock clock) {
        this.rankings = rankings;
        this.players = players;
        this.groups = groups;
        this.zone = clock.getZone();
    }

    /** @param around a player to put in the middle of the first page, which is empty if they are not on the board */
    public Page<Row> rank(
            Boards.Entry entry, Scope scope, Map<String, String> facets, @Nullable Player around, Paging paging) {
        Board board = entry.board();
        Rules rules = entry.rules();
        Group group = groups.chosen(scope.group());
        int minGames = Objects.requireNonNullElse(scope.minGames(), board.minGames());
        if (minGames < 0) {
            throw Refusal.badRequest("minGames cannot be negative", "minGames는 0 이상이어야 합니다");
        }
        Where shown = new Where()
                .within(Days.period(Objects.requireNonNullElse(scope.period(), "all")), zone)
                .within(Days.between(scope.from(), scope.to()), zone)
                .facets(rules, board.only())
                .facets(rules, facets);
        Totals totals = new Totals(
                rules.kind(),
                board.stat(),
                board.scores(),
                board.descending(),
                group == null ? null : group.withoutMembers(),
                shown.sql(),
                shown.values(),
                minGames,
                zone);
        int after = paging.afterNumber();
        int size = paging.size();
        List<Ranking.Placed> found = rankings.read(totals, ranking -> {
            if (around == null || after > 0) {
                return ranking.after(after, size + 1);
            }
            int place = ranking.placeOf(around.id());
            return place == 0 ? List.of() : ranking.after(Math.max(0, place - (size + 1) / 2), size + 1);
        });
        Function<UUID, Player.Tag> tags = players.tags(
                found.stream().map(placed -> placed.total().player()).toList());
        return paging.page(found, Ranking.Placed::place).map(placed -> {
            Totals.Total total = placed.total();
            return new Row(
                    placed.rank(),
                    tags.apply(total.player()),
                    total.value(),
                    total.games(),
                    total.disputed(),
                    total.game());
        });
    }
}
