package dev.scorebook.club.groups;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.club.players.Name;
import dev.scorebook.kinds.Plays;
import dev.scorebook.rules.Language;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RosterTableTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            번호>이름;1>홍길동                          | 홍길동
            3학년 2반;번호>성 명>성별;1>홍길동>남;2>>;3>성춘향>여 | 홍길동;성춘향
            3>1>홍길동>남;3>2>성춘향>여                   | 홍길동;성춘향
            번호 이름;1. 홍길동;2 성춘향                   | 홍길동;성춘향
            이름>성;길동>홍                             | 홍길동
            Last name>First name>Email;Lee>Jo>jo@a.b  | Jo Lee
            Jo>Lee;Al>Poe                             | Jo Lee;Al Poe
            Name>Class;Lee, Jo>1;Pupil 2>1            | Lee, Jo;Pupil 2
            오채원 +12;이서연 핸디 12;게스트 김영희;- 박지훈(주장) | 오채원;이서연;김영희;박지훈
            20301;12                                  | 20301;12
            학생-18;학생101                             | 학생-18;학생101
            Pupil 1;Pupil 2                           | Pupil 1;Pupil 2
            """)
    void onlyTheNamesAreTaken(String pasted, String names) {
        assertThat(members(pasted.replace(';', '\n').replace('>', '\t'), null).names())
                .extracting(Name::shown)
                .containsExactly(names.split(";", -1));
    }

    @Test
    void tickedColumnsMakeTheName() {
        assertThat(members("7\tJo\tLee", List.of(1, 0)).names())
                .extracting(Name::shown)
                .containsExactly("7 Jo");
        assertThat(Plays.refusal(() -> members("7\tJo", List.of()).names())).contains("tick the column");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            번호>이름;10>홍길동;2>성춘향             | [10, 2]
            순번>반>번호>성명;1>3>7>홍길동;2>3>41>성춘향 | [7, 41]
            이름>학번;홍길동>2026030107;성춘향>2026030102 | [2026030107, 2026030102]
            3>1>홍길동>남;3>2>성춘향>여              | [1, 2]
            12번 홍길동;3. 성춘향                    | [12, 3]
            번호>이름;1>홍길동;2>;3>성춘향            | [1, 3]
            번호>이름;1>홍길동;1>성춘향               | []
            번호>이름;1>홍길동;>성춘향                | []
            Name>Average;Jo Lee>180;Al Poe>150   | []
            """)
    void numbersAreTakenOnlyIfEveryNameHasItsOwn(String pasted, String numbers) {
        assertThat(members(pasted.replace(';', '\n').replace('>', '\t'), null).numbers())
                .hasToString(numbers);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            박지훈 8
            Smith, John
            1>김민수;2>김민수
            """)
    void nobodyIsEnrolledWhileAQuestionIsOpen(String pasted) {
        assertThat(Plays.refusal(() -> members(pasted.replace(';', '\n').replace('>', '\t'), null)
                        .names()))
                .contains("answer the question");
    }

    static PastedPeople members(String pasted, List<Integer> columns) {
        return PastedPeople.members(pasted, columns, new Questions(Map.of(), Language.EN), name -> false);
    }
}
