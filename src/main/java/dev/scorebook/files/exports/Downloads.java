package dev.scorebook.files.exports;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scorebook.competition.CompetitionSheet;
import dev.scorebook.competition.season.Section;
import dev.scorebook.rules.Phrase;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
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

    /** @param name what it is of, the widest first; users' text is fine */
    static OutputStream attach(HttpServletResponse response, List<String> name, String format) throws IOException {
        response.setContentType(TYPES.get(format));
        response.setHeader(
                "Content-Disposition",
                ContentDisposition.attachment()
                        .filename(fileName(name) + "." + format, UTF_8)
                        .build()
                        .toString());
        return response.getOutputStream();
    }

    /** Tables under a title, also as text for a chat. */
    static void sheet(HttpServletResponse response, String what, String format, CompetitionSheet sheet)
            throws IOException {
        if (format.equals("text")) {
            response.setContentType(MediaType.TEXT_PLAIN_VALUE + ";charset=UTF-8");
            response.getOutputStream().write(sheet.text().getBytes(UTF_8));
            return;
        }
        List<Section> sections = sheet.sections();
        TableWriter table = open(
                response,
                List.of(sheet.title(), what, sheet.subtitle()),
                format,
                sections.isEmpty() ? "Scorebook" : tabOf(sections.get(0), sheet));
        table.title(sheet.title());
        table.note(sheet.subtitle());
        for (int at = 0; at < sections.size(); at++) {
            Section section = sections.get(at);
            // Each sort of table has a sheet, so that its columns have their own widths.
            if (at > 0
                    && table instanceof XlsxWriter
                    && !tabOf(section, sheet).equals(tabOf(sections.get(at - 1), sheet))) {
                key(table, sheet);
                table.nextSheet(tabOf(section, sheet));
                table.title(sheet.title());
                table.note(sheet.subtitle());
            }
            table.note("");
            table.title(section.title());
            table.header(section.columns().stream().map(Section.Column::title).toList());
            for (List<Section.Item> row : section.rows()) {
                table.row(section.inCells(row));
            }
        }
        key(table, sheet);
        table.finish();
    }

    private static void key(TableWriter table, CompetitionSheet sheet) throws IOException {
        if (sheet.key().isPresent()) {
            table.note("");
            table.note(sheet.key().orElseThrow());
        }
    }

    private static String tabOf(Section section, CompetitionSheet sheet) {
        return switch (section.role()) {
            case TEAM -> Phrase.of("Teams", "팀별 기록").in(sheet.language());
            case HIGHS -> Phrase.of("Highs", "최고 기록").in(sheet.language());
            default -> section.title().replace('\'', '’');
        };
    }

    /** @param tab the name of a workbook's first sheet */
    static TableWriter open(HttpServletResponse response, List<String> name, String format, String tab)
            throws IOException {
        OutputStream out = attach(response, name, format);
        return format.equals("csv") ? new TableWriter.Csv(out) : new XlsxWriter(out, tab);
    }

    /** Without what some file system forbids, and within the 255 bytes that most allow. */
    private static String fileName(List<String> parts) {
        return parts.stream()
                .map(part -> part.replaceAll("[\\\\/:*?\"<>|\\p{C}\\s]+", " ").replaceAll("^[. ]+|[. ]+$", ""))
                .filter(part -> !part.isEmpty())
                .map(part -> part.replaceFirst("(.{40}).+", "$1"))
                .collect(Collectors.joining(" - "))
                .replaceFirst("(.{80}).+", "$1");
    }
}
