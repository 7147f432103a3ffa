package dev.scorebook.files.exports;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scorebook.competition.CompetitionSheet;
import dev.scorebook.competition.season.Section;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import org.springframework.http.ContentDisposition;
import org.springframework.http.MediaType;

/** Begins a response that is a file. */
final class Downloads {
    static final String CSV = "text/csv";
    static final String XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
    static final String JSONL = "application/jsonl";

    private static final Map<String, String> TYPES =
            Map.of("csv", CSV + ";charset=UTF-8", "xlsx", XLSX, "jsonl", JSONL + ";charset=UTF-8");

    private Downloads() {}

    /** @param name one of ours, never a user's text */
    static OutputStream attach(HttpServletResponse response, String name, String format) throws IOException {
        response.setContentType(TYPES.get(format));
        response.setHeader(
                "Content-Disposition",
                ContentDisposition.attachment()
                        .filename(name + "." + format)
                        .build()
                        .toString());
        return response.getOutputStream();
    }

    /** Tables under a title, also as text for a chat. */
    static void sheet(HttpServletResponse response, String name, String format, CompetitionSheet sheet)
            throws IOException {
        if (format.equals("text")) {
            response.setContentType(MediaType.TEXT_PLAIN_VALUE + ";charset=UTF-8");
            response.getOutputStream().write(sheet.text().getBytes(UTF_8));
            return;
        }
        TableWriter table = table(response, name, format, List.of(sheet.title()));
        table.row(List.of(sheet.subtitle()));
        for (Section section : sheet.sections()) {
            table.row(List.of(""));
            table.heading(List.of(section.title()));
            table.heading(
                    section.columns().stream().map(Section.Column::title).toList(),
                    column -> section.columns().get(column).number());
            for (List<Section.Item> row : section.rows()) {
                table.row(section.inCells(row));
            }
        }
        if (sheet.key().isPresent()) {
            table.row(List.of(""));
            table.row(List.of(sheet.key().orElseThrow()));
        }
        table.finish();
    }

    static TableWriter table(HttpServletResponse response, String name, String format, List<String> header)
            throws IOException {
        OutputStream out = attach(response, name, format);
        TableWriter table = format.equals("csv") ? new TableWriter.Csv(out) : new TableWriter.Xlsx(out);
        table.heading(header);
        return table;
    }
}
