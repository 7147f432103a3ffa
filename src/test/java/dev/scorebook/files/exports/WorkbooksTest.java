package dev.scorebook.files.exports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scorebook.Club;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.junit.jupiter.api.Test;
import org.springframework.http.ContentDisposition;

class WorkbooksTest {
    private final Club club = Club.shared();

    @Test
    void aWorkbookSaysWhatItIsAndImportsAgainInEitherLanguage() throws IOException {
        String name = Club.unique("화요/볼링");
        String player = Club.unique("박준호");
        String group =
                club.post("/groups", "{'name': '" + name + "'}").ok().get("id").asText();
        club.post(
                        "/games",
                        "{'kind': 'bowling', 'players': ['%s'], 'group': '%s', 'playedAt': '1935-03-05', 'notation': 'X X X 9/ X X X X 81 X X X'}"
                                .formatted(player, group))
                .ok();
        String games = "/exports/games?format=xlsx&fresh=true&group=" + group;

        assertThat(rows(fetch(games).body()).get(0).stream().map(Cell::getText))
                .startsWith("game", "date", "player", "kind", "notation", "score");
        assertThat(club.get(games.replace("xlsx", "csv") + "&lang=ko").text()).contains("game,date,player");
        for (String language : List.of("", "en", "ko")) {
            HttpResponse<String> report = Club.send(
                    signed("/imports?kind=bowling&dryRun=true")
                            .POST(HttpRequest.BodyPublishers.ofByteArray(
                                    fetch(games + "&lang=" + language).body())),
                    HttpResponse.BodyHandlers.ofString());
            assertThat(report.body()).contains(player, "1935-03-05", "\"score\":245", "\"duplicates\":1");
            assertThat(report.statusCode()).as(report.body()).isEqualTo(200);
        }

        HttpResponse<byte[]> standings =
                fetch("/exports/groups/" + group + "?kind=bowling&format=xlsx&lang=ko&from=1935-03-05&to=1935-03-05");
        assertThat(ContentDisposition.parse(standings
                                .headers()
                                .firstValue("Content-Disposition")
                                .orElseThrow())
                        .getFilename())
                .isEqualTo(name.replace('/', ' ') + " - 볼링 - 순위 - 1935-03-05.xlsx");
        List<Row> table = rows(standings.body());
        assertThat(table.get(0).stream().map(Cell::getText)).startsWith("선수", "총점");
        assertThat(table.get(1).stream().filter(Objects::nonNull).map(Cell::getDataFormatString))
                .contains("0.0%");
        for (String other : List.of(
                "/groups/" + group + "/tables/night?on=1935-03-05",
                "/groups/" + group + "/assignments?",
                "/leaderboards/bowling-average?")) {
            assertThat(firstSheet(
                            fetch("/exports" + other + "&format=xlsx&lang=en").body()))
                    .contains("state=\"frozen\"", "customWidth=\"true\"");
        }
    }

    @Test
    void rowsPastTheFirstThousandKeepTheirFormats() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        TableWriter table = new XlsxWriter(out, "Nights");
        table.header(List.of("date", "player", "average"));
        for (int row = 0; row < 2500; row++) {
            table.row(List.of(LocalDate.of(2026, 3, 5), "=1+1", 180.25));
        }
        table.finish();

        Row last = rows(out.toByteArray()).get(2500);
        assertThat(List.of(
                        last.getCell(0).getDataFormatString(),
                        last.getCell(1).getText(),
                        last.getCell(2).getDataFormatString()))
                .containsExactly("yyyy-mm-dd", "=1+1", "#,##0.00");
        assertThat(firstSheet(out.toByteArray())).contains("topLeftCell=\"C2\"");
    }

    private HttpRequest.Builder signed(String path) {
        return club.request(path).header("Authorization", "Bearer " + club.token);
    }

    private HttpResponse<byte[]> fetch(String path) {
        return Club.send(signed(path), HttpResponse.BodyHandlers.ofByteArray());
    }

    private static List<Row> rows(byte[] file) throws IOException {
        try (ReadableWorkbook book =
                new ReadableWorkbook(new ByteArrayInputStream(file), new ReadingOptions(true, false))) {
            return book.getFirstSheet().read();
        }
    }

    private static String firstSheet(byte[] file) throws IOException {
        try (ZipFile zip = ZipFile.builder().setByteArray(file).get()) {
            return new String(
                    zip.getInputStream(zip.getEntry("xl/worksheets/sheet1.xml")).readAllBytes(), UTF_8);
        }
    }
}
