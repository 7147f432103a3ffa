package dev.scorebook.files.imports.layout;

import static dev.scorebook.files.imports.layout.Readings.file;
import static dev.scorebook.files.imports.layout.Readings.notes;
import static dev.scorebook.files.imports.layout.Readings.shown;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.kinds.Plays;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorkbookTest {
    private static final String HEADER = "<row r='1'>" + text("Date") + text("Name") + text("Score") + "</row>";

    @Test
    void theFirstSheetThatHoldsGamesIsReadOrAllThatDo() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Workbook book = new Workbook(bytes, "test", "1.0")) {
            fill(book.newWorksheet("Averages"), "보람,170", "슬기,150");
            fill(book.newWorksheet("Members"), "No,이름,전화", "1,보람,none");
            fill(book.newWorksheet("Blank"), "날짜,", "No,이 름,1 G,합 계", "1,,,0");
            fill(book.newWorksheet("Second"), "날짜,45373", "No,이 름,1 G,합 계", "1,보 람,190,190");
            fill(book.newWorksheet("First"), "날짜,2024-03-15", "No,이 름,1 G,합 계", "1,보 람,180,180");
        }
        assertThat(shown(file(bytes.toByteArray()))).containsExactly("보람 2024-03-22 190");
        assertThat(shown(file(bytes.toByteArray(), "sheet=First"))).containsExactly("보람 2024-03-15 180");
        ScoreFile all = file(bytes.toByteArray(), "allSheets=true");
        assertThat(all.games())
                .extracting(ScoreFile.Game::origin)
                .containsExactly(new Origin("Second", 3), new Origin("First", 3));
        assertThat(notes(all)).contains("\"Averages\", \"Members\", \"Blank\"");
    }

    @Test
    void aDateOrANameThatIsMergedDownServesEachRow() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Workbook book = new Workbook(bytes, "test", "1.0")) {
            Worksheet sheet = book.newWorksheet("Scores");
            fill(sheet, "Date,Name,Score", "2024-03-15,Jo,100", ",,110", ",Al,120", ",Bo,130");
            sheet.range(1, 0, 3, 0).merge();
            sheet.range(1, 1, 2, 1).merge();
        }
        assertThat(shown(file(bytes.toByteArray())))
                .containsExactly("line 5", "Jo 2024-03-15 100", "Jo 2024-03-15 110", "Al 2024-03-15 120");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1     | <c s='1'><v>43904</v></c>
            true  | <c s='1'><f>H1+7</f><v>43904</v></c>
            1     | <c><v>43904</v></c>
            false | <c s='1'><f>H1+7</f><v>45366</v></c>
            false | <c s='1' t='d'><v>2024-03-15T00:00:00.000Z</v></c>
            """)
    void aDateIsTheOneThatTheSpreadsheetShows(String from1904, String cell) throws IOException {
        assertThat(shown(file(
                        workbook(from1904, HEADER + "<row r='2'>" + cell + text("똠") + "<c><v>150</v></c></row>"))))
                .containsExactly("똠 2024-03-15 150");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <t>          | a                | </t>
            <t><![CDATA[ | <                | ]]></t>
            ''           | <r><t>a</t></r>  | ''
            """)
    void aCellOfNinetyMegabytesIsTooLarge(String before, String part, String after) throws IOException {
        String megabyte = part.repeat(1_000_000 / part.length());
        List<String> rows = new ArrayList<>(Collections.nCopies(90, megabyte));
        rows.add(0, HEADER + "<row r='2'><c t='inlineStr'><is>" + before);
        rows.add(after + "</is></c></row>");
        byte[] bytes = workbook("0", rows.toArray(String[]::new));
        assertThat(Plays.refusal(() -> file(bytes))).startsWith("too_large").contains("a cell");
    }

    @Test
    void aCellFarToTheRightIsTooLarge() throws IOException {
        for (String address : List.of("BXY2", "ZZZZZZ2")) {
            byte[] bytes = workbook("0", HEADER + "<row r='2'><c r='" + address + "'><v>1</v></c></row>");
            assertThat(Plays.refusal(() -> file(bytes))).startsWith("too_large").contains("2000 columns");
        }
    }

    private static void fill(Worksheet sheet, String... rows) {
        for (int row = 0; row < rows.length; row++) {
            String[] cells = rows[row].split(",", -1);
            for (int column = 0; column < cells.length; column++) {
                sheet.value(row, column, cells[column]);
            }
        }
    }

    private static String text(String text) {
        return "<c t='inlineStr'><is><t>" + text + "</t></is></c>";
    }

    /** Written out, for what the library that writes workbooks never makes. */
    private static byte[] workbook(String from1904, String... rows) throws IOException {
        String types = "application/vnd.openxmlformats-officedocument.spreadsheetml.";
        String relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
        String main = " xmlns='http://schemas.openxmlformats.org/spreadsheetml/2006/main'";
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            part(
                    zip,
                    "[Content_Types].xml",
                    "<Types><Override PartName='/xl/workbook.xml' ContentType='" + types + "sheet.main+xml'/>"
                            + "<Override PartName='/xl/styles.xml' ContentType='" + types + "styles+xml'/></Types>");
            part(
                    zip,
                    "xl/workbook.xml",
                    "<workbook" + main + " xmlns:r='" + relations + "'><workbookPr date1904='" + from1904
                            + "'/><sheets><sheet name='Scores' sheetId='1' r:id='one'/></sheets></workbook>");
            part(
                    zip,
                    "xl/_rels/workbook.xml.rels",
                    "<Relationships><Relationship Id='one' Type='" + relations
                            + "/worksheet' Target='worksheets/sheet1.xml'/></Relationships>");
            part(
                    zip,
                    "xl/styles.xml",
                    "<styleSheet" + main + "><cellXfs><xf numFmtId='0'/><xf numFmtId='14'/></cellXfs></styleSheet>");
            part(zip, "xl/worksheets/sheet1.xml", "<worksheet" + main + "><sheetData>");
            for (String some : rows) {
                zip.write(some.getBytes(UTF_8));
            }
            zip.write("</sheetData></worksheet>".getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }

    private static void part(ZipOutputStream zip, String name, String xml) throws IOException {
        zip.putNextEntry(new ZipEntry(name));
        zip.write(xml.getBytes(UTF_8));
    }
}
