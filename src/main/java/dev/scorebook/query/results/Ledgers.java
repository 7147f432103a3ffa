package dev.scorebook.query.results;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.scorebook.club.groups.AverageRule;
import dev.scorebook.club.groups.Averaging;
import dev.scorebook.club.groups.Group;
import dev.scorebook.club.groups.Groups;
import dev.scorebook.club.groups.HandAverages;
import dev.scorebook.club.groups.HandAverages.HandAverage;
import dev.scorebook.club.groups.SeasonRule;
import dev.scorebook.club.players.Merges;
import dev.scorebook.club.season.Ledger;
import dev.scorebook.club.season.Scores;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.game.Status;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Rules;
import dev.scorebook.store.Database;
import dev.scorebook.store.Remembered;
import dev.scorebook.store.Sql;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Each club's ledger, kept in memory from its first request on. Every read asks whose games have changed since, and reads only
 * those players' again, so a ledger is never behind the projection, on any node.
 */
@Component
public final class Ledgers {
    private static final int BYTES_A_GAME = 300;
    private static final int MOST_CHANGES = 500;

    private static final String CHANGES = """
            select position, build || ' ' || %s, array(select %s from {schema}.changes c
                where c.kind = ? and c.position > ? limit ?) as players
            from {schema}.progress""".formatted(Merges.COUNT, Merges.heirOf("c.player"));

    private static final String COLUMNS = "game, result, disputed, played_at, started";

    private record Key(
            Averaging averaging,
            Group.@Nullable Handicap handicap,
            SeasonRule season,
            String kind,
            ZoneId zone,
            @Nullable Long asOf) {}

    /** @param generation changes with a rebuild or a merge, after which nothing that was read holds */
    private record Changes(long position, String generation, List<UUID> players) {}

    private record Kept(Changes upTo, Ledger ledger) {}

    private final ResultTables tables;
    private final Groups groups;
    private final HandAverages hands;
    private final Remembered<Cache<Key, Kept>> remembered;

    Ledgers(ResultTables tables, Groups groups, HandAverages hands, Database database) {
        this.tables = tables;
        this.groups = groups;
        this.hands = hands;
        remembered = new Remembered<>(
                database,
                () -> Caffeine.newBuilder()
                        .maximumWeight(Runtime.getRuntime().maxMemory() / 4 / BYTES_A_GAME)
                        .<Key, Kept>weigher((key, kept) -> 100
                                + kept.ledger.scores().values().stream()
                                        .mapToInt(scores -> scores.games().size())
                                        .sum())
                        .expireAfterAccess(Duration.ofDays(1))
                        .executor(Runnable::run)
                        .build());
    }

    /** Whether a club's games of this kind make up nights and a season. */
    public static boolean keeps(Rules rules) {
        return rules.scoresAddUp() && rules.mostSeats() > 1;
    }

    /** The kind of that name, which has to be one that has them. */
    public static Rules kind(String name) {
        Rules rules = Kinds.named(name);
        if (!keeps(rules)) {
            throw Refusal.badRequest(
                            "{0} does not go by totals, so it has no club averages, nights or season",
                            "{0}은(는) 총점으로 겨루는 종목이 아니어서 에버, 경기일, 시즌이 없습니다", rules.title())
                    .about("kind");
        }
        return rules;
    }

    /** @param asOf the position of the last event that counts; null for today's */
    public Ledger of(Group group, Rules rules, Freshness freshness, @Nullable Long asOf) {
        tables.await(asOf == null ? freshness : Freshness.fresh());
        Key key = new Key(
                groups.averaging(group.id()), group.handicap(), group.season(), rules.kind(), tables.zone(), asOf);
        return remembered.read(cache -> {
            Kept known = cache.getIfPresent(key);
            // The games are read after the changes, so at worst a player's are read once more than was needed.
            Changes changes = changes(key, known == null || asOf != null ? Long.MAX_VALUE : known.upTo.position);
            boolean holds = known != null
                    && changes.generation.equals(known.upTo.generation)
                    && changes.players.size() < MOST_CHANGES;
            Ledger ledger =
                    known != null && holds ? updated(key, known.ledger, changes.players) : ledger(key, read(key, null));
            if (!holds || !changes.players.isEmpty()) {
                cache.put(key, new Kept(changes, ledger));
            }
            return ledger;
        });
    }

