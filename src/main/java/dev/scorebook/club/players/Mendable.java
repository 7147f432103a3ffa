package dev.scorebook.club.players;

import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.Database;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Whose name a caller may mend, by a rename or a merge. */
@Component
public record Mendable(JdbcClient jdbc, Database database) {
    /** Those of these whom the caller may rename, or merge into another. A referee's are names on a sheet, and nobody's account. */
    public Set<UUID> among(Collection<UUID> ids, Caller by) {
        if (by.role() != Role.REFEREE) {
            return by.role() == Role.ADMIN ? Set.copyOf(ids) : Set.of();
        }
        return jdbc.sql("""
                select id from players p where id = any(?) and role = 'player' and not had_sign_in
                and not exists (select from passwords where player = p.id) and not exists (select from tokens where player = p.id)""")
                .param(ids.toArray(UUID[]::new))
                .query((row, number) -> row.getObject(1, UUID.class))
                .set();
    }

    void requireMayMend(Caller by, Player player) {
        if (among(List.of(player.id()), by).isEmpty()) {
            throw anAccount(player);
        }
    }

    /** Releases up to 0.2.0 kept no mark of a revoked token but the events written with it. That search is slow, so no lock is held. */
    void requireNeverWrote(Player player, Caller by) {
        if (by.role() != Role.ADMIN
                && database.patiently(patient -> patient.sql("select exists (select from events where by = ?)")
                        .param(player.id())
                        .query(Boolean.class)
                        .single())) {
            throw anAccount(player);
        }
    }

    private static Refusal anAccount(Player player) {
        return Refusal.Code.FORBIDDEN.because(
                "only an admin can rename or merge {0}, who has a role or has had a password or a token",
                "{0} 선수는 역할이 있거나 로그인 정보가 있었던 계정이라, 관리자만 이름을 바꾸거나 합칠 수 있습니다", Phrase.quote(player.name()));
    }
}
