package dev.scorebook.query.boards;

import dev.scorebook.api.BadJson;
import dev.scorebook.api.Body;
import dev.scorebook.query.formulas.Formula;
import dev.scorebook.query.results.Latest;
import dev.scorebook.rules.Board;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Options;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Rules;
import dev.scorebook.rules.Stat;
import dev.scorebook.rules.Text;
import dev.scorebook.store.Digests;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A club's own board, as it is asked for and as it is stored.
 *
 * @param id made from the title if it is left out
 * @param formula in place of {@code stat}
 * @param where a condition on games
 * @param last each player's latest games among those that {@code where} leaves
 */
@Body
public record NewBoard(
        @Nullable String id,
        @Nullable String title,
        @Body.Required @Nullable String kind,
        @Nullable String stat,
        @Nullable String formula,
        @Nullable String where,
        @Nullable Integer last,
        @Nullable String order,
        @Nullable Integer minGames) {
    private static final int LONGEST_TITLE = 80;
    private static final int LONGEST_STEM = 50;
    private static final Stat FORMULA = Stat.sum("formula", Phrase.of("Formula", "수식"), Stat.SCORE);

    /** The board that it describes, or a refusal. */
    public Boards.Entry entry() {
        Rules rules = Kinds.named(BadJson.required("kind", kind));
        String shown = shownTitle();
        String name = id == null && shown != null ? idFor(rules, shown) : BadJson.required("id", id);
        if (!name.matches("[a-z0-9][a-z0-9_-]{0,59}")) {
            throw Refusal.badRequest("id must be up to 60 of a-z, 0-9, - and _", "id는 a-z, 0-9, -, _로 60자까지여야 합니다")
                    .about("id");
        }
        Stat ranked = statOf(rules);
        return new Boards.Entry(
                rules,
                new Board(
                        name,
                        shown != null
                                ? Phrase.plain(shown)
                                : Phrase.of("{0}: {1} ({2})", "{0} {1} ({2})", rules.title(), ranked.title(), name),
                        ranked,
                        Boards.minGames(minGames, 1),
                        Map.of(),
                        Options.oneOf("order", Objects.requireNonNullElse(order, "desc"), List.of("desc", "asc"))
                                .equals("desc"),
                        Board.Scores.GAMES),
                false,
                new Recipe(
                        formula == null ? null : Formula.read(Formula.Use.VALUE, rules, formula),
                        where == null || where.isBlank() ? null : Formula.read(Formula.Use.CONDITION, rules, where),
                        Latest.of(last)));
    }

    @Nullable
    String shownTitle() {
        return title == null || Text.trim(Text.visible(title)).isEmpty()
                ? null
                : Refusal.reading("title", () -> Text.line(Phrase.of("a title", "제목"), title, LONGEST_TITLE));
    }

    private Stat statOf(Rules rules) {
        if ((stat == null) == (formula == null)) {
            throw Refusal.badRequest("a board needs either stat or formula", "순위표에는 stat과 formula 중 하나만 지정해야 합니다")
                    .about("stat");
        }
        List<String> names = rules.stats().stream().map(Stat::name).toList();
        return stat == null ? FORMULA : rules.stats().get(names.indexOf(Options.oneOf("stat", stat, names)));
    }

    /** A digest tells apart the titles that an address cannot spell. */
    private static String idFor(Rules rules, String title) {
        String whole = (rules.kind() + " " + title).toLowerCase(Locale.ROOT);
        String stem = whole.replaceAll("[^a-z0-9]+", " ").strip().replace(' ', '-');
        return whole.matches("[a-z0-9 ]+") && stem.length() <= LONGEST_STEM
                ? stem
                : stem.substring(0, Math.min(stem.length(), LONGEST_STEM)) + "-"
                        + Digests.hex(title).substring(0, 6);
    }
}
