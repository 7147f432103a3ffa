package dev.scorebook.query.boards;

import dev.scorebook.club.groups.Group;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.query.results.CompetitionGames;
import dev.scorebook.query.results.Days;
import dev.scorebook.query.results.GameFilter;
import dev.scorebook.rules.Board;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Rules;
import dev.scorebook.rules.Stat;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What a board ranks. Two that are equal give the same board.
 *
 * @param handicap the group's, if it has one
 * @param asOf the position of the last event that counts; null for today's board
 */
record BoardQuery(
        String kind,
        Stat stat,
        Board.Scores scores,
        @Nullable UUID group,
        Group.@Nullable Handicap handicap,
        CompetitionGames.@Nullable Linked competition,
        Days days,
        Set<GameFilter.Facet> facets,
        Recipe recipe,
        int minGames,
        boolean descending,
        @Nullable Long asOf) {

    BoardQuery {
        if (scores.handicapped && handicap == null) {
            throw Refusal.badRequest("this board needs a group that has a handicap", "이 순위표에는 핸디캡이 있는 모임을 지정해야 합니다")
                    .about("group");
        }
    }

    static BoardQuery allTime(Boards.Entry entry, @Nullable Group group) {
        Board board = entry.board();
        return of(entry.rules(), board, group, null, Days.ALL, Map.of(), entry.recipe(), board.minGames(), null);
    }

    /** @param asked a request's parameters, of which those that name one of the kind's facets apply */
    static BoardQuery of(
            Rules rules,
            Board board,
            @Nullable Group group,
            CompetitionGames.@Nullable Linked competition,
            Days days,
            Map<String, String> asked,
            Recipe recipe,
            int minGames,
            @Nullable Long asOf) {
        GameFilter games = GameFilter.all(Freshness.ANY)
                .narrowed(rules, board.only())
                .narrowed(rules, asked)
                .without(rules.apart());
        return new BoardQuery(
                rules.kind(),
                board.stat(),
                board.scores(),
                group == null ? null : group.id(),
                group == null ? null : group.handicap(),
                competition,
                days,
                games.facets(),
                recipe,
                minGames,
                board.descending(),
                asOf);
    }
}
