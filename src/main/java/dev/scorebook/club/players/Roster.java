package dev.scorebook.club.players;

import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.AdvisoryLock;
import java.util.Collection;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** An admin's changes to players, and the few that a referee may make. None of them touches an event. */
@Component
public final class Roster {
    private final JdbcClient jdbc;
    private final TransactionTemplate transaction;
    private final Players players;
    private final Tokens tokens;
    private final Accounts accounts;
    private final Invitations invitations;
    private final RosterMemory memory;
    private final SharedGames sharedGames;
    private final Rivals rivals;
    private final MergeLock mergeLock;
    private final FormerNames formerNames;
    private final Mendable mendable;

    Roster(
            JdbcClient jdbc,
            TransactionTemplate transaction,
            Players players,
            Tokens tokens,
            Accounts accounts,
            Invitations invitations,
            RosterMemory memory,
            SharedGames sharedGames,
            Rivals rivals,
            MergeLock mergeLock,
            FormerNames formerNames,
            Mendable mendable) {
        this.mendable = mendable;
        this.formerNames = formerNames;
        this.mergeLock = mergeLock;
        this.sharedGames = sharedGames;
        this.rivals = rivals;
        this.memory = memory;
        this.accounts = accounts;
        this.invitations = invitations;
        this.jdbc = jdbc;
        this.transaction = transaction;
        this.players = players;
        this.tokens = tokens;
    }

    Player add(Name name, Role role) {
        return Objects.requireNonNull(transaction.execute(status -> {
            formerNames.release(name);
            return players.add(name, role).orElseThrow(() -> taken(name));
        }));
    }

    Player update(String id, @Nullable Name name, @Nullable Role role, Caller by) {
        mendable.requireNeverWrote(current(id), by);
        return change(id, player -> {
            mendable.requireMayMend(by, player);
            if (by.role() != Role.ADMIN && role != null && role != player.role()) {
                throw Refusal.Code.FORBIDDEN
                        .because("only an admin changes a role", "역할은 관리자만 바꿀 수 있습니다")
                        .about("role");
            }
            if (by.role() != Role.ADMIN && name != null && formerNames.isErased(name)) {
                throw Refusal.Code.FORBIDDEN
                        .because("only an admin can give this name", "이 이름은 관리자만 쓸 수 있습니다")
                        .about("name");
            }
            if (role != null) {
                jdbc.sql("update players set role = ? where id = ?")
                        .params(role.id(), player.id())
                        .update();
            }
            if (name != null) {
                rename(player, name);
            }
            return players.get(id);
        });
    }

    /**
     * The mistyped player's sign-ins end, since they must not become the other's.
     *
     * @param alongside is stored in the same transaction
     */
    public Player merge(String id, String into, Caller by, Runnable alongside) {
        mendable.requireNeverWrote(current(id), by);
        return change(id, player -> {
            mendable.requireMayMend(by, player);
            mergeLock.take();
            Player target = current(into);
            if (by.role() != Role.ADMIN && target.role() != Role.PLAYER) {
                throw Refusal.Code.FORBIDDEN
                        .because(
                                "only an admin can merge a player into a referee or an admin",
                                "심판이나 관리자에게 합치는 것은 관리자만 할 수 있습니다")
                        .about("into");
            }
            if (target.equals(player)) {
                throw Refusal.badRequest("a player cannot be merged into themselves", "자기 자신과 합칠 수는 없습니다")
                        .about("into");
            }
            sharedGames.anyOf(player, target).ifPresent(game -> {
                throw Refusal.Code.CONFLICT
                        .because(
                                "{0} and {1} both sit in game {2}, so they are not one person",
                                "{0} 선수와 {1} 선수가 게임 {2}에 함께 있어 합칠 수 없습니다",
                                Phrase.quote(player.name()),
                                Phrase.quote(target.name()),
                                game)
                        .about("into");
            });
            rivals.requireMayBeOne(player, target);
            signOut(player);
            jdbc.sql("update players set counts_as = ?, role = 'player' where counts_as = ?")
                    .params(target.id(), player.id())
                    .update();
            alongside.run();
            return target;
        });
    }

