package dev.scorebook.players;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scorebook.store.DataFolder;
import dev.scorebook.store.Digests;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Bearer tokens. Only their hashes are kept; they are too random for a slow hash to add anything. */
@Component
public final class Tokens {
    public static final String ADMIN_FILE = "admin.token";

    private final JdbcClient jdbc;
    private final Players players;

    Tokens(JdbcClient jdbc, Players players) {
        this.jdbc = jdbc;
        this.players = players;
    }

    public Optional<Caller> signIn(String token) {
        return jdbc.sql("""
                        select p.id, p.role, array(select id from players where counts_as = p.id) as seats
                        from tokens t join players p on p.id = t.player where t.hash = ?""")
                .param(hash(token))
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

    /** Sees to it that the folder's {@code admin.token} is an admin's. Whoever owns the folder owns the store anyway. */
    public void keepAdminToken(DataFolder folder) {
        if (folder.read(ADMIN_FILE)
                .flatMap(this::signIn)
                .filter(caller -> caller.role() == Role.ADMIN)
                .isEmpty()) {
            folder.write(ADMIN_FILE, issue(firstAdmin().id()));
        }
    }

    private Player firstAdmin() {
        for (int attempt = 1; ; attempt++) {
            Name name = Name.of(attempt == 1 ? "admin" : "admin " + attempt);
            Optional<Player> admin = jdbc.sql("select * from players where role = 'admin' order by created_at limit 1")
                    .query(Players::read)
                    .optional()
                    .or(() -> players.add(name, Role.ADMIN));
            if (admin.isPresent()) {
                return admin.get();
            }
        }
    }

    private static byte[] hash(String token) {
        return Digests.sha256(token.getBytes(UTF_8));
    }
}
