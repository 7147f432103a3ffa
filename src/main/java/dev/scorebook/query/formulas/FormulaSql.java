package dev.scorebook.query.formulas;

import dev.scorebook.query.results.StatSql;
import dev.scorebook.rules.Field;
import dev.scorebook.rules.Rules;
import dev.scorebook.rules.Stat;
import dev.scorebook.store.Sql;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.expression.spel.SpelNode;
import org.springframework.expression.spel.ast.MethodReference;
import org.springframework.expression.spel.ast.OpDec;
import org.springframework.expression.spel.ast.OpInc;
import org.springframework.expression.spel.ast.Operator;
import org.springframework.expression.spel.ast.OperatorNot;
import org.springframework.expression.spel.ast.PropertyOrFieldReference;

/** Turns a formula's tree into SQL. A word only ever picks one of the pieces here. */
final class FormulaSql {
    private static final Map<String, String> ARITHMETIC =
            Map.of("+", "(? + ?)", "-", "(? - ?)", "*", "(? * ?)", "/", "(? / nullif(?, 0))");
    private static final Map<String, String> SIGNED = Map.of("+", "?", "-", "(- ?)");
    private static final Map<String, String> FUNCTIONS =
            Map.of("sum", "sum(?)", "avg", "avg(?)", "max", "max(?)", "min", "min(?)");
    private static final String COUNT = "count";

    /** A condition is 1 or 0, so that any null in it passes the game over. SQL's own {@code true or null} is true. */
    private static final Map<String, String> COMPARISONS = Map.of(
            "<", "(? < ?)::integer",
            "<=", "(? <= ?)::integer",
            "==", "(? = ?)::integer",
            "!=", "(? <> ?)::integer",
            ">=", "(? >= ?)::integer",
            ">", "(? > ?)::integer");

    private static final Map<String, String> CONNECTIVES = Map.of("and", "(? & ?)", "or", "(? | ?)");
    private static final String NOT = "(1 - ?)";

    /** What names stand for. */
    private enum Over {
        ALL_GAMES,
        ONE_GAME
    }

    private final Map<String, Stat> stats;
    private final Map<String, Field> fields;
    private final Syntax syntax;

    /** Spring reads {@code not a > b} as {@code (not a) > b}, and people as {@code not (a > b)}. These are moved out. */
    private final Set<SpelNode> movedOut = new HashSet<>();

    /** Whether the value can have a fraction. One that cannot is shown without decimals. */
    private boolean fractional;

    private FormulaSql(Rules rules, String text) {
        stats = rules.stats().stream().collect(Collectors.toMap(Stat::name, stat -> stat));
        fields = Field.allOf(rules).stream().collect(Collectors.toMap(Field::id, field -> field));
        syntax = new Syntax(
                text,
                Stream.of(stats.keySet(), fields.keySet(), FUNCTIONS.keySet(), Set.of(COUNT))
                        .flatMap(Set::stream)
                        .collect(Collectors.toSet()));
    }

    static Sql of(Formula.Use use, Rules rules, String text) {
        FormulaSql formula = new FormulaSql(rules, text);
        SpelNode tree = formula.syntax.tree();
        if (use == Formula.Use.CONDITION) {
            return Sql.of("? = 1", formula.condition(tree));
        }
        Sql value = formula.number(tree, Over.ALL_GAMES);
        return formula.fractional ? Sql.of("round(?, 6)", value) : value;
    }

    private Sql number(SpelNode node, Over over) {
        if (movedOut.contains(node)) {
            return number(node.getChild(0), over);
        }
        if (node instanceof PropertyOrFieldReference) {
            return Sql.of("(?)::numeric", leaf(node, over));
        }
        if (node instanceof MethodReference) {
            return Sql.of("(?)::numeric", function(node, over));
        }
        if (node instanceof OpInc || node instanceof OpDec) {
            throw syntax.mistake(node, "is there twice", "두 번 쓰였습니다");
        }
        String sign = syntax.wordOf(node);
        String piece = (node.getChildCount() == 1 ? SIGNED : ARITHMETIC).get(sign);
        if (piece == null) {
            throw syntax.mistake(
                    node,
                    "makes a condition where a number is needed; count(…) counts the games that meet one",
                    "숫자가 올 자리에 조건이 있습니다. 조건에 맞는 게임 수는 count(…)로 셉니다");
        }
        fractional |= sign.equals("/");
        Sql first = number(node.getChild(0), over);
        return node.getChildCount() == 1 ? Sql.of(piece, first) : Sql.of(piece, first, number(node.getChild(1), over));
    }

