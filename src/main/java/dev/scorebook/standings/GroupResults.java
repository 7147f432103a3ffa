package dev.scorebook.standings;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.scorebook.game.Status;
import dev.scorebook.groups.Group;
import dev.scorebook.players.Player;
import dev.scorebook.rules.Rules;
import java.time.Clock;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** How each member of a group stands, whether or not they have played. Unranked games count here. */
@Component
public final class GroupResults {

    /**
     * @param total the sum of the scores: a bowler's pins
     * @param handicap for the next day, from all of their games in the group; null without games or a handicap
     * @param first the score of the first finished game, and {@code latest} of the last
     * @param unfinished the games still in play
     */
    public record Row(
            Player.Tag player,
            ObjectNode stats,
            long total,
            @Nullable Long handicap,
            @Nullable Integer first,
            @Nullable Integer latest,
            int unfinished) {}

    private final JdbcClient jdbc;
    private final Stats stats;
    private final ZoneId zone;

    GroupResults(JdbcClient jdbc, Stats stats, Clock clock) {
        this.jdbc = jdbc;
        this.stats = stats;
        this.zone = clock.getZone();
    }

    /** The player in the best form first. */
    public List<Row> all(Group group, Rules rules, Days days, Map<String, String> facets) {
        return group.members().stream()
                .map(member -> row(group, member, rules, days, facets))
                .sorted(Comparator.comparingDouble(
                        row -> -row.stats().path(rules.form().name()).asDouble(-Double.MAX_VALUE)))
                .toList();
    }

    private Row row(Group group, Player.Tag member, Rules rules, Days days, Map<String, String> facets) {
        Supplier<Where> theirs =
                () -> new Where().group(group).player(member.id()).kind(rules.kind());
        Supplier<Where> shown = () -> theirs.get().within(days, zone).facets(rules, facets);
        List<Integer> scores = scores(shown.get().finished(rules));
        Group.Handicap rule =
                rules.boards().stream().anyMatch(board -> board.scores().handicapped) ? group.handicap() : null;
        List<Integer> season = rule == null ? List.of() : scores(theirs.get().finished(rules));
        return new Row(
                member,
                stats.of(rules, shown.get()),
                sum(scores),
                rule == null || season.isEmpty() ? null : Long.valueOf(rule.of(sum(season), season.size())),
                scores.isEmpty() ? null : scores.get(0),
                scores.isEmpty() ? null : scores.get(scores.size() - 1),
                scores(shown.get().status(Status.PLAYING.id())).size());
    }

    private List<Integer> scores(Where where) {
        return jdbc.sql("select score from " + Layout.LIVE + ".results r where " + where.sql()
                        + " order by played_at, started")
                .params(where.values())
                .query(Integer.class)
                .list();
    }

    private static long sum(List<Integer> scores) {
        return scores.stream().mapToLong(Integer::longValue).sum();
    }
}