    /** Also every misspelling that was merged into the player. */
    void erase(String id) {
        change(id, player -> {
            signOut(player);
            formerNames.keep(player);
            jdbc.sql("delete from player_names where player = any(" + Merges.idsOf("?") + ")")
                    .param(player.id())
                    .update();
            return jdbc.sql("update players set name = null, role = 'player' where counts_as = ?")
                    .param(player.id())
                    .update();
        });
    }

    String issueToken(String id) {
        return change(id, player -> tokens.issue(player.id()));
    }

    void revokeTokens(String id) {
        change(id, player -> {
            jdbc.sql(
                            "update players p set had_sign_in = true where id = ? and exists (select from tokens where player = p.id)")
                    .param(player.id())
                    .update();
            return tokens.revoke(player.id());
        });
    }

    /** A link's secret with which the player sets a password. It replaces any earlier one. */
    public String invite(String id) {
        return change(id, player -> invitations.invite(player.id(), false));
    }

    /** New invitations for those of these who are newcomers. Asked in turn with any promotion or new password. */
    public void inviteNewcomers(Collection<UUID> ids) {
        transaction.executeWithoutResult(status -> {
            takeTurn();
            invitations.newcomersAmong(ids).forEach(player -> invitations.invite(player, false));
        });
    }

    /** Uses the invitation up, and gives a session. The name is taken only from the first admin's. */
    public String accept(String invitation, String name, String password) {
        Invitations.Invitation invited = invitations.invitation(invitation);
        String hash = accounts.hash(password);
        return change(invited.player().id().toString(), player -> {
            if (invited.firstRun()) {
                rename(player, Name.fresh(name));
            }
            invitations.useUp(invitation);
            return accounts.setPassword(player.id(), hash);
        });
    }

    private void signOut(Player player) {
        accounts.close(player.id());
        tokens.revoke(player.id());
    }

    private void rename(Player player, Name name) {
        formerNames.keep(player);
        formerNames.release(name);
        jdbc.sql("delete from player_names where player = :id or (key = name_key(:exact, :key) and player = any("
                        + Merges.idsOf(":id") + "))")
                .param("id", player.id())
                .param("exact", name.exactKey())
                .param("key", name.key())
                .update();
        if (jdbc.sql("insert into player_names values (name_key(?, ?), ?) on conflict do nothing")
                        .params(name.exactKey(), name.key(), player.id())
                        .update()
                == 0) {
            throw taken(name);
        }
        jdbc.sql("update players set name = ? where id = ?")
                .params(name.shown(), player.id())
                .update();
    }

    /** One change at a time, so that two admins cannot each remove the other. */
    private <T> T change(String id, Function<Player, T> change) {
        return memory.changing(() -> Objects.requireNonNull(transaction.execute(status -> {
            takeTurn();
            T result = change.apply(current(id));
            if (!jdbc.sql("select exists (select from players where role = 'admin')")
                    .query(Boolean.class)
                    .single()) {
                throw Refusal.Code.CONFLICT.because(
                        "this is the last admin; make another first", "마지막 관리자입니다. 먼저 다른 관리자를 만드세요");
            }
            return result;
        })));
    }

    private void takeTurn() {
        jdbc.sql("select pg_advisory_xact_lock" + AdvisoryLock.ROSTER.key())
                .query()
                .singleRow();
    }

    /** A merged id leads to its heir when reading. A change meant for a typo must not fall on the heir. */
    private Player current(String id) {
        Player player = players.get(id);
        if (!player.id().equals(UUID.fromString(id))) {
            throw Refusal.Code.CONFLICT.because(
                    "this player was merged into {0}", "이 선수는 {0} 선수로 합쳐졌습니다", Phrase.quote(player.name()));
        }
        if (jdbc.sql("select name is null from players where id = ?")
                .param(player.id())
                .query(Boolean.class)
                .single()) {
            throw Refusal.Code.NOT_FOUND.because("this player has been erased", "삭제된 선수입니다");
        }
        return player;
    }

    private static Refusal taken(Name name) {
        return Refusal.Code.CONFLICT
                .because("the name {0} is taken", "{0}은(는) 이미 있는 이름입니다", Phrase.quote(name.shown()))
                .about("name");
    }
}
