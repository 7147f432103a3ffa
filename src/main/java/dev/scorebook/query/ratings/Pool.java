package dev.scorebook.query.ratings;

import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Rules;
import dev.scorebook.store.Sql;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The games that are rated together: those of a kind, or a group's alone.
 *
 * @param id the group's, or {@link #ALL}
 */
public record Pool(UUID id, String kind) {
    static final UUID ALL = new UUID(0, 0);

    /** A join that brings in, as {@code latest}, the last rating of the player {@code who} of those that meet a condition. */
    public Sql latest(Sql condition) {
        return Sql.of(
                "lateral (select * from {schema}.ratings where player = who and ? order by played_at desc, started desc limit 1) latest",
                rows().and("?", condition));
    }

    /** A condition for its rows. */
    public Sql rows() {
        return Sql.of("pool = ? and kind = ?", id, kind);
    }

    public static boolean isRated(Rules rules) {
        return rules.mostSeats() > 1;
    }

    public static Pool of(Rules rules, @Nullable UUID group) {
        if (!isRated(rules)) {
            throw Refusal.badRequest(
                            "{0} is played alone, and has no ratings", "{0} 게임은 혼자 하므로 레이팅이 없습니다", rules.kind())
                    .about("kind");
        }
        return new Pool(Objects.requireNonNullElse(group, ALL), rules.kind());
    }
}
