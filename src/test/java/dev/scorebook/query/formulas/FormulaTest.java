package dev.scorebook.query.formulas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.scorebook.Club;
import dev.scorebook.query.boards.NewBoard;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Rules;
import dev.scorebook.rules.Stat;
import dev.scorebook.store.Json;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormulaTest {
    private static final Rules BOWLING = Kinds.named("bowling");

    /** @param strikes null for a bare total */
    private record Game(int score, @Nullable Integer strikes) {}

    /** A formula's text, and beside it what it means in plain Java. Empty stands for null. */
    private record Term<T, V>(String text, Function<T, Optional<V>> value) {}

    private final Random random = new Random(32);

    @Test
    void aRandomFormulaGivesTheSameValuesInSqlAsInPlainJava() {
        Club club = Club.shared();
        Map<String, List<Game>> careers = new HashMap<>();
        for (int player = 0; player < 4; player++) {
            String name = Club.unique("Bowler");
            for (int day = 1; day <= 2 + player; day++) {
                int strikes = random.nextInt(10);
                boolean bare = player == 0 || random.nextInt(4) == 0;
                String notation =
                        bare ? "total:" + random.nextInt(301) : "X ".repeat(strikes) + "7- ".repeat(10 - strikes);
                int score = club.play("bowling", notation, "1917-01-0" + day, name)
                        .seats()
                        .get(0)
                        .score();
                careers.computeIfAbsent(name, first -> new ArrayList<>())
                        .add(new Game(score, bare ? null : Integer.valueOf(strikes)));
            }
        }
        int compared = 0;
        for (int round = 0; round < 120; round++) {
            Term<List<Game>, BigDecimal> formula = arithmetic(2, this::overGames);
            Term<Game, Boolean> where = round % 3 == 0 ? condition(1) : new Term<>("", game -> Optional.of(true));
            int last = 2 + random.nextInt(5);
            NewBoard board = new NewBoard("random", null, "bowling", null, formula.text(), where.text(), last, null, 2);
            Map<String, BigDecimal> found = new HashMap<>();
            club.post("/leaderboards?dryRun=true&period=1917-01", Json.write(board))
                    .ok()
                    .get("items")
                    .forEach(row -> found.put(
                            row.at("/player/name").asText(), row.get("value").decimalValue()));
            for (Map.Entry<String, List<Game>> career : careers.entrySet()) {
                List<Game> left = career.getValue().stream()
                        .filter(game -> where.value().apply(game).orElse(false))
                        .toList();
                Optional<BigDecimal> wanted = left.size() < 2
                        ? Optional.empty()
                        : formula.value().apply(left.subList(Math.max(0, left.size() - last), left.size()));
                assertThat(found.containsKey(career.getKey())).as("%s", board).isEqualTo(wanted.isPresent());
                if (wanted.isPresent()) {
                    assertThat(found.get(career.getKey()))
                            .as("%s", board)
                            .isCloseTo(wanted.get(), within(new BigDecimal("0.0001")));
                    compared++;
                }
            }
        }
        assertThat(compared).isGreaterThan(200);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            best - average + luck       | "luck" at character 18 is not a name
            Best                        | try best
            strikes + 1                 | "strikes" at character 1 is one game's number
            sum(strikeRate)             | "strikeRate" at character 5 is a stat
            sum(max(score))             | "max" at character 5 goes over many games
            count(score = 200)          | "=" at character 13 must be written ==
            count(score)                | "score" at character 7 gives a number
            best > 200                  | ">" at character 6 makes a condition
            best(score)                 | "best" at character 1 is not a function
            (best                       | at character 6, a number, a name or a closing bracket is missing
            best best                   | "best" at character 6 does not fit
            T(java.lang.System).exit(0) | "T" at character 1
            best'; drop table boards    | "'" at character 5
            1234567890123456            | up to 15 digits
            """)
    void aMistakeIsNamedWithItsPlace(String formula, String said) {
        assertThat(Formula.mistakeIn(Formula.Use.VALUE, BOWLING, formula)
                        .orElseThrow()
                        .detail()
                        .en())
                .contains(said);
    }

    @Test
    void anyRunOfWordsIsEitherRefusedInPlaceOrIsSqlWithNoneOfItsText() {
        List<String> words = List.of(
                "best", "score", "sum(", "count(", "(", ")", ")", "+", "-", "*", "/", "<", "==", " and ", " or ",
                "not ", " ", "777", "\n");
        for (int round = 0; round < 20_000; round++) {
            String text = random.ints(random.nextInt(7), 0, words.size())
                    .mapToObj(words::get)
                    .collect(Collectors.joining());
            for (Formula.Use use : Formula.Use.values()) {
                Formula.mistakeIn(use, BOWLING, text)
                        .ifPresentOrElse(
                                mistake -> assertThat(mistake.before() + mistake.word() + mistake.after())
                                        .isEqualTo(text),
                                () -> assertThat(Formula.read(use, BOWLING, text)
                                                .sql()
                                                .text())
                                        .doesNotContain("777"));
            }
        }
        assertThat(Formula.mistakeIn(Formula.Use.VALUE, BOWLING, "(".repeat(500)))
                .isPresent();
        assertThat(Formula.mistakeIn(Formula.Use.VALUE, BOWLING, "(".repeat(249) + "1" + ")".repeat(249)))
                .isEmpty();
        assertThat(Formula.mistakeIn(Formula.Use.VALUE, BOWLING, "(".repeat(1_000_000))
                        .orElseThrow()
                        .detail()
                        .en())
                .contains("500 characters");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'id': 'neither'                                   | either stat or formula
            'id': 'both', 'stat': 'best', 'formula': 'best'   | either stat or formula
            'stat': 'best'                                    | id
            """)
    void aBoardNeedsAnIdOrATitleAndAStatOrAFormula(String fields, String said) {
        assertThat(Club.shared()
                        .post("/leaderboards", "{'kind': 'bowling', " + fields + "}")
                        .problem())
                .startsWith("400")
                .contains(said);
    }

    @Test
    void everyKindsExamplesAreFormulasAndItsFeatsAreOfItsStats() {
        for (Rules rules : Kinds.all()) {
            assertThat(rules.examples())
                    .allSatisfy(one -> assertThat(Formula.mistakeIn(Formula.Use.VALUE, rules, one.formula()))
                            .isEmpty());
            assertThat(rules.feats())
                    .allSatisfy(feat ->
                            assertThat(rules.stats()).extracting(Stat::name).contains(feat.stat()));
        }
    }

    private <T> Term<T, BigDecimal> arithmetic(int depth, Supplier<Term<T, BigDecimal>> leaf) {
        if (depth == 0 || random.nextInt(4) == 0) {
            BigDecimal number = BigDecimal.valueOf(random.nextInt(40), random.nextInt(2));
            return random.nextInt(4) == 0 ? new Term<>(number.toPlainString(), any -> Optional.of(number)) : leaf.get();
        }
        Term<T, BigDecimal> left = arithmetic(depth - 1, leaf);
        Term<T, BigDecimal> right = arithmetic(depth - 1, leaf);
        return switch (random.nextInt(5)) {
            case 0 -> joined(left, "+", right, BigDecimal::add);
            case 1 -> joined(left, "-", right, BigDecimal::subtract);
            case 2 -> joined(left, "*", right, BigDecimal::multiply);
            case 3 ->
                new Term<>("(-" + left.text() + ")", left.value().andThen(value -> value.map(BigDecimal::negate)));
            default ->
                joined(
                        left,
                        "/",
                        new Term<>(right.text(), right.value().andThen(value -> value.filter(by -> by.signum() != 0))),
                        (one, by) -> one.divide(by, MathContext.DECIMAL128));
        };
    }

    private static <T, V, R> Term<T, R> joined(
            Term<T, V> left, String sign, Term<T, V> right, BiFunction<V, V, R> meaning) {
        return new Term<>(
                "(" + left.text() + " " + sign + " " + right.text() + ")",
                of -> left.value()
                        .apply(of)
                        .flatMap(one -> right.value().apply(of).map(other -> meaning.apply(one, other))));
    }

    private Term<Game, BigDecimal> field() {
        return random.nextBoolean()
                ? new Term<>("score", game -> Optional.of(new BigDecimal(game.score())))
                : new Term<>(
                        "strikes", game -> Optional.ofNullable(game.strikes()).map(BigDecimal::new));
    }

    private Term<Game, Boolean> condition(int depth) {
        if (depth > 0 && random.nextBoolean()) {
            return random.nextBoolean()
                    ? joined(condition(depth - 1), "and", condition(depth - 1), Boolean::logicalAnd)
                    : joined(condition(depth - 1), "or", condition(depth - 1), Boolean::logicalOr);
        }
        String sign = List.of("<", "<=", "==", "!=", ">=", ">").get(random.nextInt(6));
        Term<Game, Boolean> compared =
                joined(arithmetic(1, this::field), sign, arithmetic(0, this::field), (one, other) -> {
                    int order = one.compareTo(other);
                    return sign.equals("!=") ? order != 0 : sign.contains(order < 0 ? "<" : order > 0 ? ">" : "=");
                });
        String bare = compared.text().substring(1, compared.text().length() - 1);
        return random.nextInt(3) > 0
                ? compared
                : new Term<>(
                        "not " + (random.nextBoolean() ? bare : compared.text()),
                        compared.value().andThen(met -> met.map(is -> !is)));
    }

    private Term<List<Game>, BigDecimal> overGames() {
        Term<Game, BigDecimal> each = arithmetic(1, this::field);
        Term<Game, Boolean> met = condition(1);
        return switch (random.nextInt(7)) {
            case 0 -> folded("sum", each, BigDecimal::add);
            case 1 -> folded("max", each, BigDecimal::max);
            case 2 -> folded("min", each, BigDecimal::min);
            case 3 ->
                new Term<>(
                        "avg(" + each.text() + ")",
                        games -> known(games, each)
                                .reduce(BigDecimal::add)
                                .map(sum -> sum.divide(
                                        new BigDecimal(known(games, each).count()), MathContext.DECIMAL128)));
            case 4 ->
                new Term<>(
                        "count(" + met.text() + ")",
                        games -> Optional.of(new BigDecimal(
                                known(games, met).filter(is -> is).count())));
            case 5 ->
                new Term<>(
                        "best",
                        games -> games.stream()
                                .map(game -> new BigDecimal(game.score()))
                                .reduce(BigDecimal::max));
            default -> new Term<>("count()", games -> Optional.of(new BigDecimal(games.size())));
        };
    }

    private static Term<List<Game>, BigDecimal> folded(
            String name, Term<Game, BigDecimal> each, BinaryOperator<BigDecimal> fold) {
        return new Term<>(
                name + "(" + each.text() + ")", games -> known(games, each).reduce(fold));
    }

    private static <V> Stream<V> known(List<Game> games, Term<Game, V> each) {
        return games.stream().flatMap(game -> each.value().apply(game).stream());
    }
}
