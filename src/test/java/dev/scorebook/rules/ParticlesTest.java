package dev.scorebook.rules;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParticlesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            민아 "지수" 2 14 5 9   | 가 를 는 와 와 로
            서준 “이름” 0 10 3 6   | 이 을 은 과 과 으로
            서울 1 7 28           | 이 을 은 과 과 로
            Mina "X/" "" 값] ㅎ 🎳 | 이(가) 을(를) 은(는) 과(와) 와(과) (으)로
            """)
    void aParticleFollowsTheSoundOfTheValueWhereThatCanBeTold(String values, String forms) {
        String template = "{0}이(가) {0}을(를) {0}은(는) {0}과(와) {0}와(과) {0}(으)로";
        for (String value : values.split(" ", -1)) {
            String said = value + forms.replace(" ", " " + value);

            assertThat(Phrase.of("", template, value).ko()).isEqualTo(said);
            assertThat(Refusal.badRequest("", template, value).detail().ko()).isEqualTo(said);
        }
    }

    @Test
    void aValueIsNeverRewritten() {
        assertThat(Phrase.of("", "이름{0} {1}", "은(는)", "민아이(가)").ko()).isEqualTo("이름은(는) 민아이(가)");
    }

    @Test
    void aPartThatAPageMayRenameLeavesTheChoiceToThePage() {
        Refusal refusal = Refusal.badRequest("", "{0}을(를) 고칠 수 없습니다", Wording.seat(1));

        assertThat(refusal.detail().ko()).isEqualTo("1번 자리를 고칠 수 없습니다");
        assertThat(refusal.wording().ko()).map(Wording.Part::text).containsExactly("1번 자리", "을(를) 고칠 수 없습니다");
    }
}
