package dev.scorebook.files.imports.layout;

import static dev.scorebook.files.imports.layout.Readings.file;
import static dev.scorebook.files.imports.layout.Readings.read;
import static dev.scorebook.files.imports.layout.Readings.shown;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A file is read rightly, or refused once with its cause. */
class OddFilesTest {
    private static final String FRAMES = "name,date,F1,F2,F3,F4,F5,F6,F7,F8,F9,F10\nMina,2026-03-05,";

    @ParameterizedTest
    @CsvSource({
        "김똠,MS949,cp949",
        "김똠,MS949,EUC-KR",
        "Иван,windows-1251,cp1251",
        "Łukasz,ISO-8859-2,latin2",
        "山田,Shift_JIS,sjis",
        "王伟,GBK,gbk"
    })
    void noCharacterSetIsGuessedAndAnyCanBeNamed(String name, String charset, String named) {
        byte[] bytes = ("player,date,total\n" + name + ",2026-03-05,150\n").getBytes(Charset.forName(charset));

        assertThatThrownBy(() -> file(bytes)).hasMessageContainingAll("--encoding", "MS949");
        assertThat(shown(file(bytes, "encoding=" + named))).containsExactly(name + " 2026-03-05 150");
        assertThat(file(bytes, "encoding=" + named).encoding()).isEqualTo(charset);
    }

    @Test
    void aByteOrderMarkGoesBeforeTheNamedCharacterSet() {
        assertThat(read("\uFEFFplayer,date,total\nJörg,2026-03-05,150\n", "encoding=windows-1252"))
                .containsExactly("Jörg 2026-03-05 150");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '!',
            value = {
                "name,date,Scores\\nMina,2026-03-05,140 95",
                "이름,날짜,점수\\nMina,2026-03-05,140/불참/95",
                "name;date;Games;Total\\nMina;2026-03-05;140, 95;235",
                "Spieler;Datum;1. Spiel;2. Spiel;Gesamt\\nMina;2026-03-05;140;95;235"
            })
    void aNightsGamesAreReadFromOneCellOrUnderForeignHeaders(String sheet) {
        assertThat(read(sheet.replace("\\n", "\n"))).containsExactly("Mina 2026-03-05 140", "Mina 2026-03-05 95");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/", "-", "+", "／"})
    void aSignBetweenTwoBallsIsNoSpareAndNoMiss(String sign) {
        assertThat(read(FRAMES + "6/2,9/1,10,8/0,0/0,0/0,0/0,0/0,0/0,7/2".replace("/", sign)))
                .containsExactly("Mina 2026-03-05 63");
    }

    @Test
    void ballsArePartedInOneCellToo() {
        assertThat(read("name,date,frames\nMina,2026-03-05,6/2 9/1 10 8/0 0/0 0/0 0/0 0/0 0/0 7/2"))
                .containsExactly("Mina 2026-03-05 63");
    }

    @Test
    void tenNumberedColumnsOfTotalsAreTenGames() {
        assertThat(read("name,date,1,2,3,4,5,6,7,8,9,10\nMina,2026-03-05" + ",171,98,150,160,142".repeat(2)))
                .hasSize(10)
                .startsWith("Mina 2026-03-05 171");
    }

    @Test
    void anUnknownHeaderIsRefusedAlsoWhenBadRowsAreSkipped() {
        assertThatThrownBy(() -> file("Pelaaja,Sarjat\nMina,12\n", "date=2026-03-05", "skipInvalid=true"))
                .hasMessageContaining("none of the headers");
    }

    @Test
    void aGameOfTwiceTheAverageIsNoSeason() {
        assertThat(read("name,total,avg\nMina,280,140\nJoon,171,150", "date=2026-03-05"))
                .hasSize(2);
    }

    @Test
    void amongMarksASlashIsStillASpare() {
        assertThat(read(FRAMES + "62,9/,X,8-,--,--,--,--,--,7/2")).containsExactly("Mina 2026-03-05 66");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            name,date,Game 1,Game 2 | Mina,2026-03-05,150,#REF!   | "#REF!" in column "Game 2"
            name,date,Game 1,Game 2 | Mina,2026-03-05,#N/A,150    | "#N/A" in column "Game 1"
            name,date,Game 1,Game 2 | Mina,2026-03-05,150,1O5     | "1O5" in column "Game 2"
            name,date,Game 1,Game 2 | Mina,2026-03-05,150,777     | "777" in column "Game 2"
            name,date,total         | Mina,2026-03-05,#DIV/0!     | "#DIV/0!" in column "total"
            name,date,total         | #N/A,2026-03-05,150         | "#N/A" in column "name"
            name,date,total         | Mina,#VALUE!,150            | "#VALUE!" in column "date"
            name,date,frames        | Mina,2026-03-05,X X 7? X    | "X X 7? X" in column "frames"
            name,date,F1,F2,F3,F4,F5,F6,F7,F8,F9,F10 | Mina,2026-03-05,X,X,7?,X,X,X,X,X,X,XXX | "7?" in column "F3"
            """)
    void aRefusedCellIsQuotedWholeWithItsColumn(String header, String row, String quoted) {
        assertThat(file(header + "\n" + row).faults())
                .singleElement()
                .satisfies(fault -> assertThat(fault.detail().en()).startsWith(quoted));
    }

    @Test
    void aTotalBesideAHandicapWaitsToBeToldWhatItIs() {
        String sheet = "이름,날짜,핸디,총점\nMina,2026-03-05,30,310\nJoon,2026-03-05,,150\nBo,2026-03-05,20,0\n";

        assertThatThrownBy(() -> file(sheet)).hasMessageContaining("withHandicap=");
        assertThat(read(sheet, "column=withHandicap=총점")).containsExactly("Mina 2026-03-05 280", "Joon 2026-03-05 150");
        assertThat(read(sheet, "column=score=총점")).containsExactly("line 2", "Joon 2026-03-05 150");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [{"name": "Mina", "rolls": [9, 0]}]                   | JSON
            [[10,10,10,10,10,10,10,10,10,10,10,10]]               | JSON
            - name: Mina~  rolls: X X X X X X X X X XXX           | YAML
            <?xml version="1.0"?>~<games/>                        | XML
            Name,Pins,Avg~Mina,291,145.5~Joon,133,133             | standings
            Name,Games,Score,Avg~Mina,2,291,145.5                 | standings
            Name,Played,Total~Mina,2,291                          | standings
            Name,Week 1,Week 2,Total~Mina,140,150,290             | adds up "Week 1"
            Pos,Name,Points~1,Mina,42~2,Joon,37                   | standings
            name,total~A,150~B,777~C,778~D,779                    | 3 of the file’s 4 rows
            """)
    void whatHoldsNoRowsOfGamesIsOneRefusal(String content, String cause) {
        assertThatThrownBy(() -> file(content.replace('~', '\n'), "date=2026-03-05"))
                .hasMessageContaining(cause);
    }

    @Test
    void pinsInBracketsAndANameWithAColonAreGames() {
        assertThat(read("Mina: X X X X X X X X X XXX\n", "date=2026-03-05")).containsExactly("Mina 2026-03-05 300");
        assertThat(read("notation,name\n[7-10]/ X X X X X X X X XXX,Mina\n", "date=2026-03-05"))
                .containsExactly("Mina 2026-03-05 290");
    }
}
