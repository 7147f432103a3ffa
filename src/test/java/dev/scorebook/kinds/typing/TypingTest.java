package dev.scorebook.kinds.typing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.scorebook.kinds.Plays;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Dealer;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Options;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Rules;
import dev.scorebook.rules.Table;
import java.text.Normalizer;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypingTest {
    private static final Instant LATER = Plays.START.plusSeconds(3600);

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            a final that moves on is no mistake;       하다;  ㅎ|하|핟|하다;              4; 0; 0
            nor is a compound final that splits;       일기;  ㅇ|이|일|읽|일기;           5; 0; 0
            a terminal's whole syllables score alike;  일기;  일|일기;                    5; 0; 0
            a wrong key that is corrected has a cost;  하다;  ㅎ|하|한|하|핟|하다;        4; 0; 1
            a slip on the very first key counts;       cat;   x|xa|xat;                   2; 1; 0
            also when it is taken back;                cat;   x||c|ca|cat;                3; 0; 1
            one extra letter is one mistake;           a big dog; a biig dog;             9; 1; 0
            one dropped letter is one mistake;         a big dog; a bg dog;               8; 1; 0
            a correction in the middle erases one key; a big dog; a bog dog|a big dog;    9; 0; 1
            a curly quote matches the plain key;       “it’s—”; "it's-";                  7; 0; 0
            Shift is free, but it matters;             빵;    방;                         2; 1; 0
            Latin keys are not Hangul ones;            하다;  gkek;                       0; 4; 0
            """)
    void counts(String rule, String target, String values, int correct, int errors, int erased) {
        TypingSheet sheet =
                type(game("short", target), 100, values.split("\\|", -1)).sheet(0);
        assertThat(List.of(sheet.correct(), sheet.errors(), sheet.erased())).containsExactly(correct, errors, erased);
    }

    @ParameterizedTest
    @CsvSource({"값, ㄱㅏㅂㅅ", "관, ㄱㅗㅏㄴ", "빵, ㅃㅏㅇ", "뷁, ㅂㅜㅔㄹㄱ", "ㅢㄶ, ㅡㅣㄴㅎ", "\u1100, ㄱ", "😀é, 😀é"})
    void textIsSpelledOutAsKeys(String text, String keys) {
        assertThat(Keys.of(text)).containsExactly(keys.codePoints().toArray());
    }

    @Test
    void everySyllableHasKeysOfItsOwn() {
        List<int[]> syllables = IntStream.rangeClosed('가', '힣')
                .mapToObj(syllable -> Keys.of(Character.toString(syllable)))
                .toList();
        assertThat(syllables.stream().map(Arrays::toString).distinct()).hasSize(11_172);
        assertThat(syllables.stream().collect(Collectors.groupingBy(keys -> keys.length, Collectors.counting())))
                .isEqualTo(Map.of(2, 266L, 3, 4389L, 4, 5054L, 5, 1463L));
    }

    @Test
    void speedIsInKeysAndNotInSyllables() {
        assertThat(type(game("short", "안녕하세요"), 1000, "", "안녕하세요").score(0)).isEqualTo(360);
    }

    @Test
    void whereNoTimePassedThereIsNoSpeed() {
        TypingGame game = type(game("short", "하다"), 0, "하다");
        assertThat(game.score(0)).isZero();
        assertThat(game.sheet(0).kpm()).isNull();
    }

    @Test
    void decomposedHangulMatches() {
        assertThat(type(game("short", "값이"), 100, Normalizer.normalize("값이", Normalizer.Form.NFD))
                        .sheet(0)
                        .accuracy())
                .isOne();
    }

    @Test
    void aValueReplacedAtOnceIsPassedOverThoughItEndedABatch() {
        String word = "다람쥐헌쳇바퀴에";
        TypingGame game = type(game("short", "x", word + "타"), 100, "x");
        for (Call.Input input : List.of(
                input(200, "다람쥐헌"),
                input(300, word),
                input(400, ""),
                input(410, word + "타"),
                new Call.Input(500, word + "타", true, false))) {
            game = game.after(new Typing.KeysTyped(0, List.of(input)), LATER);
        }
        assertThat(game.sheet(0).erased()).isZero();
        assertThat(game.sheet(0).unranked())
                .as("and putting it back is no paste")
                .isEqualTo("chosen_texts");
    }

    @ParameterizedTest
    @CsvSource(
            nullValues = "ranked",
            value = {
                "20, 100, |하|하다, ranked",
                "19, 100, |하|하다, too_few_texts",
                "20, 100, |하|허더, low_accuracy",
                "20, 30, |하|하다, too_fast",
                "20, 70000, |하|하다, more_time_than_passed",
                "20, 100, 하다하다하다하다|하다, paste"
            })
    void aGameIsRankedOrSaysWhyNot(int count, int stepMs, String values, String unranked) {
        TypingGame game = begin(Map.of("count", count));
        while (!game.finished()) {
            game = type(game, stepMs, values.split("\\|", -1));
        }
        assertThat(game.sheet(0).unranked()).isEqualTo(unranked);
        assertThat(game.ranked()).isEqualTo(unranked == null);
    }

    @Test
    void theKeywordIsOnlyAWordWhereItWasTheOneToType() {
        Dealer dealer = Plays.dealer(new Random(1));
        assertThat(type(game("word", "덧셈왕"), 100, "덧셈왕").deal(dealer)).isEmpty();
        TypingGame waiting = type(game("word", "하다"), 100, "더", "", "덧셈왕");
        assertThat(waiting.deal(dealer)).containsInstanceOf(Typing.AdditionLaunched.class);
        assertThat(waiting.sheet(0))
                .extracting(TypingSheet::erased, TypingSheet::elapsedMs)
                .containsExactly(0, 0L);
    }

    @Test
    void whileTypingOnlyTheWrongCharacterIsMarked() {
        TypingGame.Live live =
                game("short", "가나다라마").with(input(0, "가너달"), LATER).live(1000);
        assertThat(live.wrong().stream()).containsExactly(1);
        assertThat(live.counts()).isEqualTo(new Counts(6, 1, 0, 1000));
    }

    @Test
    void keysAreBlamedAndTimed() {
        TypingGame game = game("short", "abc");
        for (Call.Input input : List.of(
                input(0, "a"),
                input(100, "ax"),
                input(200, "a"),
                input(300, "ab"),
                input(800, "abc"),
                new Call.Input(900, "abc", true, false))) {
            game = game.with(input, LATER);
        }
        KeyReport report = KeyReport.of(Stream.of(game.tally(0), game.tally(0)));
        assertThat(report.mostMissedKeys()).containsExactly(new KeyReport.Key("b", 2, 2, 100L));
        assertThat(report.slowestKeys())
                .extracting(KeyReport.Key::key, KeyReport.Key::meanMs)
                .containsExactly(tuple("c", 500L), tuple("b", 100L));
    }

    @Property(seed = "360", tries = 200)
    void aLongTextIsBrokenAtSpacesAndLosesNothing(@ForAll("words") List<String> words) {
        List<String> lines = LineBreaks.wrap(String.join(" \u00A0", words));
        assertThat(String.join(" ", lines)).isEqualTo(String.join(" ", words));
        assertThat(lines).allMatch(line -> line.length() <= 60);
    }

    @Provide
    Arbitrary<List<String>> words() {
        return Arbitraries.strings()
                .withChars("가힣ab.")
                .ofMinLength(1)
                .ofMaxLength(20)
                .list()
                .ofMinSize(1)
                .ofMaxSize(60);
    }

    @ParameterizedTest
    @CsvSource({"1, 5, 4", "2, 8, 0"})
    void aGameIsCountedByTheRulesThatItBeganUnder(int version, int correct, int errors) {
        Rules rules = Kinds.named("typing", version);
        Play game = Plays.dealt(
                rules.setUp(new Options(Map.of("mode", "short", "texts", List.of("so… no"))))
                        .begin(1, Plays.START),
                Plays.START);
        TypingSheet sheet = type((TypingGame) game, 100, "so... no ").sheet(0);
        assertThat(List.of(sheet.correct(), sheet.errors())).containsExactly(correct, errors);
    }

    @Test
    void aCorrectedSlipCountsAfterAnUncorrectedOne() {
        TypingGame game = type(
                game("short", "the quick brown fox"),
                100,
                "rhe w",
                "rhe ",
                "rhe quick v",
                "rhe quick ",
                "rhe quick brown d",
                "rhe quick brown ",
                "rhe quick brown fox");
        assertThat(KeyReport.of(Stream.of(game.tally(0))).mostMissedKeys())
                .extracting(KeyReport.Key::key)
                .containsExactly("b", "f", "q", "t");
    }

    @Test
    void aTimedTestCountsEachEnterAndTheLineInProgressAndDropsWhatComesLate() {
        TypingGame game = type(begin(Map.of("seconds", 15)), 1000, "", "하다");
        game = game.after(
                new Typing.KeysTyped(0, List.of(input(14_000, "허"), input(15_000, "허다"), input(15_100, ""))), LATER);

        assertThat(game.finished()).isTrue();
        assertThat(game.counts()).isEqualTo(new Counts(6, 1, 0, 15_000));
    }

    @Test
    void aDrillIsComparedWithTheGamesBeforeIt() {
        TypingTally before = type(game("short", "aa"), 100, "ab").tally(0);
        TypingTally drill = new TypingTally(
                "en", "word", 4, 4, Map.of("a", new KeyCount(4, 0, 0, 0)), 1.0, null, "drill", null, List.of("a"));
        assertThat(KeyReport.of(Stream.of(before, drill)).drilled())
                .containsExactly(
                        new KeyReport.Drilled(new KeyReport.Key("a", 2, 1, null), new KeyReport.Key("a", 4, 0, null)));
    }

    private static TypingGame game(String mode, String... texts) {
        return begin(Map.of("mode", mode, "texts", List.of(texts)));
    }

    private static TypingGame begin(Map<String, ?> options) {
        return (TypingGame) Plays.dealt(Table.of("typing", options, 1).begin(Plays.START), Plays.START);
    }

    /** Each value in turn, and then the last again with Enter. */
    private static TypingGame type(TypingGame game, int stepMs, String... values) {
        List<Call.Input> inputs = IntStream.rangeClosed(0, values.length)
                .mapToObj(index -> new Call.Input(
                        game.lastMs() + (long) index * stepMs,
                        values[Math.min(index, values.length - 1)],
                        index == values.length,
                        false))
                .toList();
        return game.after(game.read(new Call(null, null, inputs)).get(0), LATER);
    }

    private static Call.Input input(long ms, String value) {
        return new Call.Input(ms, value, false, false);
    }
}
