package dev.scorebook.query.results;

import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Wording;
import dev.scorebook.store.Sql;
import org.jspecify.annotations.Nullable;

/** The filter {@code last}: each player's latest games, among those that the other filters leave. */
public record Latest(int games) {
    private static final String OF_EACH = """
            (select r.*, row_number() over (partition by ? order by r.played_at desc, r.started desc) as recency from ?) r
            where r.recency <= ?""";

    public Latest {
        if (games < 1) {
            throw refusal(String.valueOf(games));
        }
    }

    /** Null for all games. */
    public static @Nullable Latest of(@Nullable Integer games) {
        return games == null ? null : new Latest(games);
    }

    /** From an address's query, where it may be empty. */
    public static @Nullable Latest read(@Nullable String text) {
        if (text == null || text.isEmpty()) {
            return null;
        }
        if (!text.matches("\\d{1,9}")) {
            throw refusal(text);
        }
        return new Latest(Integer.parseInt(text));
    }

    /**
     * What follows a query's {@code from}, as the rows given are. They gain {@code recency}, 1 for the latest.
     *
     * @param player whom a row counts for
     */
    public Sql ofEach(Sql player, Sql rows) {
        return Sql.of(OF_EACH, player, rows, games);
    }

    /** The same for rows that are all one player's, which an index has in order. */
    Sql ofOne(Sql rows) {
        return Sql.of("(select * from ? order by r.played_at desc, r.started desc limit ?) r where true", rows, games);
    }

    private static Refusal refusal(String given) {
        return Refusal.badRequest(
                        "{0} must be a number of games, 1 or more, not {1}",
                        "{0}은(는) 1 이상의 게임 수여야 합니다. 받은 값: {1}", Wording.field("last"), Phrase.quote(given))
                .about("last");
    }
}
