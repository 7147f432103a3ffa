package dev.scorebook.results;

import dev.scorebook.game.Status;
import dev.scorebook.groups.Group;
import dev.scorebook.players.Player;
import dev.scorebook.projection.Freshness;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Options;
import dev.scorebook.rules.Rules;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Which games a query is about, and how fresh its answer has to be. A null stands for any.
 *
 * @param asOf the position of the last event that counts
 */
public record GameFilter(Freshness freshness, @Nullable Long asOf, Sort sort, People people, Days days) {
    /** @param value empty for games that have none */
    public record Facet(String name, String value) {}

    /** @param facets an unfinished game has no tally yet, and passes these */
    record Sort(@Nullable String kind, @Nullable Status status, Set<Facet> facets, boolean onlyDisputed) {}

    /** A player also stands for anyone merged into them. */
    record People(
            @Nullable UUID player,
            @Nullable UUID opponent,
            @Nullable UUID group) {}

    public static GameFilter all(Freshness freshness) {
        return new GameFilter(
                freshness, null, new Sort(null, null, Set.of(), false), new People(null, null, null), Days.ALL);
    }

    /** The past is answered only from a projection that has all of it. */
    public GameFilter asOf(@Nullable Long position) {
        return position == null ? this : new GameFilter(Freshness.fresh(), position, sort, people, days);
    }

    /** @param named empty for any */
    public GameFilter ofKind(String named) {
        return with(new Sort(
                named.isEmpty() ? null : Kinds.named(named).kind(), sort.status, sort.facets, sort.onlyDisputed));
    }

    public GameFilter withStatus(@Nullable Status wanted) {
        return with(new Sort(sort.kind, wanted, sort.facets, sort.onlyDisputed));
    }

    public GameFilter disputed() {
        return with(new Sort(sort.kind, sort.status, sort.facets, true));
    }

    public GameFilter playedBy(@Nullable Player who) {
        return playedBy(who == null ? null : who.id());
    }

    GameFilter playedBy(@Nullable UUID who) {
        return with(new People(who, people.opponent, people.group));
    }

    public GameFilter against(@Nullable Player who) {
        return with(new People(people.player, who == null ? null : who.id(), people.group));
    }

    public GameFilter inGroup(@Nullable Group which) {
        return with(new People(people.player, people.opponent, which == null ? null : which.id()));
    }

    public GameFilter within(Days range) {
        return new GameFilter(freshness, asOf, sort, people, days.and(range));
    }

    /** @param asked a request's parameters, of which those that name one of the kind's facets apply */
    public GameFilter narrowed(Rules rules, Map<String, String> asked) {
        Options options = new Options(asked);
        Set<Facet> more = new HashSet<>(sort.facets);
        for (Rules.Facet facet : rules.facets()) {
            if (!asked.getOrDefault(facet.name(), "").isEmpty()) {
                (facet.open()
                                ? options.number(facet.name(), 0, Integer.MAX_VALUE)
                                        .map(String::valueOf)
                                : options.choice(facet.name(), facet.values()))
                        .ifPresent(value -> more.add(new Facet(facet.name(), value)));
            }
        }
        return with(new Sort(rules.kind(), sort.status, Set.copyOf(more), sort.onlyDisputed));
    }

    public @Nullable UUID group() {
        return people.group;
    }

    public Set<Facet> facets() {
        return sort.facets;
    }

    @Nullable
    UUID player() {
        return people.player;
    }

    /** The games that stats count. */
    GameFilter finished(Rules rules) {
        return ofKind(rules.kind()).withStatus(Status.FINISHED).without(rules.apart());
    }

    /** The games that a breakdown counts. */
    GameFilter brokenDown(Rules rules) {
        return ofKind(rules.kind())
                .withStatus(Status.FINISHED)
                .without(rules.facets().stream()
                        .map(Rules.Facet::name)
                        .filter(rules.apart()::contains)
                        .toList());
    }

    /** Leaves out games that have one of these fields, unless it is narrowed by that field. */
    public GameFilter without(List<String> fields) {
        Set<Facet> more = new HashSet<>(sort.facets);
        fields.stream()
                .filter(field ->
                        sort.facets.stream().noneMatch(facet -> facet.name().equals(field)))
                .forEach(field -> more.add(new Facet(field, "")));
        return with(new Sort(sort.kind, sort.status, Set.copyOf(more), sort.onlyDisputed));
    }

    private GameFilter with(Sort other) {
        return new GameFilter(freshness, asOf, other, people, days);
    }

    private GameFilter with(People others) {
        return new GameFilter(freshness, asOf, sort, others, days);
    }
}
