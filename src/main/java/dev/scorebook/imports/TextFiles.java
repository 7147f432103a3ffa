package dev.scorebook.imports;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.api.BadJson;
import dev.scorebook.api.Paging;
import dev.scorebook.imports.sheet.Encoding;
import dev.scorebook.imports.sheet.Upload;
import dev.scorebook.rules.Language;
import dev.scorebook.rules.Library;
import dev.scorebook.rules.Options;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Text;
import dev.scorebook.store.Json;
import dev.scorebook.texts.PracticeText;
import dev.scorebook.texts.Texts;
import io.swagger.v3.oas.annotations.media.Schema;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Practice texts in and out: a word list, a text file, or JSON. */
@Component
public final class TextFiles {
    private static final int MOST_TEXTS = 100_000;
    /** Less than a file of games may have, because this one is read whole. */
    private static final int MOST_BYTES = 10 << 20;

    @Schema(name = "TextImportReport")
    public record Report(int imported, int duplicates, List<ImportReport.Invalid> invalid, boolean dryRun) {}

    public record Quote(String text, @Nullable String title) {}

    @Schema(name = "TextExport")
    public record Export(List<Quote> quotes) {}

    private final Texts texts;
    private final TransactionTemplate transaction;

    TextFiles(Texts texts, TransactionTemplate transaction) {
        this.texts = texts;
        this.transaction = transaction;
    }

    /** @param language empty to go by each text's script */
    Report read(Upload file, String mode, String language, boolean dryRun, boolean skipInvalid, Language shown)
            throws IOException {
        Options.oneOf("mode", mode, Library.MODES);
        if (Files.size(file.path()) > MOST_BYTES) {
            throw Refusal.Code.TOO_LARGE.because("a file of texts can be at most 10 MiB", "연습 글 파일은 10 MiB까지 됩니다");
        }
        StringWriter content = new StringWriter();
        try (Reader reader = Encoding.open(file, Encoding.of(file))) {
            reader.transferTo(content);
        }
        List<Quote> quotes = quotes(content.toString(), mode);
        List<PracticeText> good = new ArrayList<>();
        List<ImportReport.Invalid> invalid = new ArrayList<>();
        for (int index = 0; index < quotes.size(); index++) {
            Quote quote = quotes.get(index);
            try {
                for (String text :
                        mode.equals("word") ? List.of(quote.text().split("[,;\t]", -1)) : List.of(quote.text())) {
                    if (!Text.trim(text).isEmpty()) {
                        good.add(new PracticeText.Draft(
                                        mode,
                                        language.isEmpty() ? PracticeText.languageOf(text, "en") : language,
                                        text,
                                        quote.title())
                                .checked(UUID.randomUUID()));
                    }
                }
            } catch (Refusal refusal) {
                invalid.add(new ImportReport.Invalid(index + 1, refusal.detail().in(shown)));
            }
            requireFew(good.size());
        }
        if (good.isEmpty() && invalid.isEmpty()) {
            throw Refusal.badRequest("the file holds no texts", "파일에 글이 없습니다");
        }
        boolean refused = !invalid.isEmpty() && !skipInvalid;
        return Objects.requireNonNull(transaction.execute(status -> {
            int added = (int) good.stream().filter(texts::addIfNew).count();
            if (dryRun || refused) {
                status.setRollbackOnly();
            }
            return new Report(refused ? 0 : added, good.size() - added, invalid, dryRun);
        }));
    }

    public Export export(String mode, String language) {
        List<Quote> quotes = new ArrayList<>();
        Paging.each(
                paging -> texts.list(mode, language, "", paging),
                text -> quotes.add(new Quote(text.text(), text.title())));
        return new Export(quotes);
    }

    /** A long text is the whole file. Otherwise each line, or each item of a JSON list, is one. */
    private static List<Quote> quotes(String content, String mode) {
        if (!Pattern.compile("\\s*(\\{|\\[\\s*[\"{\\]])").matcher(content).lookingAt()) {
            requireFew(content.lines().count());
            return (mode.equals("long") ? Stream.of(content) : content.lines())
                    .map(text -> new Quote(text, null))
                    .toList();
        }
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
                    return new Quote(text.textValue(), item.path("title").textValue());
                })
                .toList();
    }

    private static void requireFew(long count) {
        if (count > MOST_TEXTS) {
            throw Refusal.Code.TOO_LARGE.because(
                    "a file can hold at most {0} texts", "파일 하나에 글은 {0}개까지 됩니다", MOST_TEXTS);
        }
    }
}
