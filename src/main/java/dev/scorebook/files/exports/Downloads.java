package dev.scorebook.files.exports;

import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import org.springframework.http.ContentDisposition;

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

    static TableWriter table(HttpServletResponse response, String name, String format, List<String> header)
            throws IOException {
        OutputStream out = attach(response, name, format);
        TableWriter table = format.equals("csv") ? new TableWriter.Csv(out) : new TableWriter.Xlsx(out);
        table.heading(header);
        return table;
    }
}
