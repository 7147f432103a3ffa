package dev.scorebook.query.results;

import dev.scorebook.club.groups.Group;
import dev.scorebook.cqrs.projection.Freshness;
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
public record BoardQuery(
        String kind,
        Stat stat,
        Board.Scores scores,
        @Nullable UUID group,
        Group.@Nullable Handicap handicap,
        Days days,
        Set<GameFilter.Facet> facets,
        int minGames,
        @Nullable Long asOf) {

    public BoardQuery {
        if (scores.handicapped && handicap == null) {
            throw Refusal.badRequest("this board needs a group that has a handicap", "이 순위표에는 핸디캡이 있는 모임을 지정해야 합니다")
                    .about("group");
        }
    }

    /** @param asked a request's parameters, of which those that name one of the kind's facets apply */
    public static Set<GameFilter.Facet> facetsOf(Rules rules, Board board, Map<String, String> asked) {
        return GameFilter.all(Freshness.ANY)
                .narrowed(rules, board.only())
                .narrowed(rules, asked)
                .without(rules.apart())
                .facets();
    }
}