    private Sql leaf(SpelNode node, Over over) {
        String word = syntax.wordOf(node);
        if (Syntax.NUMBER.matcher(word).matches()) {
            fractional |= word.contains(".");
            return Sql.of("?", new BigDecimal(word));
        }
        Stat stat = stats.get(word);
        Field field = fields.get(word);
        if (over == Over.ALL_GAMES && stat != null) {
            fractional |= StatSql.isRatio(stat);
            return StatSql.of(stat);
        }
        if (over == Over.ONE_GAME && field != null) {
            return StatSql.of(field);
        }
        if (field != null) {
            throw syntax.mistake(
                    node,
                    "is one game's number; write sum({0}), avg({0}) or max({0})",
                    "한 게임의 값입니다. sum({0}), avg({0}), max({0})처럼 쓰세요");
        }
        throw stat != null
                ? syntax.mistake(
                        node,
                        "is a stat of many games, and one game's number is needed here",
                        "여러 게임의 통계입니다. 여기에는 한 게임의 값을 쓰세요")
                : syntax.mistake(node, "does not fit here; something is missing", "앞뒤에 빠진 것이 있습니다");
    }

    private Sql function(SpelNode node, Over over) {
        String name = syntax.wordOf(node);
        String piece = FUNCTIONS.get(name);
        if (piece == null && !name.equals(COUNT)) {
            throw syntax.mistake(
                    node,
                    "is not a function; there are sum, avg, max, min and count",
                    "함수가 아닙니다. 함수는 sum, avg, max, min, count입니다");
        }
        if (over == Over.ONE_GAME) {
            throw syntax.mistake(
                    node,
                    "goes over many games, and one game's number is needed here",
                    "여러 게임을 모으는 함수입니다. 여기에는 한 게임의 값을 쓰세요");
        }
        if (piece == null) {
            return node.getChildCount() == 0
                    ? Sql.of("count(*)")
                    : Sql.of("count(*) filter (where ? = 1)", condition(node.getChild(0)));
        }
        if (node.getChildCount() == 0) {
            throw syntax.mistake(node, "needs a number in its brackets, as in {0}(score)", "{0}(score)처럼 괄호 안에 값을 쓰세요");
        }
        fractional |= name.equals("avg");
        return Sql.of(piece, number(node.getChild(0), Over.ONE_GAME));
    }

    private Sql condition(SpelNode node) {
        if (node instanceof OperatorNot) {
            return Sql.of(NOT, condition(node.getChild(0)));
        }
        String sign = node instanceof Operator ? syntax.wordOf(node) : "";
        String connective = CONNECTIVES.get(sign);
        if (connective != null) {
            return Sql.of(connective, condition(node.getChild(0)), condition(node.getChild(1)));
        }
        String piece = COMPARISONS.get(sign);
        if (piece == null) {
            throw syntax.mistake(
                    node,
                    "gives a number where a condition is needed, such as score >= 200",
                    "score >= 200 같은 조건이 올 자리입니다");
        }
        for (SpelNode left = node.getChild(0);
                left instanceof OperatorNot || (left instanceof Operator && left.getChildCount() == 2);
                left = left.getChild(0)) {
            if (left instanceof OperatorNot) {
                movedOut.add(left);
                piece = NOT.replace("?", piece);
            }
        }
        return Sql.of(piece, number(node.getChild(0), Over.ONE_GAME), number(node.getChild(1), Over.ONE_GAME));
    }
}
