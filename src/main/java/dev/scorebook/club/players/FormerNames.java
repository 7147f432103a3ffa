package dev.scorebook.club.players;

import dev.scorebook.store.SigningKey;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Who had a name before a rename or an erasure. Only a keyed hash of it is kept, so the database cannot tell the name. */
@Component
public final class FormerNames {

    /**
     * @param ids the one that had the name, and then every other that counts as the same player
     * @param until the position of the newest event when it was given up
     * @param nameNow null once erased
     */
    public record Bearer(
            List<UUID> ids, long until, @Nullable String nameNow) {}

    private final JdbcClient jdbc;
    private final SigningKey key;

    FormerNames(JdbcClient jdbc, SigningKey key) {
        this.jdbc = jdbc;
        this.key = key;
    }

    /** By the key of each name that anyone once had, the latest bearer first. */
    public Map<String, List<Bearer>> of(Collection<Name> names) {
        Map<String, String> keys = new HashMap<>();
        names.forEach(name -> keys.put(hash(name.key()), name.key()));
        Map<String, List<Bearer>> bearers = new HashMap<>();
        jdbc.sql("select f.*, p.name, " + Merges.idsOf("p.id") + " as same from former_names f"
                        + Merges.joinPlayer("f.player")
                        + "where f.hash = any(?) order by f.until_position desc, p.created_at desc")
                .param(keys.keySet().toArray(String[]::new))
                .query(row -> {
                    List<UUID> ids = Stream.concat(Stream.of(row.getObject("player", UUID.class)), Stream.of((UUID[])
                                    row.getArray("same").getArray()))
                            .distinct()
                            .toList();
                    bearers.computeIfAbsent(
                                    Objects.requireNonNull(keys.get(row.getString("hash"))), none -> new ArrayList<>())
                            .add(new Bearer(ids, row.getLong("until_position"), row.getString("name")));
                });
        return bearers;
    }

    /** Call it before the player loses a name. It also covers the misspellings that were merged into theirs. */
    void keep(Player player) {
        jdbc.sql("select visible(key) as key, player from player_names where player = any(" + Merges.idsOf("?") + ")")
                .param(player.id())
                .query((row, number) -> List.of(hash(row.getString("key")), row.getObject("player", UUID.class)))
                .list()
                .forEach(values -> jdbc.sql("""
                                insert into former_names select ?, ?, coalesce(max(position), 0) from events
                                on conflict (hash, player) do update set until_position = excluded.until_position""").params(values).update());
    }

    boolean isErased(Name name) {
        return of(List.of(name)).getOrDefault(name.key(), List.of()).stream()
                .anyMatch(bearer -> bearer.nameNow() == null);
    }

    /** An admin has given the name to someone, so it is no longer an erased player's. */
    void release(Name name) {
        jdbc.sql("delete from former_names where hash = ? and player in (select id from players where name is null)")
                .param(hash(name.key()))
                .update();
    }

    /** No event's hash begins like this, so the result is never a seal. */
    private String hash(String nameKey) {
        return key.seal("former name\n" + nameKey);
    }
}
