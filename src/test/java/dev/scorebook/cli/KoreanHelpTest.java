package dev.scorebook.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Enumeration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;

class KoreanHelpTest {
    private static final String HANGUL = "[가-힣]";

    /** The Korean bundle, noting which keys picocli takes from it. */
    private static final class Watched extends ResourceBundle {
        private final List<String> taken = new ArrayList<>();

        @Override
        protected Object handleGetObject(String key) {
            taken.add(key);
            return Scorebook.koreanHelp().getObject(key);
        }

        @Override
        public Enumeration<String> getKeys() {
            return Scorebook.koreanHelp().getKeys();
        }
    }

    private final Watched bundle = new Watched();
    private final List<CommandSpec> english = tree(Scorebook.commandLine("")).toList();
    private final List<CommandSpec> korean =
            tree(Scorebook.commandLine("").setResourceBundle(bundle)).toList();

    @Test
    void everyCommandOptionAndParameterHasKorean() {
        assertThat(korean).hasSizeGreaterThan(60).allSatisfy(command -> {
            assertThat(String.join("", command.usageMessage().description()))
                    .as(command.qualifiedName())
                    .containsPattern(HANGUL);
            assertThat(command.args())
                    .allSatisfy(argument -> assertThat(text(argument))
                            .as("%s: %s", command.qualifiedName(), argument)
                            .containsPattern(HANGUL));
            assertThat(command.usageMessage().footer())
                    .allSatisfy(line -> assertThat(line).containsPattern("^  .*scorebook |" + HANGUL));
        });
    }

    @Test
    void everyKeyIsUsed() {
        korean.forEach(command -> command.commandLine().getUsageMessage());
        Set<String> unused = new HashSet<>(Scorebook.koreanHelp().keySet());
        bundle.taken.forEach(unused::remove);
        assertThat(unused).isEmpty();
    }

    /** Otherwise a new option would pass with the Korean of another that only has its name. */
    @Test
    void aSharedKeyStandsForOneEnglishText() {
        record Use(String key, String english) {}
        List<Use> uses = new ArrayList<>();
        IntStream.range(0, korean.size()).forEach(command -> {
            List<ArgSpec> arguments = korean.get(command).args();
            for (int index = 0; index < arguments.size(); index++) {
                bundle.taken.clear();
                text(arguments.get(index));
                for (String key : bundle.taken) {
                    uses.add(new Use(key, text(english.get(command).args().get(index))));
                }
            }
        });
        Map<String, Set<String>> meanings = uses.stream()
                .collect(Collectors.groupingBy(Use::key, Collectors.mapping(Use::english, Collectors.toSet())));
        assertThat(meanings)
                .isNotEmpty()
                .allSatisfy((key, texts) -> assertThat(texts).as(key).hasSize(1));
    }

    @Test
    void everyPageHasKoreanHeadingsAndFitsItsWidth() {
        assertThat(english).allSatisfy(command -> {
            String[] words = (command.qualifiedName() + " --help --lang ko").split(" ", -1);
            String page =
                    Ran.offline(Arrays.copyOfRange(words, 1, words.length)).ok();
            assertThat(page).startsWith("사용법:").doesNotContain("Usage", "Commands:", "Example", "%n");
            assertThat(page.contains("예시:"))
                    .as(page)
                    .isEqualTo(command.usageMessage().footer().length > 0);
            assertThat(page.lines())
                    .allSatisfy(line -> assertThat(Grid.width(line)).as(line).isLessThanOrEqualTo(100));
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"--help --lang ko", "--lang=KO -h", "group --lang ko --help", "group add -h --lang=ko"})
    void theFlagChoosesKoreanAtEveryLevel(String arguments) {
        assertThat(Ran.offline(arguments.split(" ")).ok()).contains("이 도움말을 보여 줍니다.");
    }

    @Test
    void theLocaleChoosesUnlessTheFlagDoes() {
        Map<String, String> locale = Map.of("LANG", "ko_KR.UTF-8");
        assertThat(Ran.in(locale, "score", "--help").ok()).startsWith("사용법:");
        assertThat(Ran.in(locale, "score", "--help", "--lang", "en").ok()).startsWith("Usage:");
        assertThat(Ran.in(Map.of("SCOREBOOK_LANG", "ko"), "--help").ok()).contains("명령:", "예시:", "종료 코드");
        assertThat(Ran.offline("--help").ok()).doesNotContainPattern(HANGUL);

        Ran bare = Ran.in(locale, "group");
        assertThat(bare.status()).isEqualTo(2);
        assertThat(bare.err()).startsWith("사용법:");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            score bowling X --bogus;       Unknown option;          알 수 없는 옵션입니다: "--bogus"
            history Mina Joon;             Unmatched argument;      알 수 없는 명령이나 인수입니다: "Joon"
            competition settle Cup;        Missing required;        필요한 값이 없습니다: --reason=TEXT, FIXTURE, keep|replay
            history Mina --kind;           Expected parameter;      필요한 값이 없습니다: --kind=KIND
            rule 1 --reason why;           specify one of these;    다음 중 하나가 필요합니다: --uphold, --reject
            score bowling X --seats two;   Invalid value;           --seats=N에 쓸 수 없는 값입니다: "two"
            histroy;                       Did you mean;            비슷한 이름: history
            """)
    void wrongUsageIsExplainedInEitherLanguage(String arguments, String en, String ko) {
        Ran inEnglish = Ran.offline((arguments + " --lang en").split(" "));
        assertThat(inEnglish.err()).contains(en, "Try: scorebook ");
        Ran inKorean = Ran.offline((arguments + " --lang ko").split(" "));
        assertThat(inKorean.err()).contains(ko, "도움말: scorebook ").doesNotContain(en);
        assertThat(List.of(inEnglish.status(), inKorean.status())).containsOnly(2);
    }

    private static String text(ArgSpec argument) {
        return String.join("\n", argument.description());
    }

    private static Stream<CommandSpec> tree(CommandLine line) {
        return Stream.concat(
                Stream.of(line.getCommandSpec()),
                line.getSubcommands().values().stream().flatMap(KoreanHelpTest::tree));
    }
}
