package dev.scorebook.query.results;

import dev.scorebook.club.groups.Group;
import dev.scorebook.club.players.Caller;
import dev.scorebook.club.players.Player;
import dev.scorebook.club.players.Role;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.game.Status;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Options;
import dev.scorebook.rules.Rules;
import dev.scorebook.store.Sql;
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
public record GameFilter(
        Freshness freshness,
        @Nullable Long asOf,
        Sort sort,
        People people,
        Days days,
        @Nullable Latest last) {
    /** @param value empty for games that have none */
    public record Facet(String name, String value) {
        /** On the rows called {@code r}. */
        public static Sql condition(Set<Facet> facets) {
            Sql all = Sql.TRUE;
            for (Facet facet : facets) {
                all = all.and("r.tally is null or coalesce(r.tally ->> ?, '') = ?", facet.name, facet.value);
            }
            return all;
        }
    }

    /** @param facets an unfinished game has no tally yet, and passes these */
    record Sort(@Nullable String kind, @Nullable Status status, Set<Facet> facets, boolean onlyDisputed) {}

    /**
     * A player also stands for anyone merged into them.
     *
     * @param readers the players whose personal games count too; null for everyone's
     */
    record People(
            @Nullable UUID player,
            @Nullable UUID opponent,
            @Nullable UUID group,
            CompetitionGames.@Nullable Linked competition,
            @Nullable Set<UUID> readers) {}

    /** But for personal games, which count only once it is known whom they are {@link #seenBy}. */
    public static GameFilter all(Freshness freshness) {
        return new GameFilter(
                freshness,
                null,
                new Sort(null, null, Set.of(), false),
                new People(null, null, null, null, Set.of()),
                Days.ALL,
                null);
    }

    /** The past is answered only from a projection that has all of it. */
    public GameFilter asOf(@Nullable Long position) {
        return position == null ? this : new GameFilter(Freshness.fresh(), position, sort, people, days, last);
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
        return with(new People(who, people.opponent, people.group, people.competition, people.readers));
    }

    public GameFilter against(@Nullable Player who) {
        return with(new People(
                people.player, who == null ? null : who.id(), people.group, people.competition, people.readers));
    }

    public GameFilter inGroup(@Nullable Group which) {
        return with(new People(
                people.player, people.opponent, which == null ? null : which.id(), people.competition, people.readers));
    }

    public GameFilter inCompetition(CompetitionGames.@Nullable Linked games) {
        return with(new People(people.player, people.opponent, people.group, games, people.readers));
    }

    /** With the personal games that this reader may see. */
    public GameFilter seenBy(@Nullable Caller reader) {
        return reader == null ? this : withPersonal(reader.role().atLeast(Role.REFEREE) ? null : reader.seats());
    }

    /** For the server's own questions, whose answers show no game. */
    GameFilter withEveryGame() {
        return withPersonal(null);
    }

    private GameFilter withPersonal(@Nullable Set<UUID> readers) {
        return with(new People(people.player, people.opponent, people.group, people.competition, readers));
    }

    public GameFilter within(Days range) {
        return new GameFilter(freshness, asOf, sort, people, days.and(range), last);
    }

    /** It applies after all the rest. */
    public GameFilter last(@Nullable Latest games) {
        return new GameFilter(freshness, asOf, sort, people, days, games);
    }

    /** All the games of its kind and status that its player had on its days, as far as its reader may see them. */
    public GameFilter wholeDays() {
        return new GameFilter(
                freshness,
                asOf,
                new Sort(sort.kind, sort.status, Set.of(), false),
                new People(people.player, null, null, null, people.readers),
                days,
                null);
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

    public @Nullable UUID player() {
        return people.player;
    }

    /** The games that stats count. */
    public GameFilter finished(Rules rules) {
        return everyFinished(rules).without(rules.apart());
    }

    /** Those set apart too. */
    GameFilter everyFinished(Rules rules) {
        return ofKind(rules.kind()).withStatus(Status.FINISHED);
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
        return new GameFilter(freshness, asOf, other, people, days, last);
    }

    private GameFilter with(People others) {
        return new GameFilter(freshness, asOf, sort, others, days, last);
    }
}
