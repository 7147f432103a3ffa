package dev.scorebook.files.imports;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.api.BadJson;
import dev.scorebook.club.texts.PracticeText;
import dev.scorebook.files.imports.sheet.Encoding;
import dev.scorebook.files.imports.sheet.Sheet;
import dev.scorebook.files.imports.sheet.SheetFile;
import dev.scorebook.files.imports.sheet.TextSheet;
import dev.scorebook.files.imports.sheet.Upload;
import dev.scorebook.rules.Language;
import dev.scorebook.rules.Library;
import dev.scorebook.rules.Options;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Text;
import dev.scorebook.store.Json;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The practice texts of a word list, a text file, a workbook or JSON. This needs no server.
 *
 * @param encoding null for a workbook
 */
public record TextList(
        List<PracticeText> texts,
        List<ImportReport.Invalid> invalid,
        List<String> notes,
        @Nullable String encoding) {
    private static final int MOST_TEXTS = 100_000;
    /** Less than a file of games may have, because this one is read whole. */
    private static final int MOST_BYTES = 10 << 20;

    private static final Pattern JSON = Pattern.compile("\\s*(\\{|\\[\\s*[\"{\\]])");

    record Item(int line, String text, @Nullable String title) {}

    /**
     * @param language empty to go by each text's script
     * @param encoding null for UTF-8, or what a byte order mark says
     */
    public static TextList read(Upload file, String mode, String language, @Nullable String encoding, Language shown)
            throws IOException {
        Options.oneOf("mode", mode, Library.MODES);
        if (!language.isEmpty()) {
            Options.oneOf("language", language, Library.LANGUAGES);
        }
        requireSmall(Files.size(file.path()));
        Charset charset = file.isZip() ? null : Encoding.of(file, encoding);
        TextList list = new TextList(
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                charset == null ? null : Encoding.nameOf(charset));
        Consumer<Phrase> note = said -> list.notes.add(said.in(shown));
        for (Item item : charset == null ? ofWorkbook(file, mode, note) : ofText(file, charset, mode, note)) {
            try {
                if (!Text.trim(item.text()).isEmpty()) {
                    String in = language.isEmpty() ? PracticeText.languageOf(item.text(), "en") : language;
                    list.texts.add(
                            new PracticeText.Draft(mode, in, item.text(), item.title()).checked(UUID.randomUUID()));
                }
            } catch (Refusal refusal) {
                list.invalid.add(new ImportReport.Invalid(
                        item.line(), null, refusal.detail().in(shown)));
            }
            requireFew(list.texts.size());
        }
        if (list.texts.isEmpty() && list.invalid.isEmpty()) {
            throw Refusal.badRequest("the file holds no texts", "파일에 글이 없습니다");
        }
        return list;
    }

    /** A long text is the whole file. Otherwise each line, or each item of a JSON list, is one. */
    private static List<Item> ofText(Upload file, Charset charset, String mode, Consumer<Phrase> note)
            throws IOException {
        StringWriter written = new StringWriter();
        try (Reader reader = Encoding.open(file, charset)) {
            reader.transferTo(written);
        }
        String content = written.toString();
        if (JSON.matcher(content).lookingAt()) {
            return ofJson(content).stream()
                    .flatMap(item -> mode.equals("word")
                            ? WordList.cells(item.text()).stream()
                                    .map(word -> new Item(item.line(), WordList.unmarked(word), item.title()))
                            : Stream.of(item))
                    .toList();
        }
        if (mode.equals("long")) {
            return List.of(new Item(1, content, null));
        }
        requireFew(content.lines().count());
        List<String> lines = content.lines().toList();
        if (mode.equals("short")) {
            return NumberedList.items(
                    IntStream.range(0, lines.size())
                            .mapToObj(index -> new Item(index + 1, lines.get(index), null))
                            .filter(line -> !Text.trim(line.text()).isEmpty())
                            .toList(),
                    note);
        }
        List<Sheet.Row> rows = IntStream.range(0, lines.size())
                .mapToObj(index -> new Sheet.Row(index + 1, WordList.cells(lines.get(index))))
                .filter(row -> !row.filled().isEmpty())
                .toList();
        // A table's other cells may hold commas, in quotation marks.
        return words(WordList.header(rows).isPresent() ? rows(TextSheet.of(file, charset, WordList::fit)) : rows, note);
    }

    /** Its first sheet that has anything. */
    private static List<Item> ofWorkbook(Upload file, String mode, Consumer<Phrase> note) {
        try (SheetFile book = SheetFile.open(file, null, WordList::fit)) {
            List<Sheet.Row> rows = book.sheets().stream()
                    .map(TextList::rows)
                    .filter(some -> !some.isEmpty())
                    .findFirst()
                    .orElse(List.of());
            if (mode.equals("word")) {
                return words(rows, note);
            }
            if (mode.equals("long")
                    || rows.stream()
                            .anyMatch(row -> row.filled().size()
                                    > (row.filled().get(0).matches("\\d+|(?i)no\\.?|#|번호") ? 2 : 1))) {
                throw Refusal.badRequest(
                        "a workbook can hold words, or one column of short texts; save anything else as a text file",
                        "엑셀 파일로는 낱말이나 한 열로 된 짧은글만 가져올 수 있습니다. 그 밖의 글은 텍스트 파일로 저장하세요");
            }
            return NumberedList.items(
                    rows.stream()
                            .map(row -> new Item(row.line(), String.join("\t", row.filled()), null))
                            .toList(),
                    note);
        }
    }

    private static List<Sheet.Row> rows(Sheet sheet) {
        List<Sheet.Row> rows = new ArrayList<>();
        AtomicLong size = new AtomicLong();
        sheet.read(row -> {
            requireFew(rows.size());
            requireSmall(size.addAndGet(row.cells().stream()
                            .mapToLong(cell -> cell.length() + 1L)
                            .sum())
                    - 1);
            return rows.add(row);
        });
        return rows;
    }

    private static List<Item> words(List<Sheet.Row> rows, Consumer<Phrase> note) {
        return WordList.words(rows, note).stream()
                .flatMap(row -> row.cells().stream().map(word -> new Item(row.line(), WordList.unmarked(word), null)))
                .toList();
    }

    private static List<Item> ofJson(String content) {
        JsonNode json;
        try {
            json = Json.mapper().readTree(content);
        } catch (JsonProcessingException e) {
            throw BadJson.explain(e);
        }
        JsonNode list = Stream.of(json, json.path("words"), json.path("quotes"))
                .filter(JsonNode::isArray)
                .findFirst()
                .orElseThrow(() -> Refusal.badRequest(
                        "the JSON must be a list of texts, or have one under \"words\" or \"quotes\"",
                        "JSON은 글의 목록이거나 \"words\" 또는 \"quotes\" 아래에 목록이 있어야 합니다"));
        requireFew(list.size());
        return IntStream.range(0, list.size())
                .mapToObj(index -> {
                    JsonNode item = list.get(index);
                    JsonNode text = item.isObject() ? item.path("text") : item;
                    if (!text.isTextual()) {
                        throw Refusal.badRequest(
                                "item {0} is neither a string nor an object with a \"text\"",
                                "{0}번째 항목이 문자열도, \"text\"가 있는 객체도 아닙니다", index + 1);
                    }
                    return new Item(
                            index + 1, text.textValue(), item.path("title").textValue());
                })
                .toList();
    }

    private static void requireSmall(long bytes) {
        if (bytes > MOST_BYTES) {
            throw Refusal.Code.TOO_LARGE.because("a file of texts can be at most 10 MiB", "연습 글 파일은 10 MiB까지 됩니다");
        }
    }

    static void requireFew(long count) {
        if (count > MOST_TEXTS) {
            throw Refusal.Code.TOO_LARGE.because(
                    "a file can hold at most {0} texts", "파일 하나에 글은 {0}개까지 됩니다", MOST_TEXTS);
        }
    }
}
