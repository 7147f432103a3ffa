package dev.scorebook.query.boards;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.club.groups.Group;
import dev.scorebook.club.groups.Groups;
import dev.scorebook.club.players.Player;
import dev.scorebook.club.players.Players;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.query.feed.Positions;
import dev.scorebook.query.ratings.Pool;
import dev.scorebook.query.ratings.Rating;
import dev.scorebook.query.ratings.Ratings;
import dev.scorebook.query.results.CompetitionGames;
import dev.scorebook.query.results.Days;
import dev.scorebook.query.results.Latest;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Rules;
import io.swagger.v3.oas.annotations.media.Schema;
import java.math.BigDecimal;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Ranks players by a stat, over any range of games. */
@Component
public final class Leaderboards {

    /** Which games count. Every field may be left out; {@code minGames} then is the board's own. {@code asOf} is a position, a time or a date, and {@code last} keeps each player's latest games. */
    public record Scope(
            @Nullable String period,
            @Nullable String from,
            @Nullable String to,
            @Nullable String group,
            @Nullable String competition,
            @Nullable Integer minGames,
            @Nullable String asOf,
            @Nullable Integer last) {
        public static final Scope ALL = new Scope(null, null, null, null, null, null, null, null);

        /** From an address's query. A number that cannot be read is left out. */
        public static Scope of(Map<String, String> query) {
            String least = query.getOrDefault("minGames", "");
            String last = query.getOrDefault("last", "");
            return new Scope(
                    query.get("period"),
                    query.get("from"),
                    query.get("to"),
                    query.get("group"),
                    query.get("competition"),
                    least.matches("\\d{1,9}") ? Integer.valueOf(least) : null,
                    query.get("asOf"),
                    last.matches("\\d{1,9}") ? Integer.valueOf(last) : null);
        }

        private Days days() {
            return Days.period(Objects.requireNonNullElse(period, "all")).and(Days.between(from, to));
        }

        private int minGamesOn(Boards.Entry entry) {
            return Boards.minGames(minGames, entry.board().minGames());
        }
    }

    /**
     * @param rank shared by ties: 1, 1, 3
     * @param game on a best-of board, the first game to reach the value
     * @param mu with {@code sigma}, on a board of ratings
     */
    @Schema(name = "BoardRow")
    public record Row(
            int rank,
            Player.Tag player,
            BigDecimal value,
            int games,
            boolean disputed,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            UUID game,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            BigDecimal mu,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            BigDecimal sigma) {}

    private final RankingCache rankings;
    private final Players players;
    private final Groups groups;
    private final Positions positions;
    private final CompetitionGames competitions;
    private final Clock clock;

    Leaderboards(
            RankingCache rankings,
            Players players,
            Groups groups,
            Positions positions,
            CompetitionGames competitions,
            Clock clock) {
        this.competitions = competitions;
        this.rankings = rankings;
        this.players = players;
        this.groups = groups;
        this.positions = positions;
        this.clock = clock;
    }

    /** @param around a player to put in the middle of the first page, which is empty if they are not on the board */
    public Page<Row> rank(
            Boards.Entry entry,
            Scope scope,
            Map<String, String> facets,
            @Nullable Player around,
            Paging paging,
            Freshness freshness) {
        int size = paging.size();
        Optional<Ranking.Mark> mark = paging.after(Ranking.Mark::parse);
        Function<Ranking, List<Ranking.Placed>> reader = ranking -> {
            if (mark.isPresent()) {
                return ranking.after(mark.get(), size + 1);
            }
            return around == null ? ranking.first(size + 1) : ranking.around(around.id(), (size - 1) / 2, size + 1);
        };
        Page<Ranking.Placed> page = paging.page(
                read(entry, scope, facets, freshness, reader),
                placed -> Ranking.Mark.of(placed.total()).text());
        return new Page<>(named(page.items()), page.next());
    }

    /** The whole board, as it stood at one moment. */
    public List<Row> all(Boards.Entry entry, Scope scope, Map<String, String> facets, Freshness freshness) {
        return named(read(entry, scope, facets, freshness, ranking -> ranking.first(Integer.MAX_VALUE)));
    }

    /** How many players it has. */
    int size(Boards.Entry entry, Scope scope, Map<String, String> facets) {
        return read(entry, scope, facets, Freshness.ANY, Ranking::size);
    }

    /** The ranks that those of these players who were on the board had at a position. Empty if nobody at all was. */
    public Optional<Map<UUID, Integer>> ranksAt(
            long position, Boards.Entry entry, Scope scope, Map<String, String> facets, List<UUID> wanted) {
        return rankings.read(
                byStat(entry, scope, facets, position),
                Freshness.ANY,
                ranking -> ranking.size() == 0
                        ? Optional.empty()
                        : Optional.of(wanted.stream()
                                .flatMap(player -> ranking.of(player).stream())
                                .collect(Collectors.toMap(
                                        placed -> placed.total().player(), Ranking.Placed::rank))));
    }

    private <T> T read(
            Boards.Entry entry,
            Scope scope,
            Map<String, String> facets,
            Freshness freshness,
            Function<Ranking, T> reader) {
        Long moment = positions.asOf(scope.asOf());
        BoardSource board =
                entry.isRating() ? byRating(entry, scope, facets, moment) : byStat(entry, scope, facets, moment);
        return rankings.read(board, moment == null ? freshness : Freshness.fresh(), reader);
    }

    private StatBoard byStat(Boards.Entry entry, Scope scope, Map<String, String> facets, @Nullable Long moment) {
        Group group = groups.chosen(scope.group());
        return new StatBoard(
                BoardQuery.of(
                        entry.rules(),
                        entry.board(),
                        group,
                        competitions.chosen(scope.competition(), moment),
                        scope.days(),
                        facets,
                        entry.recipe().orLast(Latest.of(scope.last())),
                        scope.minGamesOn(entry),
                        moment),
                clock.getZone());
    }

    private RatingBoard byRating(Boards.Entry entry, Scope scope, Map<String, String> facets, @Nullable Long moment) {
        for (Rules.Facet facet : entry.rules().facets()) {
            if (!facets.getOrDefault(facet.name(), "").isEmpty()) {
                throw Refusal.badRequest(
                        "ratings rest on every game so far, so this board takes no {0}",
                        "레이팅은 지금까지의 모든 게임으로 매기므로 {0}을(를) 지정할 수 없습니다", facet.name());
            }
        }
        if (moment != null
                || scope.last() != null
                || !scope.days().equals(Days.ALL)
                || !Objects.requireNonNullElse(scope.competition(), "").isEmpty()) {
            throw Refusal.badRequest(
                    "ratings rest on every game so far, so this board takes no period, from, to, competition, last or asOf",
                    "레이팅은 지금까지의 모든 게임으로 매기므로 period, from, to, competition, last, asOf를 지정할 수 없습니다");
        }
        Group group = groups.chosen(scope.group());
        return new RatingBoard(Pool.of(entry.rules(), group == null ? null : group.id()), scope.minGamesOn(entry));
    }

    private List<Row> named(List<Ranking.Placed> found) {
        Function<UUID, Player.Tag> tags = players.tags(
                found.stream().map(placed -> placed.total().player()).toList());
        return found.stream()
                .map(placed -> {
                    Total total = placed.total();
                    Rating skill = total.rating();
                    return new Row(
                            placed.rank(),
                            tags.apply(total.player()),
                            total.value(),
                            total.games(),
                            total.disputed(),
                            total.game(),
                            skill == null ? null : Ratings.rounded(skill.mu()),
                            skill == null ? null : Ratings.rounded(skill.sigma()));
                })
                .toList();
    }
}
