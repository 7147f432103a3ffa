package dev.scorebook.kinds.typing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.kinds.Plays;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Dealer;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Options;
import dev.scorebook.rules.Past;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Rules;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Nobody gains or loses by their keyboard, by haste, or by leaving the page. */
class FairnessTest {
    private static final Instant START = Plays.START;

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = ';', textBlock = """
            a dead key;                             café;  c|ca|caf|caf´|café;              0; 1
            a combining accent;                     café;  caf|cafe|cafe\u0301;             0; 1
            ㅅ twice for ㅆ;                         있다;  ㅇ|이|잇|있|있ㄷ|있다;             0; 1
            Cheonjiin's dot;                        고가;  ㄱ|ㄱㆍ|고|곡|고기|고가;           0; 2
            two dots after a final that moves on;   고겨;  고|곡|곡ㆍ|곡ㆍㆍ|고겨;            0; 2
            a vowel that becomes two keys;          궈;    ㄱ|그|구|규|궈;                    0; 3
            a consonant that joins the last final;  않;    안|안ㅅ|않;                        0; 1
            but two letters replaced are erased;    the;   t|te|teh|the;                    2; 2
            and one replaced by two;                test;  te|tex|test;                     1; 1
            and one in the middle;                  하다;  허다|하다;                         1; 1
            and a syllable taken out before a last; 나;    가나|나;                           2; 2
            and four characters for a syllable;     가;    ㅁㅁㅁㅁ|가;                       4; 4
            and a key that Backspace takes;         있;    이|잇|이|있;                       1; 1
            """)
    void aKeyboardThatComposesErasesNothingFromVersion3On(
            String rule, String target, String values, int erased, int erasedInVersion2) {
        TypingGame game = type(begin(3, Map.of("texts", List.of(target))), 100, values.split("\\|", -1));
        TypingGame stored = type(begin(2, Map.of("texts", List.of(target))), 100, values.split("\\|", -1));

        assertThat(game.counts()).extracting(Counts::errors, Counts::erased).containsExactly(0, erased);
        assertThat(KeyReport.of(Stream.of(game.tally(0))).mostMissedKeys().isEmpty())
                .isEqualTo(erased == 0);
        assertThat(stored.counts().erased()).isEqualTo(erasedInVersion2);
    }

    /** The ghost had 4 keys right in 800 ms, which is 300 a minute. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = ';', textBlock = """
            faster;                           wren; 700; 4; true
            a tie;                            wren; 800; 4; false
            faster with three keys in four;   wrek; 500; 4; true
            sooner but with fewer a minute;   wrek; 700; 4; false
            faster with half of them;         wrkk; 100; 4; false
            later than a careless ghost;      wren; 900; 2; true
            by time if its keys are not kept; wrek; 700;  ; true
            """)
    void aRaceIsWonByCorrectKeysAMinuteWithThreeInFourRight(
            String rule, String typed, int ms, Integer ghostsKeys, boolean won) {
        TypingGame race = race(ghostsKeys, false);
        assertThat(race.sheet(0).ghost().won()).isNull();
        assertThat(type(race, ms, typed).sheet(0).ghost().won()).isEqualTo(won);
    }

    @Test
    void pastedTextWinsNoRace() {
        TypingGame race = race(4, false).with(input(0, ""), START).with(new Call.Input(100, "wren", true, true), START);
        assertThat(race.sheet(0).ghost().won()).isFalse();
    }

    @Test
    void aRaceAgainstAMarkIsAsPersonalAsTheMark() {
        assertThat(race(4, true).personal()).isTrue();
        assertThat(race(4, false).personal()).isFalse();
    }

    @Test
    void onlyATimedTestsClockRunsOnWhileItsTypistIsAway() {
        TypingGame timed = begin(3, Map.of("seconds", 30));
        assertThat(timed.resumesAt(START.plusSeconds(9))).isZero();

        // Begun after 10 s, and the keys of its fourth second are held up for 5 s on their way.
        timed = timed.with(input(0, ""), START.plusSeconds(10)).with(input(4000, "하"), START.plusSeconds(19));
        assertThat(timed.resumesAt(START.plusSeconds(22))).isEqualTo(12_000);
        assertThat(timed.resumesAt(START.plusSeconds(600))).isEqualTo(30_000);

        TypingGame untimed = begin(3, Map.of()).with(input(4000, "하"), START.plusSeconds(4));
        assertThat(untimed.resumesAt(START.plusSeconds(600))).isEqualTo(4000);
    }

    @ParameterizedTest
    @CsvSource({"'', 1", "1 2, 3", "3, 4", "1 2 3 1, 4", "1 8, 2", "1 2 3 4 5 6 7 8, "})
    void theNextLessonFollowsTheOnePassedLast(String passed, Integer next) {
        Stream<TypingTally> games = Stream.of(passed.split(" ", -1))
                .map(lesson -> lesson.isEmpty() ? null : Integer.valueOf(lesson))
                .map(lesson -> new TypingTally("en", "short", 1, 1, Map.of(), 1.0, null, "lesson", lesson, List.of()));
        assertThat(KeyReport.of(games).nextLesson()).isEqualTo(next);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            the tide is in,  the tide is in,   true
            the tide is in,  th tid is in,     true
            the tide is in,  thetide is in,    true
            the tide is in,  the tide is i,    true
            봄(花)이 온 산,    봄()이 온 산,       true
            the tide is in,  the tide is,      false
            the tide is in,  thee tidde is,    false
            the tide is in,  the ti de is,     false
            so very very,    so very,          false
            """)
    void spaceEndsALongTextsLineOnlyAfterItsLastWord(String target, String typed, boolean ends) {
        assertThat(LineBreaks.isAtTheEnd(target, typed)).isEqualTo(ends);
    }

    @Test
    void aGhostBelowThreeQuartersAccuracyIsNeverSaidToWin() {
        TypingGame sloppy = type(race(4, false), 100, "xxx", "", "wren");
        Past past = new Past() {
            @Override
            public Optional<Play> finishedGame(String id) {
                return Optional.of(sloppy);
            }

            @Override
            public <T> List<T> tallies(Class<T> type) {
                return List.of();
            }

            @Override
            public Optional<UUID> assignment() {
                return Optional.empty();
            }
        };
        Rules.Opening opening = sloppy.lesson().open(Dealer.ABSENT, past);
        TypingGame begun = (TypingGame)
                opening.setup().begin(1, START).after(opening.dealt().get(0), START);

        TypingSheet slower = type(begun, 100, "w", "wr", "wre", "wren").sheet(0);
        TypingSheet wrong = type(begun, 500, "wxxx").sheet(0);

        assertThat(slower.ghost().won()).isFalse();
        assertThat(Verdict.ofRace(slower, slower.ghost()).text().en()).contains("it does not win");
        assertThat(Verdict.ofRace(wrong, wrong.ghost()).text().en()).startsWith("Nobody wins");
    }

    private static TypingGame begin(int version, Map<String, ?> options) {
        return (TypingGame) Plays.dealt(
                Kinds.named("typing", version).setUp(new Options(options)).begin(1, START), START);
    }

    private static TypingGame race(Integer ghostsKeys, boolean personal) {
        UUID past = new UUID(0, 1);
        Typing.Ghost ghost = new Typing.Ghost(past, List.of(800L), ghostsKeys, personal, false);
        return new Typing.Lesson("word", "en", null, null, null, null, null, past.toString())
                .begin(1, START)
                .after(new Typing.TextsDealt(0, List.of(), List.of("wren"), null, ghost, null), START);
    }

    /** An empty field, and then each value in turn, the last with Enter. */
    private static TypingGame type(TypingGame begun, long stepMs, String... values) {
        TypingGame game = begun.with(input(0, ""), START);
        for (int step = 1; step <= values.length; step++) {
            game = game.with(new Call.Input(step * stepMs, values[step - 1], step == values.length, false), START);
        }
        return game;
    }

    private static Call.Input input(long ms, String value) {
        return new Call.Input(ms, value, false, false);
    }
}
