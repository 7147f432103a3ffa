package dev.scorebook.files.imports.layout;

import static dev.scorebook.files.imports.layout.Readings.file;
import static dev.scorebook.files.imports.layout.Readings.notes;
import static dev.scorebook.files.imports.layout.Readings.read;
import static dev.scorebook.files.imports.layout.Readings.shown;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.scorebook.kinds.Plays;
import java.nio.charset.Charset;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClubSheetTest {
    private static final String DAY = "date=2024-03-15";
    private static final String NIGHT = """
            한빛 볼링회 정기전,,,,,,,,
            ,일 자,,2024. 3. 15.,,,,,
            순번,성 명,1 G,2 G,총 점,에버,1 G,2 G,3 G
            1,보 람,180,190,370,170,10,20,0
            2,슬기,140,150,290,150,-10,0,0
            3,,,,0,,0,0,0
            ,개인 시상,,,,,,,
            ,보람,190,,,,,,
            순위,성 명,1 G,2 G,3 G,총 점,점수,날짜,기록
            1,보람,180,190,,370,,,
            """;

    @Test
    void onlyTheNumberedTableOfANightIsGames() {
        ScoreFile file = file(NIGHT);
        assertThat(shown(file))
                .containsExactly("보람 2024-03-15 180", "보람 2024-03-15 190", "슬기 2024-03-15 140", "슬기 2024-03-15 150");
        assertThat(notes(file)).contains("below which nothing was read: 7");
        assertThat(read(NIGHT, "date=2024-04-01", "column=player=성명"))
                .hasSize(4)
                .allMatch(game -> game.contains("2024-04-01"));
    }

    @Test
    void eachNightOfOneSheetHasTheDateAboveIt() {
        assertThat(
                        read(
                                "Date: 2024-03-15\nName,Game 1,Game 2\nJo,100,110\n\nDate: 2024-03-22\nName,Game 1,Game 2\nJo,120,\n"))
                .containsExactly("Jo 2024-03-15 100", "Jo 2024-03-15 110", "Jo 2024-03-22 120");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Name,Game 2,Game 1\\nJo Lee,110,100
            First Name,Last Name,G1,G2\\nJo,Lee,１００,１１０
            Surname,Name,Game 1,Game 2\\nLee,Jo,100,110
            이름,점수,,합계\\n,1G,2G,\\nJo Lee,100점,110,210
            Name,Game 1,Game 2,Hdcp,G1,G2\\nJo Lee,100,110,20,120,130
            """)
    void aSeriesIsReadByItsHeaders(String sheet) {
        assertThat(read(sheet.replace("\\n", "\n"), DAY))
                .containsExactly("Jo Lee 2024-03-15 100", "Jo Lee 2024-03-15 110");
    }

    @Test
    void aKoreanFamilyNameComesFirst() {
        assertThat(read("이름,성,점수\n보람,한,150", DAY)).containsExactly("한보람 2024-03-15 150");
    }

    @Test
    void aGamesPlaceIsItsColumnsNumber() {
        assertThat(file("Name,Game 1,Game 2,Game 3\nJo,,110,120\nJo,abs,0,\nJo,130,,\n", DAY)
                        .games())
                .extracting(ScoreFile.Game::score, ScoreFile.Game::place)
                .containsExactly(tuple(110, 2), tuple(120, 3), tuple(130, 7));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Score,Blind   | 150,FALSE | 140,TRUE
            Score,불참     | 150,X     | 140,O
            Score,Absent  | 150,      | 140,x
            Score,Status  | 150,ok    | 140,Vacant
            Score,Lane    | 150,7     | 0,7
            Score         | 150       | B140
            Game 1,Game 2 | 150,      | 140a,결석
            """)
    void aScoreThatNobodyBowledIsNoGameAndIsNoted(String header, String bowled, String not) {
        ScoreFile file = file("Name," + header + "\nJo," + bowled + "\nAl," + not, DAY);
        assertThat(shown(file)).containsExactly("Jo 2024-03-15 150");
        assertThat(notes(file)).contains("which is no game: 3");
    }

    @Test
    void whatPutsAScoreInDoubtIsNoted() {
        assertThat(notes(file("Name,G1,G2,Series\nJo,100,110,210\nAl,100,110,201", DAY)))
                .endsWith("as they stand: 3");
        assertThat(notes(file("Name,Hdcp,Score\nJo,20,170", DAY))).contains("handicap in \"Hdcp\"");
        assertThat(notes(file("Name,Scratch,Hdcp,Total\nJo,150,20,170", DAY))).isEmpty();
        assertThat(notes(file("Name,G1,G2\nJo,100,110\nName,G1,G2\nJo,100,110", DAY)))
                .contains("repeat")
                .endsWith(": 4");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Name,Frames,Strikes\\nJo,20,4            | no column holds the scores
            Name,Games,Total,Avg\\nJo,2,290,145      | add up several games
            Jo,121,134,145,110,123,144,90           | several totals
            Jo,95,88,72\\nAl,81,0,63                 | several totals
            Pelaaja,Pvm,Tulos\\nJo,2024-03-15,150     | none of the headers on line 1
            Dear all\\nsee you on\\nTuesday next      | none of its lines
            """)
    void whatHoldsNoSingleGamesIsOneRefusal(String sheet, String cause) {
        assertThat(Plays.refusal(() -> read(sheet.replace("\\n", "\n"), DAY))).contains(cause, "--column");
    }

    @Test
    void columnsWithoutAHeaderAreNamedByNumber() {
        assertThat(read("Jo,121,134,255", DAY, "column=player=#1", "column=game=#2", "column=game=#3"))
                .containsExactly("Jo 2024-03-15 121", "Jo 2024-03-15 134");
        assertThat(read("Name,G1,G2\nJo,121,134", DAY, "column=skip=G1")).containsExactly("Jo 2024-03-15 134");
    }

    @Test
    void aFileWithoutAnyDateIsOneFault() {
        assertThat(read("Name,Score\nJo,100\nAl,110\nBo,120")).containsExactly("line 2");
    }

    @Test
    void theEncodingIsNamedAndCanBeSet() {
        byte[] bytes = "Name,Score\nJo김,150".getBytes(Charset.forName("MS949"));

        assertThat(shown(file(bytes, DAY, "encoding=ms949"))).containsExactly("Jo김 2024-03-15 150");
        assertThat(Plays.refusal(() -> file(bytes, DAY, "encoding=UTF-8"))).contains("not UTF-8 text");
        assertThat(Plays.refusal(() -> file(bytes, DAY, "encoding=morse"))).startsWith("bad_request");
    }

    @Test
    void aHeaderOfAHundredThousandColumnsIsTooLarge() {
        for (String name : List.of("c", "a rather long header ")) {
            String header = IntStream.range(0, 100_000)
                    .mapToObj(column -> name + column)
                    .collect(Collectors.joining(","));
            assertThat(Plays.refusal(() -> read("Name,Score," + header + "\nJo,150", DAY)))
                    .startsWith("too_large");
        }
        assertThat(read("Name,Score" + ",x".repeat(1998) + "\nJo,150" + ",".repeat(5000), DAY))
                .hasSize(1);
        assertThat(Plays.refusal(() -> read("Name,Score" + ",x".repeat(1999) + "\nJo,150", DAY)))
                .contains("2000 columns");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Player,Dart 1,Dart 2,Dart 3 | Jo,t20,1,0;Al,T20,T20,T20;Jo,D20,miss,miss;Al,T20,1,;Jo,5,S5,S5;Al,D20,,
            Player,Dart 1,Dart 2,Dart 3 | Jo,60,1,0;Al,60,60,60;Jo,40,,;Al,60,1,0;Jo,5,5,5;Al,40,0,0
            Player,Leg,Scored           | Jo,1,61;Al,1,bust;Jo,1,40;Al,2,61;Jo,2,15;Al,2,40
            """)
    void aLogOfVisitsIsReadAsLegs(String header, String visits) {
        assertThat(file(header + "\n" + visits.replace(';', '\n'), DAY, "kind=x01", "option=start=101")
                        .games())
                .extracting(game -> game.line() + " " + game.player().shown() + " "
                        + game.opponents().get(0).shown() + " " + game.results())
                .containsExactly("2 Jo Al [1, 0]", "5 Al Jo [1, 0]");
    }

    @ParameterizedTest
    @CsvSource({"legs=2", "bestOf=3"})
    void theLegsOfALogAreOneGameHoweverItsLengthIsGiven(String length) {
        String log = "Player,Leg,Scored\nJo,1,61\nAl,1,20\nJo,1,40\nAl,2,20\nJo,2,61\nAl,2,20\nJo,2,40";
        assertThat(file(log, DAY, "kind=x01", "option=start=101", "option=" + length)
                        .games())
                .extracting(game -> game.results())
                .containsExactly(List.of(2, 0));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Player,Score      | Jo,60;Al,60;Al,45;Jo,41 | line 4 does not fit
            Player,Score      | Jo,20;Al,20;Jo,20       | finish no leg
            Player,Dart,Score | Jo,1,60;Jo,2,1;Jo,3,40  | a row for each dart
            """)
    void aLogThatMakesNoLegsIsOneRefusal(String header, String visits, String cause) {
        assertThat(Plays.refusal(
                        () -> read(header + "\n" + visits.replace(';', '\n'), DAY, "kind=x01", "option=start=101")))
                .contains(cause);
    }
}
