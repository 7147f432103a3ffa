package dev.scorebook.club.players;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Text;
import dev.scorebook.store.Digests;
import java.text.Normalizer;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.security.crypto.factory.PasswordEncoderFactories;
import org.springframework.security.crypto.password.PasswordEncoder;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** How people sign in from a browser: a password starts a session. */
@Component
public final class Accounts {
    /** Of a sign-in that was asked to be kept. */
    public static final Duration KEPT_SESSION = Duration.ofDays(30);

    /** Any other ends with the browser, but a browser that restores its tabs keeps its cookies too. */
    private static final Duration SESSION = Duration.ofHours(16);

    public static final int SHORTEST_PASSWORD = 8;

    /** All that bcrypt reads. */
    private static final int LONGEST_PASSWORD_BYTES = 72;

    private final JdbcClient jdbc;
    private final TransactionTemplate transaction;
    private final Players players;
    private final SignInLimit limit;

    private final PasswordEncoder encoder = PasswordEncoderFactories.createDelegatingPasswordEncoder();

    Accounts(JdbcClient jdbc, TransactionTemplate transaction, Players players, SignInLimit limit) {

        this.jdbc = jdbc;
        this.transaction = transaction;
        this.players = players;
        this.limit = limit;
    }

    /** A new session. Tries are counted before the check, so that guessing in parallel gains nothing. */
    public String signIn(String name, String password, String address) {
        Name given = Name.of(name);
        List<String> sources = List.of("password from " + address, "password for " + given.key());
        sources.forEach(limit::count);
        Player player = players.named(given)
                .filter(named -> isPassword(named.id(), password))
                .orElseThrow(() ->
                        Refusal.Code.UNAUTHORIZED.because("the name or the password is wrong", "이름이나 비밀번호가 틀렸습니다"));
        sources.forEach(limit::refund);
        return startSession(player.id());
    }

    /** Sets a new one, and gives a new session: whoever knew the old password is signed out. */
    public String changePassword(UUID player, String old, String fresh) {
        String source = "password of " + player;
        limit.count(source);
        if (!isPassword(player, old)) {
            throw Refusal.Code.FORBIDDEN.because("the current password is wrong", "현재 비밀번호가 틀렸습니다");
        }
        limit.refund(source);
        String hash = hash(fresh);
        return Objects.requireNonNull(transaction.execute(status -> setPassword(player, hash)));
    }

    /** Whether a merge or an erasure would lock someone out. */
    public boolean hasSignIn(UUID player) {
        return jdbc.sql("""
                        select exists (select from passwords where player = :id) or exists (select from tokens where player = :id)
                        or exists (select from invitations where player = :id and expires_at > now())""").param("id", player).query(Boolean.class).single();
    }

    public String signInAsFirstAdmin() {
        return startSession(players.firstAdmin().id());
    }

    public void keep(String session) {
        jdbc.sql("update sessions set expires_at = now() + make_interval(secs => ?) where hash = ?")
                .params(KEPT_SESSION.toSeconds(), Tokens.hash(session))
                .update();
    }

    public boolean isKept(String session) {
        return jdbc.sql(
                        "select exists (select from sessions where hash = ? and expires_at > now() + make_interval(secs => ?))")
                .params(Tokens.hash(session), SESSION.toSeconds())
                .query(Boolean.class)
                .single();
    }

    public void signOut(String session) {
        jdbc.sql("delete from sessions where hash = ?")
                .param(Tokens.hash(session))
                .update();
    }

    /** Phones and desktops compose Hangul differently, so a password is compared in one Unicode form. */
    String hash(String password) {
        String typed = Text.normal(password, Normalizer.Form.NFC);
        if (Text.length(typed) < SHORTEST_PASSWORD || typed.getBytes(UTF_8).length > LONGEST_PASSWORD_BYTES) {
            throw Refusal.badRequest(
                            "a password has {0} to 72 characters, or up to 24 in Hangul",
                            "비밀번호는 {0}자 이상이어야 하고, 영문 72자나 한글 24자까지 됩니다", SHORTEST_PASSWORD)
                    .about("password");
        }
        return encoder.encode(typed);
    }

    /** A new session. Whoever knew the old password is signed out. */
    String setPassword(UUID player, String passwordHash) {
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

    private boolean isPassword(UUID player, String password) {
        String typed = Text.normal(password, Normalizer.Form.NFC);
        return typed.getBytes(UTF_8).length <= LONGEST_PASSWORD_BYTES
                && jdbc.sql("select hash from passwords where player = ?")
                        .param(player)
                        .query(String.class)
                        .optional()
                        .filter(hash -> encoder.matches(typed, hash))
                        .isPresent();
    }

    private String startSession(UUID player) {
        String session = Digests.secret();
        jdbc.sql("delete from sessions where player = ? and expires_at < now()")
                .param(player)
                .update();
        jdbc.sql("insert into sessions values (?, ?, now() + make_interval(secs => ?))")
                .params(Tokens.hash(session), player, SESSION.toSeconds())
                .update();
        return session;
    }
}
