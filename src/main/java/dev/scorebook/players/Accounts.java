package dev.scorebook.players;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Text;
import dev.scorebook.store.Digests;
import java.text.Normalizer;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.security.crypto.factory.PasswordEncoderFactories;
import org.springframework.security.crypto.password.PasswordEncoder;
import org.springframework.stereotype.Component;

/** How people sign in from a browser: an invitation sets a password, and a password starts a session. */
@Component
public final class Accounts {
    public static final Duration SESSION_LIFE = Duration.ofDays(30);
    public static final int SHORTEST_PASSWORD = 8;
    private static final int INVITATION_DAYS = 7;

    /** All that bcrypt reads. */
    private static final int LONGEST_PASSWORD_BYTES = 72;

    public record Invitation(Player player, boolean firstRun) {}

    public record Link(String url) {
        public static Link at(String server, String secret) {
            return new Link(server + "/welcome/" + secret);
        }
    }

    private final JdbcClient jdbc;
    private final Players players;
    private final SignInLimit limit;
    private final PasswordEncoder encoder = PasswordEncoderFactories.createDelegatingPasswordEncoder();

    Accounts(JdbcClient jdbc, Players players, SignInLimit limit) {
        this.jdbc = jdbc;
        this.players = players;
        this.limit = limit;
    }

    /** A new session. Tries are counted before the check, so that guessing in parallel gains nothing. */
    public String signIn(String name, String password, String address) {
        Name given = Name.of(name);
        List<String> sources = List.of("password from " + address, "password for " + given.key());
        sources.forEach(limit::count);
        String typed = Normalizer.normalize(password, Normalizer.Form.NFC);
        Player player = players.named(given)
                .filter(named -> typed.getBytes(UTF_8).length <= LONGEST_PASSWORD_BYTES
                        && jdbc.sql("select hash from passwords where player = ?")
                                .param(named.id())
                                .query(String.class)
                                .optional()
                                .filter(hash -> encoder.matches(typed, hash))
                                .isPresent())
                .orElseThrow(() ->
                        Refusal.Code.UNAUTHORIZED.because("the name or the password is wrong", "이름이나 비밀번호가 틀렸습니다"));
        sources.forEach(limit::refund);
        return startSession(player.id());
    }

    public String signInAsFirstAdmin() {
        return startSession(players.firstAdmin().id());
    }

    public void signOut(String session) {
        jdbc.sql("delete from sessions where hash = ?")
                .param(Tokens.hash(session))
                .update();
    }

    /** Empty once any admin has a password. */
    public Optional<String> inviteFirstAdmin() {
        boolean done = jdbc.sql(
                        "select exists (select from passwords join players on id = player where role = 'admin')")
                .query(Boolean.class)
                .single();
        return done ? Optional.empty() : Optional.of(invite(players.firstAdmin().id(), true));
    }

    public Invitation invitation(String secret) {
        return jdbc.sql(
                        "select * from invitations i join players p on p.id = i.player where hash = ? and expires_at > now()")
                .param(Tokens.hash(secret))
                .query((row, number) -> new Invitation(Players.read(row, number), row.getBoolean("first_run")))
                .optional()
                .orElseThrow(Accounts::usedUp);
    }

    String invite(UUID player, boolean firstRun) {
        String secret = Digests.secret();
        jdbc.sql("""
                        insert into invitations values (?, ?, ?, now() + make_interval(days => ?)) on conflict (player)
                        do update set hash = excluded.hash, first_run = excluded.first_run, expires_at = excluded.expires_at""")
                .params(player, Tokens.hash(secret), firstRun, INVITATION_DAYS)
                .update();
        return secret;
    }

    /** Phones and desktops compose Hangul differently, so a password is compared in one Unicode form. */
    String hash(String password) {
        String typed = Normalizer.normalize(password, Normalizer.Form.NFC);
        if (Text.length(typed) < SHORTEST_PASSWORD || typed.getBytes(UTF_8).length > LONGEST_PASSWORD_BYTES) {
            throw Refusal.badRequest(
                    "a password has {0} to 72 characters, or up to 24 in Hangul",
                    "비밀번호는 {0}자 이상이어야 하고, 영문 72자나 한글 24자까지 됩니다", SHORTEST_PASSWORD);
        }
        return encoder.encode(typed);
    }

    /** Whoever knew the old password is signed out. */
    String redeem(String secret, UUID player, String passwordHash) {
        if (jdbc.sql("delete from invitations where hash = ?")
                        .param(Tokens.hash(secret))
                        .update()
                == 0) {
            throw usedUp();
        }
        close(player);
        jdbc.sql("insert into passwords values (?, ?)")
                .params(player, passwordHash)
                .update();
        return startSession(player);
    }

    void close(UUID player) {
        for (String table : List.of("passwords", "sessions", "invitations")) {
            jdbc.sql("delete from " + table + " where player = ?").param(player).update();
        }
    }

    private String startSession(UUID player) {
        String session = Digests.secret();
        jdbc.sql("delete from sessions where player = ? and expires_at < now()")
                .param(player)
                .update();
        jdbc.sql("insert into sessions values (?, ?, now() + make_interval(secs => ?))")
                .params(Tokens.hash(session), player, SESSION_LIFE.toSeconds())
                .update();
        return session;
    }

    private static Refusal usedUp() {
        return Refusal.Code.NOT_FOUND.because(
                "this link has been used, replaced or has run out; ask an admin for a new one",
                "이미 썼거나 기한이 지난 링크입니다. 관리자에게 새 링크를 받으세요");
    }
}