    /** Of only these games and with no handicap, for a kind that has no ledger. */
    Ledger plain(Group group, GameFilter games) {
        return new Ledger(scores(seats(games, Sql.TRUE), Map.of()), AverageRule.ALL_GAMES, null, group.season());
    }

    /**
     * For a board, which has a query of its own for the games.
     *
     * @param games rows of results, each with the player that it counts for as {@code who}
     */
    public Map<UUID, Scores> scores(UUID group, String kind, Sql games) {
        return scores(games, hands.of(group, kind));
    }

    /** The same ledger, with all that it has worked out, if their changes were in other groups. */
    private Ledger updated(Key key, Ledger known, List<UUID> players) {
        if (players.isEmpty()) {
            return known;
        }
        Map<UUID, Scores> now = read(key, players);
        Map<UUID, Scores> all = new HashMap<>(known.scores());
        boolean changed = false;
        for (UUID player : players) {
            Scores theirs = now.getOrDefault(player, Scores.NONE);
            if (!theirs.games().equals(known.of(player).games())) {
                all.put(player, theirs);
                changed = true;
            }
        }
        return changed ? ledger(key, all) : known;
    }

    private static Ledger ledger(Key key, Map<UUID, Scores> scores) {
        return new Ledger(scores, key.averaging.rule(), key.handicap, key.season);
    }

    /** @param players null for all */
    private Map<UUID, Scores> read(Key key, @Nullable List<UUID> players) {
        Sql whose = Sql.of("r.group_id = ?", key.averaging.group())
                .andIfGiven(
                        "r.player = any(array(select given from " + Merges.HEIRS + " h where heir = any(?)))",
                        players == null ? null : Sql.ids(players));
        GameFilter games = GameFilter.all(Freshness.ANY).asOf(key.asOf).ofKind(key.kind);
        return scores(key.averaging.group(), key.kind, seats(games, whose));
    }

    private Sql seats(GameFilter games, Sql also) {
        return Sql.of(
                "select " + COLUMNS + ", " + Merges.heirOf("r.player") + " as who from ? and ?",
                tables.seats(games.withStatus(Status.FINISHED)),
                also);
    }

    private Map<UUID, Scores> scores(Sql games, Map<UUID, List<HandAverage>> byHand) {
        Map<UUID, List<Scores.Score>> played = new HashMap<>();
        byHand.keySet().forEach(player -> played.put(player, new ArrayList<>()));
        Map<LocalDate, LocalDate> days = new HashMap<>();
        tables.query(
                        "select who, game, ?, result, disputed from (?) r order by 3, played_at, started",
                        Days.ofRow(tables.zone()),
                        games)
                .query(row -> {
                    played.computeIfAbsent(row.getObject(1, UUID.class), first -> new ArrayList<>())
                            .add(new Scores.Score(
                                    row.getObject(2, UUID.class),
                                    days.computeIfAbsent(row.getObject(3, LocalDate.class), day -> day),
                                    row.getInt(4),
                                    row.getBoolean(5)));
                });
        Map<UUID, Scores> scores = new HashMap<>();
        played.forEach((player, theirs) ->
                scores.put(player, new Scores(theirs, byHand.getOrDefault(player, List.of()))));
        return scores;
    }

    private Changes changes(Key key, long since) {
        return tables.query(CHANGES, key.kind, since, MOST_CHANGES)
                .query((row, number) -> new Changes(
                        row.getLong(1),
                        row.getString(2),
                        ResultTables.list(row, "players", UUID.class).stream()
                                .filter(Objects::nonNull)
                                .toList()))
                .single();
    }
}
