package dev.scorebook.query.boards;

import dev.scorebook.club.groups.Group;
import dev.scorebook.club.groups.Groups;
import dev.scorebook.query.feed.Positions;
import dev.scorebook.query.ratings.Pool;
import dev.scorebook.query.results.Days;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Wording;
import java.time.Clock;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Checks what a caller has asked of a board, and finds where its values come from. */
@Component
record BoardSources(Groups groups, Positions positions, Clock clock) {
    BoardSource of(Boards.Entry entry, Leaderboards.Scope scope, Map<String, String> facets) {
        Long moment = positions.asOf(scope.asOf());
        if (!entry.isRating()) {
            return byStat(entry, scope, facets, moment);
        }
        if (moment != null || !days(scope).equals(Days.ALL)) {
            throw Refusal.badRequest(
                    "ratings rest on every game so far, so this board takes no period, from, to or asOf",
                    "레이팅은 지금까지의 모든 게임으로 매기므로 period, from, to, asOf를 지정할 수 없습니다");
        }
        Group group = groups.chosen(scope.group());
        return new RatingBoard(Pool.of(entry.rules(), group == null ? null : group.id()), minGames(entry, scope));
    }

    StatBoard byStat(Boards.Entry entry, Leaderboards.Scope scope, Map<String, String> facets, @Nullable Long moment) {
        Group group = groups.chosen(scope.group());
        return new StatBoard(
                BoardQuery.of(entry.rules(), entry.board(), group, days(scope), facets, minGames(entry, scope), moment),
                clock.getZone());
    }

    static Refusal negativeMinimum() {
        return Refusal.badRequest("{0} cannot be negative", "{0}은(는) 0 이상이어야 합니다", Wording.field("minGames"))
                .about("minGames");
    }

    private static Days days(Leaderboards.Scope scope) {
        return Days.period(Objects.requireNonNullElse(scope.period(), "all"))
                .and(Days.between(scope.from(), scope.to()));
    }

    private static int minGames(Boards.Entry entry, Leaderboards.Scope scope) {
        int minGames =
                Objects.requireNonNullElse(scope.minGames(), entry.board().minGames());
        if (minGames < 0) {
            throw negativeMinimum();
        }
        return minGames;
    }
}
