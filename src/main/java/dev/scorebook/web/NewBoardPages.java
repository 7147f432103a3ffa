package dev.scorebook.web;

import dev.scorebook.api.Access;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.query.boards.Leaderboards;
import dev.scorebook.query.boards.NewBoard;
import dev.scorebook.query.formulas.Formula;
import dev.scorebook.query.formulas.Mistake;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** Making a board from a formula. The address holds the draft, and each change draws its preview again. */
@Controller
public final class NewBoardPages {
    private static final int PREVIEWED = 10;
    private static final String RECENT_GAMES = "12";

    /** The form's fields, as typed. */
    public record Draft(String title, String formula, String where, String last, String minGames, String order) {
        private static Draft of(Map<String, String> asked) {
            UnaryOperator<String> field = name -> asked.getOrDefault(name, "");
            return new Draft(
                    field.apply("title"),
                    field.apply("formula"),
                    field.apply("where"),
                    field.apply("last"),
                    field.apply("minGames"),
                    field.apply("order"));
        }

        public String address(Rules rules) {
            return "/new/board?kind=" + rules.kind() + "&title=" + Visit.encoded(title) + "&formula="
                    + Visit.encoded(formula) + "&last=" + last + "&minGames=" + minGames + "&order=" + order;
        }

        private NewBoard board(Rules rules) {
            return new NewBoard(
                    "draft",
                    title,
                    rules.kind(),
                    null,
                    formula,
                    where,
                    number(last),
                    order.equals("asc") ? order : "desc",
                    number(minGames));
        }

        private static @Nullable Integer number(String typed) {
            return typed.matches("-?\\d{1,9}") ? Integer.valueOf(typed) : null;
        }
    }

    /**
     * @param problem with any other field
     * @param rows null while there is a mistake or a problem
     */
    public record Making(
            Rules rules,
            List<Draft> examples,
            Draft draft,
            @Nullable Mistake inFormula,
            @Nullable Mistake inWhere,
            @Nullable Phrase problem,
            @Nullable Page<Leaderboards.Row> rows) {}

    private final Leaderboards leaderboards;
    private final KindPages kinds;

    NewBoardPages(Leaderboards leaderboards, KindPages kinds) {
        this.leaderboards = leaderboards;
        this.kinds = kinds;
    }

    @GetMapping("/new/board")
    @Access(Access.Who.REFEREE)
    ResponseEntity<String> newBoard(Visit visit, @RequestParam Map<String, String> asked) {
        Rules rules = Kinds.named(
                asked.getOrDefault("kind", kinds.offered(visit).get(0).kind()));
        List<Draft> examples = examples(rules, visit);
        Draft draft = asked.containsKey("formula") ? Draft.of(asked) : examples.get(0);
        Mistake inFormula =
                Formula.mistakeIn(Formula.Use.VALUE, rules, draft.formula()).orElse(null);
        Mistake inWhere = draft.where().isBlank()
                ? null
                : Formula.mistakeIn(Formula.Use.CONDITION, rules, draft.where()).orElse(null);
        Phrase problem = null;
        Page<Leaderboards.Row> rows = null;
        if (inFormula == null && inWhere == null) {
            try {
                rows = leaderboards.rank(
                        draft.board(rules).entry(),
                        Leaderboards.Scope.ALL,
                        Map.of(),
                        null,
                        new Paging(PREVIEWED, null),
                        Freshness.recent());
            } catch (Refusal refusal) {
                problem = refusal.detail();
            }
        }
        return Html.page("board/new", visit, new Making(rules, examples, draft, inFormula, inWhere, problem, rows));
    }

    private static List<Draft> examples(Rules rules, Visit visit) {
        List<Draft> examples = new ArrayList<>();
        rules.examples()
                .forEach(own -> examples.add(new Draft(visit.t(own.title()), own.formula(), "", "", "1", "desc")));
        if (rules.scoresAddUp()) {
            examples.add(new Draft(
                    visit.t("Most consistent", "가장 꾸준한 선수"), "max(score) - min(score)", "", RECENT_GAMES, "6", "asc"));
            examples.add(new Draft(
                    visit.t("Best of the last 12", "최근 12게임 최고 점수"), "max(score)", "", RECENT_GAMES, "1", "desc"));
        }
        examples.add(new Draft(visit.t("In form", "요즘 잘하는 선수"), rules.form().name(), "", RECENT_GAMES, "3", "desc"));
        examples.add(new Draft(visit.t("Most games", "최다 출전"), "count()", "", "", "1", "desc"));
        return examples;
    }
}
