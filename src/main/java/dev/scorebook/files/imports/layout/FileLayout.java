package dev.scorebook.files.imports.layout;

import dev.scorebook.files.imports.sheet.Sheet;
import dev.scorebook.files.imports.sheet.SheetFile;
import dev.scorebook.files.imports.sheet.Upload;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Text;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The top of a file as a table, with what each column is taken for. A file that would be refused has one too, since
 * that is when its columns need to be seen.
 *
 * @param sheets a workbook's; none for a text file
 * @param sheet the one that is shown
 * @param header its line, or null where there is none
 * @param columns each one's role: one that a user can give it, or {@code move}, {@code running}, {@code opponent},
 *     {@code absent}, {@code id} or {@code kind}; for bare lines, {@code auto}
 */
public record FileLayout(
        @Nullable String encoding,
        List<String> sheets,
        @Nullable String sheet,
        @Nullable Integer header,
        List<String> columns,
        List<FileLayout.Shown> rows) {
    private static final int ROWS_ABOVE = 2;
    private static final int ROWS_BELOW = 5;
    private static final int MOST_COLUMNS = 60;
    private static final int LONGEST_CELL = 60;

    @Schema(name = "FileRow")
    public record Shown(int row, List<String> cells) {}

    public static FileLayout of(Upload upload, ImportOptions options) {
        Headers headers = new Headers(options);
        try (SheetFile file = SheetFile.open(upload, options.encoding(), headers::known)) {
            List<Sheet> named = file.named(options.sheet());
            Optional<Sheet> sheet = named.size() == 1
                    ? Optional.of(named.get(0))
                    : SheetGames.chosen(file, headers, options).stream()
                            .map(SheetGames::sheet)
                            .findFirst();
            List<Sheet.Row> first = sheet.map(Sheet::firstRows).orElse(List.of());
            Optional<HeaderRow> known = HeaderRow.find(first, headers, options);
            int line = known.map(HeaderRow::row)
                    .or(() -> new BareLines(options).unknownHeader(first))
                    .map(Sheet.Row::line)
                    .orElse(0);
            long above = first.stream().filter(row -> row.line() < line).count();
            List<Sheet.Row> rows = first.stream()
                    .skip(Math.max(0, above - ROWS_ABOVE))
                    .limit(Math.min(above, ROWS_ABOVE) + 1 + ROWS_BELOW)
                    .toList();
            int width = Math.min(
                    MOST_COLUMNS,
                    rows.stream()
                            .flatMap(row -> row.columns(cell -> !cell.isEmpty()).stream())
                            .mapToInt(column -> column + 1)
                            .max()
                            .orElse(0));
            Map<Integer, String> roles = known.map(
                            header -> roles(new ColumnFinder(options, headers, header, first).found(), first, options))
                    .orElse(Map.of());
            return new FileLayout(
                    file.encoding(),
                    file.names(),
                    sheet.map(Sheet::name).filter(name -> !name.isEmpty()).orElse(null),
                    line == 0 ? null : line,
                    IntStream.range(0, width)
                            .mapToObj(column ->
                                    roles.getOrDefault(column, known.isEmpty() && line == 0 ? "auto" : Headers.SKIP))
                            .toList(),
                    rows.stream()
                            .map(row -> new Shown(
                                    row.line(),
                                    IntStream.range(0, width)
                                            .mapToObj(column -> cut(row.cell(column)))
                                            .toList()))
                            .toList());
        }
    }

    /** A score that the import doubts is not shown as one, so that the user can choose it. */
    private static Map<Integer, String> roles(Columns columns, List<Sheet.Row> first, ImportOptions options) {
        Map<Integer, String> roles = columns.roles();
        try {
            new Doubts(columns, first, options).requireGames();
        } catch (Refusal doubted) {
            roles.values().remove(Headers.Field.SCORE.role());
        }
        return roles;
    }

    private static String cut(String cell) {
        return Text.length(cell) > LONGEST_CELL
                ? cell.substring(0, cell.offsetByCodePoints(0, LONGEST_CELL)) + "…"
                : cell;
    }
}
