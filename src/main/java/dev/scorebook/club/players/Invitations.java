package dev.scorebook.club.players;

import dev.scorebook.rules.Refusal;
import dev.scorebook.store.Digests;
import dev.scorebook.store.SigningKey;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** One-time links with which people set their passwords. */
@Component
public final class Invitations {
    private static final Duration INVITATION_LIFE = Duration.ofDays(7);

    /** Sixty bits, which the limit on wrong codes puts far beyond guessing in a week. */
    private static final int CODE_LENGTH = 12;

    public record Invitation(Player player, boolean firstRun) {}

    public record Link(String url) {
        public static Link at(String server, String secret) {
            return new Link(server + "/welcome/" + secret);
        }
    }

    private final JdbcClient jdbc;
    private final Players players;
    private final SigningKey key;
    private final SignInLimit limit;

    Invitations(JdbcClient jdbc, Players players, SigningKey key, SignInLimit limit) {
        this.limit = limit;
        this.jdbc = jdbc;
        this.players = players;
        this.key = key;
    }

    /** Empty once any admin has a password. A link with a day left is given again, since its page may still be open. */
    public Optional<String> inviteFirstAdmin() {
        boolean done = jdbc.sql(
                        "select exists (select from passwords join players on id = player where role = 'admin')")
                .query(Boolean.class)
                .single();
        if (done) {
            return Optional.empty();
        }
        UUID admin = players.firstAdmin().id();
        return jdbc.sql(
                        "select expires_at, hash from invitations where player = ? and first_run and expires_at > now() + interval '1 day'")
                .param(admin)
                .query((row, number) -> {
                    String secret =
                            sealOf(admin, row.getObject(1, OffsetDateTime.class).toInstant());
                    // Not one that was made under another key.
                    return Arrays.equals(hashOf(secret), row.getBytes(2))
                            ? Optional.of(secret)
                            : Optional.<String>empty();
                })
                .optional()
                .flatMap(Function.identity())
                .or(() -> Optional.of(invite(admin, true)));
    }

    /** For a visitor, whose wrong codes count against their address. */
    public Invitation invitation(String secret, String address) {
        limit.count("code " + address);
        Invitation found = invitation(secret);
        limit.refund("code " + address);
        return found;
    }

    Invitation invitation(String secret) {
        return jdbc.sql(
                        "select * from invitations i join players p on p.id = i.player where hash = ? and expires_at > now()")
                .param(hashOf(secret))
                .query((row, number) -> new Invitation(Players.read(row, number), row.getBoolean("first_run")))
                .optional()
                .orElseThrow(Invitations::usedUp);
    }

    /** Those of these who are plain players and have never set a password, whom a referee may give a code. */
    public Set<UUID> newcomersAmong(Collection<UUID> ids) {
        return jdbc.sql(
                        "select id from players p where id = any(?) and role = 'player' and not exists (select from passwords where player = p.id)")
                .param(ids.toArray(UUID[]::new))
                .query((row, number) -> row.getObject(1, UUID.class))
                .set();
    }

    /** The secret of each invitation of these players that still works, so that it can be shown again. */
    public Map<UUID, String> openInvitations(Collection<UUID> ids) {
        Map<UUID, String> secrets = new HashMap<>();
        jdbc.sql("select player, expires_at, hash from invitations where player = any(?) and expires_at > now()")
                .param(ids.toArray(UUID[]::new))
                .query(row -> {
                    UUID player = row.getObject(1, UUID.class);
                    String secret = shortened(sealOf(
                            player, row.getObject(2, OffsetDateTime.class).toInstant()));
                    // Not one that was made under another key.
                    if (Arrays.equals(hashOf(secret), row.getBytes(3))) {
                        secrets.put(player, secret);
                    }
                });
        return secrets;
    }

    String invite(UUID player, boolean firstRun) {
        Instant expires = Instant.now().plus(INVITATION_LIFE).truncatedTo(ChronoUnit.MICROS);
        String secret = firstRun ? sealOf(player, expires) : shortened(sealOf(player, expires));
        jdbc.sql("""
                        insert into invitations values (?, ?, ?, ?) on conflict (player)
                        do update set hash = excluded.hash, first_run = excluded.first_run, expires_at = excluded.expires_at""")
                .params(player, hashOf(secret), firstRun, expires.atOffset(ZoneOffset.UTC))
                .update();
        return secret;
    }

    void useUp(String secret) {
        if (jdbc.sql("delete from invitations where hash = ?")
                        .param(hashOf(secret))
                        .update()
                == 0) {
            throw usedUp();
        }
    }

    /** It follows from the signing key, so the server can show it again though the database holds only its hash. */
    private String sealOf(UUID player, Instant expires) {
        return key.seal("invitation\n" + player + "\n" + expires);
    }

    private static Refusal usedUp() {
        return Refusal.Code.NOT_FOUND.because(
                "this link has been used, replaced or has run out, or its code is mistyped; ask an admin for a new one",
                "이미 썼거나 기한이 지난 링크입니다. 코드를 다시 확인하거나 관리자에게 새 링크를 받으세요");
    }

    private static String shortened(String sealed) {
        return Digests.code(sealed, CODE_LENGTH).replaceAll("(.{4})(?=.)", "$1-");
    }

    /** A short code is the same in any case, and with any dashes. */
    private static byte[] hashOf(String secret) {
        String plain = Digests.plainCode(secret);
        return Tokens.hash(plain.length() == CODE_LENGTH ? plain : secret);
    }
}
