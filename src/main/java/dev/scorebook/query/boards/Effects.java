package dev.scorebook.query.boards;

import dev.scorebook.club.groups.Group;
import dev.scorebook.club.groups.Groups;
import dev.scorebook.club.players.Player;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.game.Scorecard;
import dev.scorebook.rules.Language;
import dev.scorebook.store.events.EventLog;
import dev.scorebook.store.events.Folded;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Works out what the all-time boards would show if one game stood differently. It stores nothing. */
@Component
public final class Effects {
    private final Boards boards;
    private final Clock clock;
    private final RankingCache rankings;
    private final Groups groups;
    private final EventLog log;

    Effects(Boards boards, Clock clock, RankingCache rankings, Groups groups, EventLog log) {
        this.boards = boards;
        this.clock = clock;
        this.rankings = rankings;
        this.groups = groups;
        this.log = log;
    }

    /** For whoever sits in the game before or after, within the group that it is in now. Ratings are left out. */
    public List<Effect> of(Scorecard before, Scorecard after, Function<UUID, Player.Tag> tags, Language language) {
        UUID filedIn = before.filing().group();
        Optional<Group> group =
                groups.all().stream().filter(one -> one.id().equals(filedIn)).findFirst();
        if (filedIn != null && group.isEmpty()) {
            return List.of();
        }
        boolean handicap = group.filter(one -> one.handicap() != null).isPresent();
        List<Player.Tag> people = Stream.concat(before.players().stream(), after.players().stream())
                .map(tags)
                .distinct()
                .toList();
        List<UUID> ids = people.stream().map(Player.Tag::id).toList();
        List<UUID> seated =
                after.players().stream().map(tags).map(Player.Tag::id).toList();
        long started = log.withPositions(after.id(), 0, 1).iterator().next().position();
        Folded<Scorecard> supposed = new Folded<>(after, started, 0);
        Freshness freshness = Freshness.patient();
        List<Effect> effects = new ArrayList<>();
        for (Boards.Entry entry : boards.all()) {
            if (entry.rules().kind().equals(before.rules().kind())
                    && !entry.isRating()
                    && (handicap || !entry.board().scores().handicapped)) {
                StatBoard source = new StatBoard(BoardQuery.allTime(entry, group.orElse(null)), clock.getZone());
                effects.addAll(rankings.read(source, freshness, ranking -> {
                    List<Total> totals = rankings.supposing(source, supposed, seated, ids);
                    List<Effect> found = new ArrayList<>();
                    for (Player.Tag player : people) {
                        Effect.Spot then = then(ranking, source.descending(), player, ids, totals);
                        Effect.of(entry, player, now(ranking, player), then, language)
                                .ifPresent(found::add);
                    }
                    return found;
                }));
            }
        }
        return effects;
    }

    private static Effect.@Nullable Spot now(Ranking ranking, Player.Tag player) {
        return ranking.of(player.id())
                .map(placed -> new Effect.Spot(placed.rank(), placed.total().value()))
                .orElse(null);
    }

    /** With these totals in the place of those players' own. */
    private static Effect.@Nullable Spot then(
            Ranking ranking, boolean descending, Player.Tag player, List<UUID> players, List<Total> totals) {
        return totals.stream()
                .filter(total -> total.player().equals(player.id()))
                .findFirst()
                .map(total -> {
                    Predicate<Total> better =
                            other -> other.value().compareTo(total.value()) * (descending ? 1 : -1) > 0;
                    long gone = players.stream()
                            .flatMap(one -> ranking.of(one).stream())
                            .map(Ranking.Placed::total)
                            .filter(better)
                            .count();
                    long come = totals.stream().filter(better).count();
                    return new Effect.Spot((int) (ranking.rankOf(total.value()) - gone + come), total.value());
                })
                .orElse(null);
    }
}
