package dev.scorebook.files.imports.layout;

import static dev.scorebook.files.imports.layout.Readings.file;
import static dev.scorebook.files.imports.layout.Readings.read;
import static dev.scorebook.files.imports.layout.Readings.shown;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.scorebook.kinds.Plays;
import dev.scorebook.rules.Refusal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScoreFileTest {
    private static final String GAME = "X 7/ 9- X -8 8/ -6 X X X81";
    private static final String CLEAN =
            "player,date,notation,score\n똠이,2024-03-15," + GAME + ",167\nJo,2024-03-02,,90\n";
    private static final List<String> GAMES = List.of("똠이 2024-03-15 167", "Jo 2024-03-02 90");
    private static final String PADDED = "10,0,7,3,9,0,10,0,0,8,8,2,0,6,10,0,10,0,10,8,1";
    private static final String BOTH_WAYS = "10,0," + "2,".repeat(15) + "4,6,2";

    static Stream<Arguments> layouts() {
        return Stream.of(
                Arguments.of(balls("f%d_t%d"), "10,,7,3,9,0,10,,0,8,8,2,0,6,10,,10,,10,8,1"),
                Arguments.of(balls("Frame%dBall%d"), PADDED),
                Arguments.of(balls("%d-%d"), ",X,7,/,9,-,X,-,-,8,8,/,G,6,X,,X,,X,8,1"),
                Arguments.of(balls("%d프레임 %d구"), "10.0,NA,07,3,9,0,10,,0,8,8,2,0,6,10,,10,,10,8,1"),
                Arguments.of(numbered("Frame %d", 10), GAME.replace(' ', ',')),
                Arguments.of(numbered("%d", 10), GAME.replace(' ', ',')),
                Arguments.of(numbered("roll%d", 21), PADDED),
                Arguments.of(numbered("Ball %d", 21), "10,7,3,9,0,10,0,8,8,2,0,6,10,10,10,8,1,0,0,0,0"),
                Arguments.of(numbered("F%d", 10), "20,39,48,66,74,84,90,120,148,167"),
                Arguments.of("Notes,Game,Notes,Rolls", "a,1,b,\"" + PADDED + "\""),
                Arguments.of("Rolls", PADDED),
                Arguments.of(numbered("%d", 21), PADDED),
                Arguments.of(numbered("roll%d", 21), "X,0,7,/,9,-,X,-,0,8,8,/,0,6,X,0,X,0,X,8,1"),
                Arguments.of(balls("Ball%2$dFrame%1$d"), PADDED),
                Arguments.of(balls("f%d_t%d") + ",Score", "-,".repeat(21) + "167"),
                Arguments.of(numbered("F%d Score", 10), "20,19,9,18,8,10,6,30,28,19"),
                Arguments.of(numbered("Score %d", 10), "20,39,48,66,74,84,90,120,148,167"),
                Arguments.of(
                        numbered("Frame %d,Score", 10), "X,20,7/,39,9-,48,X,66,-8,74,8/,84,-6,90,X,120,X,148,X81,167"),
                Arguments.of("Line,Balls,Score", "1,Blue,167"),
                Arguments.of("Scratch,Handicap,Total", "167,30,197"),
                Arguments.of("Game 1,Game 1 Score", GAME + ",167"),
                Arguments.of("Game,Score", "1,167\n2024-03-15,Jo,Total,167\n2024-03-15,Team,1,280"),
                Arguments.of(numbered("F%d", 10), GAME.replace(' ', ',') + "\n,,20,39,48,66,74,84,90,120,148,167"),
                Arguments.of("Score", "1.67E+02"),
                Arguments.of("기록", "167"));
    }

    @ParameterizedTest
    @MethodSource("layouts")
    void theLayoutIsWorkedOut(String header, String cells) {
        ScoreFile file = file(("Date,Name," + header + "\n2024-03-15,Jo," + cells).getBytes(UTF_8));
        assertThat(shown(file)).containsExactly("Jo 2024-03-15 167");
        assertThat(file.games().get(0).recorded()).as("a differing total").isNull();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"Game One,Game Two,Game Three,Total", "1차,2차,3차,총점", "1st,2nd,3rd,Total", "Score,Score,Score,Sum"
            })
    void aSeriesIsNeverOneGame(String header) {
        assertThat(read("Name,Al,Date,2024-03-15\nDate,Name," + header + "\n2024-03-15,Jo,80,0,100,180"))
                .containsExactly("Jo 2024-03-15 80", "Jo 2024-03-15 100");
    }

    @ParameterizedTest
    @CsvSource({"15/12/23, 15/01/24", "10/03/23, 10/01/24", "24.03.05, 25.04.05"})
    void aYearInTwoDigitsIsNotGuessed(String first, String second) {
        assertThat(Plays.refusal(() -> read(CLEAN.replace("2024-03-15", first).replace("2024-03-02", second))))
                .startsWith("ambiguous");
    }

    @Test
    void aNameMayLookLikeAHeaderOrLikeMarks() {
        assertThat(read("SG," + PADDED + "\nDay," + PADDED + "\nAl 2024-03-02 " + GAME, "date=2024-03-15"))
                .containsExactly("SG 2024-03-15 167", "Day 2024-03-15 167", "Al 2024-03-02 167");
    }

    @Test
    void aRowOfSeveralGamesLeavesOutItsSeriesAndItsSummary() {
        ScoreFile file = file(
                "Tuesday\nBowler,Date,Game 1,Game 2,Game 3,Total,Lane\nJo,2024-03-15,150,,170,320,7\nAverage,,150,,170,320,\n"
                        .getBytes(UTF_8));
        assertThat(shown(file)).containsExactly("Jo 2024-03-15 150", "Jo 2024-03-15 170");
        assertThat(file.passedOver()).containsExactly("Total", "Lane");
        assertThat(file.notes()).singleElement().asString().contains(": 4");
    }

    @Test
    void theLastRunningTotalIsTheRecordedOne() {
        String row = "Name,Date," + numbered("F%d", 10) + "," + numbered("F%d total", 10) + "\nJo,2024-03-15,"
                + GAME.replace(' ', ',') + ",20,39,48,66,74,84,90,120,148,176";
        assertThat(file(row.getBytes(UTF_8)).games())
                .extracting(ScoreFile.Game::score, ScoreFile.Game::recorded)
                .containsExactly(tuple(167, 176));
    }

    @Test
    void withoutAHeaderALineIsANameAndItsBalls() {
        assertThat(read("Jo Ann," + PADDED + "\n\nJo Ann " + GAME + "\n민아,2024-03-15,90"))
                .containsExactly("line 1", "line 3", "민아 2024-03-15 90");
        assertThat(read("Jo Ann," + PADDED + "\n\nJo Ann " + GAME, "date=2024-03-15"))
                .containsExactly("Jo Ann 2024-03-15 167", "Jo Ann 2024-03-15 167");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM", "UTF-16LE", "MS949"})
    void anyEncodingSeparatorAndLineEnd(String charset) {
        for (String saved : List.of(
                CLEAN.replace("\n", "\r\n"),
                CLEAN.replace(',', ';').replace('\n', '\r'),
                CLEAN.replace(",", " \t"),
                "Scores,,,\n\n" + CLEAN + ",,,\n합계,,,257\n")) {
            assertThat(shown(file(saved.getBytes(Charset.forName(charset)), "encoding=" + charset)))
                    .isEqualTo(GAMES);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            15/03/2024           | 02/03/2024
            3/15/24              | 3/2/24
            15.03.24             | 02.03.24
            24.03.15             | 24.03.02
            2024. 3. 15.         | 2024년 3월 2일 (토)
            Friday 15th March 2024 | 2-Mar-24
            "Mar 15, 2024"       | 20240302
            45366                | 45353.8
            3/15/2024 7:30 PM    | 2024-03-02T19:00:00Z
            """)
    void datesInAnyUsualSpelling(String first, String second) {
        assertThat(read(CLEAN.replace("2024-03-15", first).replace("2024-03-02", second)))
                .isEqualTo(GAMES);
    }

    @Test
    void whatTheFileDoesNotSettleIsAskedFor() {
        String dates = CLEAN.replace("2024-03-15", "04/03/2024").replace("2024-03-02", "02/03/2024");
        assertThat(Plays.refusal(() -> read(dates))).startsWith("ambiguous").contains("04/03/2024", "--date-order");
        assertThat(read(dates, "dateOrder=mdy")).containsExactly("똠이 2024-04-03 167", "Jo 2024-02-03 90");
        assertThat(Plays.refusal(() -> read("Jo,2024-03-15," + BOTH_WAYS)))
                .startsWith("ambiguous")
                .contains("--strikes");
        assertThat(read("Jo,2024-03-15," + BOTH_WAYS, "strikes=plain")).containsExactly("Jo 2024-03-15 54");
        assertThat(read("Jo,2024-03-15," + BOTH_WAYS + "\nJo,2024-03-15," + PADDED))
                .containsExactly("Jo 2024-03-15 56", "Jo 2024-03-15 167");
        assertThat(read("Who,When,Pts\nJo,2024-03-15,90", "column=player=Who", "column=date=when", "column=score=Pts"))
                .containsExactly("Jo 2024-03-15 90");
        assertThat(Plays.refusal(() -> read("Name,Date,Pts\nJo,2024-03-15,90"))).contains("--column score=");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            X,7-Jan,9-,X,-8,8/,-6,X,X,X81 | is a date: a spreadsheet has turned
            X,7,9-,X,-8,8/,-6,X,X,X81     | frame 2 has a ball missing
            X,,9-,X,-8,8/,-6,X,X,X81      | frame 2 has a ball missing
            X5,7/,9-,X,-8,8/,-6,X,X,X81   | frame 1 has a ball too many
            X,78,9-,X,-8,8/,-6,X,X,X81    | frame 2: 7 + 8 is more than 10
            X,7/,9-,,,,,,,                | the game is not finished
            """)
    void aBadRowIsReportedWithItsLineAndCause(String frames, String cause) {
        ScoreFile file = file(("Name,Date,\"A\nnote\"," + numbered("F%d", 10) + "\n\nJo,2024-03-15,," + frames
                        + "\nJo,2024-03-15,," + GAME.replace(' ', ','))
                .getBytes(UTF_8));
        assertThat(file.faults())
                .singleElement()
                .satisfies(
                        fault -> assertThat(fault.line() + ": " + fault.detail().en())
                                .startsWith("4: ")
                                .contains(cause));
        assertThat(file.games())
                .extracting(ScoreFile.Game::place)
                .as("an invalid row keeps its place")
                .containsExactly(2);
    }

    @Test
    void aWorkbooksDatesAndNumbers() throws IOException {
        assertThat(shown(file(workbook()))).containsExactly("line 3", "똠이 2024-03-15 167");
    }

    @Test
    void aWorkbookThatUnpacksToTooMuchIsRefused() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.putNextEntry(new java.util.zip.ZipEntry("xl/sharedStrings.xml"));
            for (int mebibyte = 0; mebibyte <= 100; mebibyte++) {
                zip.write(new byte[1 << 20]);
            }
        }
        assertThat(Plays.refusal(() -> file(bytes.toByteArray()))).startsWith("too_large");
    }

    @Test
    void anyBytesGiveAReportOrAClearRefusal() throws IOException {
        Random random = new Random(6);
        List<byte[]> seeds = List.of(
                CLEAN.getBytes(UTF_8),
                ("Jo," + PADDED).getBytes(UTF_8),
                ("Name,Date," + balls("%d-%d") + "\nJo,3/15/24 7:30," + PADDED).getBytes(UTF_8),
                workbook(),
                new byte[40]);
        byte[] likely = "0123456789X/-,;\t\n\" :S".getBytes(UTF_8);
        int reports = 0;
        for (int attempt = 0; attempt < 1500; attempt++) {
            byte[] bytes = seeds.get(attempt % seeds.size()).clone();
            for (int slips = random.nextInt(bytes.length < 50 ? 200 : 8); slips >= 0; slips--) {
                bytes[random.nextInt(bytes.length)] =
                        random.nextInt(4) == 0 ? (byte) random.nextInt() : likely[random.nextInt(likely.length)];
            }
            try {
                assertThat(shown(file(bytes))).isNotEmpty();
                reports++;
            } catch (Refusal refusal) {
                assertThat(refusal.detail().ko()).containsPattern("[가-힣]");
            }
        }
        assertThat(reports).isGreaterThan(300);
    }

    private static byte[] workbook() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Workbook book = new Workbook(bytes, "test", "1.0")) {
            book.newWorksheet("Cover").value(0, 0, "Our league");
            Worksheet sheet = book.newWorksheet("Scores");
            for (int row = 0; row < 3; row++) {
                sheet.value(row, 0, row == 0 ? "이름" : "똠이");
                sheet.style(row, 1).format("d/m/yy").set();
            }
            sheet.value(0, 1, "날짜");
            sheet.value(0, 2, "기록");
            sheet.value(1, 1, LocalDate.of(2024, 3, 15));
            sheet.value(1, 2, 167.0);
            sheet.value(2, 1, LocalDate.of(2024, 3, 15));
            sheet.value(2, 2, LocalDate.of(2024, 7, 1));
            sheet.style(2, 2).format("d-mmm").set();
        }
        return bytes.toByteArray();
    }

    private static String balls(String format) {
        return IntStream.range(0, 21)
                .mapToObj(box ->
                        String.format(Locale.ROOT, format, Math.min(box / 2 + 1, 10), box == 20 ? 3 : box % 2 + 1))
                .collect(Collectors.joining(","));
    }

    private static String numbered(String format, int count) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(number -> String.format(Locale.ROOT, format, number))
                .collect(Collectors.joining(","));
    }
}
