package dev.scorebook.store;

import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Rules;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Keeps a build away from a store whose games it could not all score. */
public final class KnownRules {
    private KnownRules() {}

    /** Whether {@link #agree} would note anything. */
    static boolean areBehind(JdbcClient jdbc) {
        Map<String, Integer> known = new HashMap<>();
        jdbc.sql("select kind, rules from kinds").query(row -> {
            known.put(row.getString(1), row.getInt(2));
        });
        return Kinds.all().stream().anyMatch(rules -> known.getOrDefault(rules.kind(), 0) < rules.version());
    }

    /** Refuses a store that knows newer rules, and otherwise notes this build's. */
    public static void agree(JdbcClient jdbc) {
        Map<String, Integer> own = Kinds.all().stream().collect(Collectors.toMap(Rules::kind, Rules::version));
        jdbc.sql("select kind, rules from kinds").query(row -> {
            if (row.getInt(2) > own.getOrDefault(row.getString(1), 0)) {
                throw Refusal.Code.CONFLICT.because(
                        "this store was written by a newer Scorebook (rules {1} of {0}); upgrade to open it",
                        "이 저장소는 더 새로운 Scorebook({0} 규칙 {1})이 만들었습니다. 업그레이드한 뒤에 여세요",
                        Phrase.quote(row.getString(1)),
                        row.getInt(2));
            }
        });
        own.forEach((kind, rules) -> jdbc.sql(
                        "insert into kinds values (?, ?) on conflict (kind) do update set rules = excluded.rules where kinds.rules < excluded.rules")
                .params(kind, rules)
                .update());
    }
}
