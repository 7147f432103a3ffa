package dev.scorebook.club.players;

import dev.scorebook.api.Ids;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.rules.Text;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Who the players are. Events hold only ids, so every name is looked up here when it is shown. */
@Component
public final class Players implements Referees {
    public static final String ERASED = "(erased)";

    private final JdbcClient jdbc;

    private final RosterMemory memory;

    Players(JdbcClient jdbc, RosterMemory memory) {
        this.memory = memory;
        this.jdbc = jdbc;
    }

    /** An id that was merged away leads to the player it was merged into. */
    public Player get(String id) {
        return jdbc.sql("select * from players where id = " + Merges.heirOf("?"))
                .param(Ids.of(Player.NOUN, id))
                .query(Players::read)
                .optional()
                .orElseThrow(() -> Ids.notFound(Player.NOUN, id));
    }

    /** For a parameter that narrows a query, and is empty where it does not. */
    public @Nullable Player chosen(@Nullable String id) {
        return id == null || id.isEmpty() ? null : get(id);
    }

    public Player withIdOrName(String either) {
        return Ids.parse(either).isPresent()
                ? get(either)
                : named(Name.of(either)).orElseThrow(() -> Ids.notFound(Player.NOUN, either));
    }

    public Optional<Player> named(Name name) {
        return jdbc.sql("select p.* from player_names n" + Merges.joinPlayer("n.player")
                        + "where n.key = name_key(?, ?)")
                .params(name.exactKey(), name.key())
                .query(Players::read)
                .optional();
    }

    public boolean exists(Name name) {
        return named(name).isPresent();
    }

    /** By each known name's key: the id that was made for it, and then every other that counts as the same player. */
    public Map<String, List<UUID>> idsOf(Collection<Name> names) {
        Map<String, List<UUID>> ids = new HashMap<>();
        Collection<Name> distinct = names.stream()
                .collect(Collectors.toMap(Name::key, name -> name, (first, second) -> first))
                .values();
        jdbc.sql(
                        "select asked.key, same.id from unnest(?::text[], ?::text[]) asked(exact, key) join player_names n on n.key = name_key(asked.exact, asked.key) join players same on same.id = any("
                                + Merges.idsOf(Merges.heirOf("n.player"))
                                + ") order by same.id <> n.player, same.created_at")
                .params(
                        distinct.stream().map(Name::exactKey).toArray(String[]::new),
                        distinct.stream().map(Name::key).toArray(String[]::new))
                .query(row -> {
                    ids.computeIfAbsent(row.getString(1), key -> new ArrayList<>())
                            .add(row.getObject(2, UUID.class));
                });
        return ids;
    }

    /** Looks all of these up at once, and gives the way from each id to its player today. */
    public Function<UUID, Player.Tag> tags(Collection<UUID> ids) {
        return today(ids).andThen(Player::tag);
    }

    @Override
    public boolean include(UUID player) {
        return today(List.of(player)).apply(player).role().atLeast(Role.REFEREE);
    }

    /** Those of these who are neither that player nor referees, by their names today. */
    public List<Player.Tag> plainOthers(List<Player.Tag> people, UUID player) {
        if (people.isEmpty()) {
            return people;
        }
        Function<UUID, Player> today =
                today(Stream.concat(Stream.of(player), people.stream().map(Player.Tag::id))
                        .toList());
        return people.stream()
                .map(one -> today.apply(one.id()))
                .filter(one -> !one.role().atLeast(Role.REFEREE) && !one.equals(today.apply(player)))
                .map(Player::tag)
                .distinct()
                .toList();
    }

    private Function<UUID, Player> today(Collection<UUID> ids) {
        Map<UUID, Player> known = memory.current().players();
        Map<UUID, Player> found = new HashMap<>();
        Set<UUID> unknown = new HashSet<>();
        for (UUID id : ids) {
            if (found.computeIfAbsent(id, known::get) == null) {
                unknown.add(id);
            }
        }
        if (!unknown.isEmpty()) {
            jdbc.sql("select given, p.* from unnest(?::uuid[]) asked" + Merges.joinPlayer("asked"))
                    .param(unknown.toArray(UUID[]::new))
                    .query(row -> {
                        found.put(row.getObject("given", UUID.class), read(row, 0));
                    });
            known.putAll(found);
        }
        return id -> found.getOrDefault(id, new Player(id, ERASED, Role.PLAYER));
    }

    /** For each player who has been merged away, whom they count for. */
    public Map<UUID, UUID> heirs() {
        Map<UUID, UUID> heirs = new HashMap<>();
        jdbc.sql("select * from " + Merges.MERGED + " m").query(row -> {
            heirs.put(row.getObject(1, UUID.class), row.getObject(2, UUID.class));
        });
        return heirs;
    }

    /** @param containing part of a name, or empty for everyone */
    public Page<Player> list(String containing, Paging paging) {
        record Listed(String key, Player player) {}
        List<Listed> found = jdbc.sql("""
                        select n.key, p.* from player_names n join players p on p.id = n.player
                        where p.id = p.counts_as and n.key > ? and strpos(n.key, ?) > 0 order by n.key limit ?""")
                .params(paging.after(key -> key).orElse(""), Name.fold(Text.trim(containing)), paging.size() + 1)
                .query((row, number) -> new Listed(row.getString("key"), read(row, number)))
                .list();
        return paging.page(found, Listed::key).map(Listed::player);
    }

    /** The player of that name, who is added if the name is new. */
    public Player enrol(Name name) {
        return add(name, Role.PLAYER).or(() -> named(name)).orElseThrow();
    }

    /** Adds a player for each name that is new. Of two spellings of one name, the first is taken. */
    public void enrol(List<Name> names) {
        jdbc.sql("""
        with given as (select distinct on (key) key, shown from unnest(?::text[], ?::text[]) with ordinality n(key, shown, place) order by key, place),
        named as (insert into player_names select key, gen_random_uuid() from given on conflict do nothing returning *)
        insert into players (id, name, counts_as) select player, shown, player from named join given on given.key = named.key collate "default\"""")
                .params(
                        names.stream().map(Name::key).toArray(String[]::new),
                        names.stream().map(Name::shown).toArray(String[]::new))
                .update();
    }

    /** The longest-serving admin, who is added if the store is new. */
    public Player firstAdmin() {
        for (int attempt = 1; ; attempt++) {
            Name name = Name.of(attempt == 1 ? "admin" : "admin " + attempt);
            Optional<Player> admin = jdbc.sql("select * from players where role = 'admin' order by created_at limit 1")
                    .query(Players::read)
                    .optional()
                    .or(() -> add(name, Role.ADMIN));
            if (admin.isPresent()) {
                return admin.get();
            }
        }
    }

    /** Empty if the name is taken. */
    public Optional<Player> add(Name name, Role role) {
        return jdbc.sql("""
                        with named as (insert into player_names values (name_key(?, ?), gen_random_uuid()) on conflict do nothing returning player)
                        insert into players (id, name, role, counts_as) select player, ?, ?, player from named returning *""")
                .params(name.exactKey(), name.key(), name.shown(), role.id())
                .query(Players::read)
                .optional();
    }

    static Player read(ResultSet row, int number) throws SQLException {
        return new Player(
                row.getObject("id", UUID.class),
                Objects.requireNonNullElse(row.getString("name"), ERASED),
                Role.of(row.getString("role")));
    }
}
