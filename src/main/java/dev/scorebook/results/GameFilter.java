package dev.scorebook.results;

import dev.scorebook.game.Status;
import dev.scorebook.groups.Group;
import dev.scorebook.players.Player;
import dev.scorebook.projection.Freshness;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Options;
import dev.scorebook.rules.Rules;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Which games a query is about, and how fresh its answer has to be. A null stands for any.
 *
 * @param player also has the games of anyone merged into them
 * @param facets an unfinished game has no tally yet, and passes these
 */
public record GameFilter(
        Freshness freshness,
        @Nullable String kind,
        @Nullable Status status,
        @Nullable UUID player,
        @Nullable UUID group,
        Days days,
        Set<Facet> facets,
        boolean onlyDisputed) {

    public record Facet(String name, String value) {}

    public static GameFilter all(Freshness freshness) {
        return new GameFilter(freshness, null, null, null, null, Days.ALL, Set.of(), false);
    }

    /** @param named empty for any */
    public GameFilter ofKind(String named) {
        return new GameFilter(
                freshness,
                named.isEmpty() ? null : Kinds.named(named).kind(),
                status,
                player,
                group,
                days,
                facets,
                onlyDisputed);
    }

    public GameFilter withStatus(@Nullable Status wanted) {
        return new GameFilter(freshness, kind, wanted, player, group, days, facets, onlyDisputed);
    }

    public GameFilter playedBy(@Nullable Player who) {
        return playedBy(who == null ? null : who.id());
    }

    GameFilter playedBy(@Nullable UUID who) {
        return new GameFilter(freshness, kind, status, who, group, days, facets, onlyDisputed);
    }

    public GameFilter inGroup(@Nullable Group which) {
        return new GameFilter(
                freshness, kind, status, player, which == null ? null : which.id(), days, facets, onlyDisputed);
    }

    public GameFilter within(Days range) {
        return new GameFilter(freshness, kind, status, player, group, days.and(range), facets, onlyDisputed);
    }

    public GameFilter disputed() {
        return new GameFilter(freshness, kind, status, player, group, days, facets, true);
    }

    /** @param asked a request's parameters, of which those that name one of the kind's facets apply */
    public GameFilter narrowed(Rules rules, Map<String, String> asked) {
        Options options = new Options(asked);
        Set<Facet> more = new HashSet<>(facets);
        for (Rules.Facet facet : rules.facets()) {
            if (!asked.getOrDefault(facet.name(), "").isEmpty()) {
                options.choice(facet.name(), facet.values())
                        .ifPresent(value -> more.add(new Facet(facet.name(), value)));
            }
        }
        return new GameFilter(freshness, rules.kind(), status, player, group, days, Set.copyOf(more), onlyDisputed);
    }

    /** The games that stats count. */
    GameFilter finished(Rules rules) {
        return ofKind(rules.kind()).withStatus(Status.FINISHED);
    }
}
