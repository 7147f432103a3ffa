package dev.scorebook.files.imports.sheet;

import dev.scorebook.rules.Options;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.function.ToIntFunction;
import javax.xml.stream.XMLStreamException;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.jspecify.annotations.Nullable;

/**
 * An open file of sheets: the one of a text file, or those of a workbook.
 *
 * @param encoding null for a workbook
 */
public record SheetFile(
        List<Sheet> sheets,
        @Nullable String encoding,
        @Nullable ReadableWorkbook book) implements AutoCloseable {
    private static final ReadingOptions WITH_FORMATS = new ReadingOptions(true, true);

    /** @param encoding null for UTF-8, or what a byte order mark says */
    public static SheetFile open(Upload file, @Nullable String encoding, ToIntFunction<Sheet.Row> knownHeaders) {
        if (!file.isZip()) {
            Charset charset = Encoding.of(file, encoding);
            return new SheetFile(List.of(TextSheet.of(file, charset, knownHeaders)), Encoding.nameOf(charset), null);
        }
        if (encoding != null) {
            Encoding.named(encoding);
        }
        try {
            WorkbookParts parts = new WorkbookParts(file);
            ReadableWorkbook book = new ReadableWorkbook(file.path().toFile(), WITH_FORMATS);
            return new SheetFile(
                    book.getSheets()
                            .<Sheet>map(
                                    sheet -> new WorkbookSheet(sheet, parts.dayZero(), parts.mergedDown(sheet.getId())))
                            .toList(),
                    null,
                    book);
        } catch (IOException | XMLStreamException | RuntimeException e) {
            throw WorkbookSheet.unreadable(e);
        }
    }

    /** Empty for a text file. */
    public List<String> names() {
        return book == null ? List.of() : sheets.stream().map(Sheet::name).toList();
    }

    /** @param name null for all. A text file's one sheet answers to any */
    public List<Sheet> named(@Nullable String name) {
        return name == null || book == null
                ? sheets
                : List.of(sheets.get(names().indexOf(Options.oneOf("sheet", name, names()))));
    }

    @Override
    public void close() {
        try {
            if (book != null) {
                book.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
