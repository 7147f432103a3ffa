package dev.scorebook.files.imports.layout;

import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Options;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Rules;
import dev.scorebook.rules.Scoresheet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What is said of a file beside the file itself.
 *
 * @param player for rows that name none
 * @param date for rows that have none
 * @param column entries like {@code player=Bowler}
 * @param option entries like {@code start=301}, for games whose rows do not say otherwise
 * @param strikes the way to read lists that read two ways
 * @param encoding of a text file that is not UTF-8
 * @param alike what to do with new rows that may be stored games; null to ask
 * @param form whether advice is for someone at the page's form, who has no flags to give
 */
public record ImportOptions(
        @Nullable String kind,
        @Nullable String player,
        @Nullable String date,
        @Nullable String dateOrder,
        @Nullable String strikes,
        @Nullable String sheet,
        boolean allSheets,
        @Nullable String encoding,
        List<String> column,
        List<String> option,
        boolean dryRun,
        boolean skipInvalid,
        boolean asNew,
        @Nullable Answer alike,
        @Nullable UUID group,
        boolean form) {

    public enum Answer {
        SKIP,
        STORE;

        public static @Nullable Answer of(@Nullable String said) {
            return said == null
                    ? null
                    : valueOf(Options.oneOf("alike", said, List.of("skip", "store"))
                            .toUpperCase(Locale.ROOT));
        }
    }

    public Rules rules() {
        if (kind == null) {
            throw Refusal.badRequest(
                    "say which kind of game the file holds, as in kind=bowling", "kind=bowling처럼 파일에 든 게임의 종목을 지정하세요");
        }
        return Kinds.named(kind);
    }

    Map<String, String> gameOptions() {
        Map<String, String> options = new HashMap<>();
        for (String entry : option) {
            String[] parts = entry.split("=", 2);
            if (parts.length < 2) {
                throw Refusal.badRequest(
                        "an option is written KEY=VALUE, as in start=301, not {0}",
                        "옵션은 start=301처럼 KEY=VALUE로 적습니다. 받은 값: {0}", Phrase.quote(entry));
            }
            options.put(parts[0], parts[1]);
        }
        return options;
    }

    /** Whether a total alone makes a game of this kind. */
    boolean takesTotals() {
        try {
            return !scoresheet().totalOnly(0).isEmpty();
        } catch (Refusal needsMoves) {
            return false;
        }
    }

    public Scoresheet scoresheet() {
        return rules().scoresheet()
                .orElseThrow(() -> Refusal.badRequest(
                        "games of {0} are played here, and cannot be imported", "{0} 게임은 직접 해야 하며 가져올 수 없습니다", kind));
    }
}
