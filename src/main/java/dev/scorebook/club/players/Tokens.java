package dev.scorebook.club.players;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scorebook.store.Digests;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Bearer tokens. Only their hashes are kept; they are too random for a slow hash to add anything. */
@Component
public final class Tokens {
    public record Issued(String token) {}

    private final JdbcClient jdbc;

    private final RosterMemory memory;

    Tokens(JdbcClient jdbc, RosterMemory memory) {
        this.memory = memory;
        this.jdbc = jdbc;
    }

    public Optional<Caller> signIn(String token) {
        Map<String, Caller> known = memory.current().callers();
        String key = Digests.hex(token);
        return Optional.ofNullable(known.get(key)).or(() -> {
            Optional<Caller> found = holder("tokens", token);
            found.ifPresent(caller -> known.put(key, caller));
            return found;
        });
    }

    /** A browser's session is a token too, but one that runs out and is taken only from a cookie. */
    public Optional<Caller> resume(String session) {
        return holder("(select * from sessions where expires_at > now())", session);
    }

    private Optional<Caller> holder(String table, String secret) {
        return jdbc.sql("select p.id, p.role, " + Merges.idsOf("p.id") + " as seats from " + table
                        + " t join players p on p.id = t.player where t.hash = ?")
                .param(hash(secret))
                .query((row, number) ->
                        new Caller(row.getObject("id", UUID.class), Role.of(row.getString("role")), Set.of((UUID[])
                                row.getArray("seats").getArray())))
                .optional();
    }

    public String issue(UUID player) {
        String token = "sb_" + Digests.secret();
        jdbc.sql("insert into tokens (hash, player) values (?, ?)")
                .params(hash(token), player)
                .update();
        return token;
    }

    /** Only the first time that any node offers it, so that a revoked one stays revoked. */
    void adopt(String token, UUID player) {
        jdbc.sql(
                        "with unused as (insert into given_tokens values (?) on conflict do nothing returning hash) insert into tokens (hash, player) select hash, ? from unused on conflict do nothing")
                .params(hash(token), player)
                .update();
    }

    /** Also signs the player's browsers out. */
    int revoke(UUID player) {
        jdbc.sql("delete from sessions where player = ?").param(player).update();
        return jdbc.sql("delete from tokens where player = ?").param(player).update();
    }

    static byte[] hash(String token) {
        return Digests.sha256(token.getBytes(UTF_8));
    }
}
