package dev.scorebook.files.imports;

import dev.scorebook.api.Paging;
import dev.scorebook.club.texts.PracticeText;
import dev.scorebook.club.texts.Texts;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Practice texts in and out: a word list, a text file, or JSON. */
@Component
public final class TextFiles {
    private static final int TEXTS_SHOWN = 20;

    /**
     * @param encoding null for a workbook
     * @param texts the first few, as they would be stored
     */
    @Schema(name = "TextImportReport")
    public record Report(
            int imported,
            int duplicates,
            List<ImportReport.Invalid> invalid,
            List<String> texts,
            List<String> notes,
            @Nullable String encoding,
            boolean dryRun) {

        /** Of a dry run that knows of no stored texts. */
        public static Report offline(TextList list, boolean skipInvalid) {
            return of(
                    list,
                    (int) list.texts().stream()
                            .map(text -> List.of(text.language(), text.text()))
                            .distinct()
                            .count(),
                    true,
                    skipInvalid);
        }

        private static Report of(TextList list, int added, boolean dryRun, boolean skipInvalid) {
            return new Report(
                    list.invalid().isEmpty() || skipInvalid ? added : 0,
                    list.texts().size() - added,
                    list.invalid(),
                    list.texts().stream()
                            .map(PracticeText::text)
                            .distinct()
                            .limit(TEXTS_SHOWN)
                            .toList(),
                    list.notes(),
                    list.encoding(),
                    dryRun);
        }
    }

    public record Quote(String text, @Nullable String title) {}

    @Schema(name = "TextExport")
    public record Export(List<Quote> quotes) {}

    private final Texts texts;
    private final TransactionTemplate transaction;

    TextFiles(Texts texts, TransactionTemplate transaction) {
        this.texts = texts;
        this.transaction = transaction;
    }

    Report store(TextList list, boolean dryRun, boolean skipInvalid) {
        return Objects.requireNonNull(transaction.execute(status -> {
            int added = (int) list.texts().stream().filter(texts::addIfNew).count();
            if (dryRun || (!list.invalid().isEmpty() && !skipInvalid)) {
                status.setRollbackOnly();
            }
            return Report.of(list, added, dryRun, skipInvalid);
        }));
    }

    public Export export(String mode, String language) {
        List<Quote> quotes = new ArrayList<>();
        Paging.each(
                paging -> texts.list(mode, language, "", paging),
                text -> quotes.add(new Quote(text.text(), text.title())));
        return new Export(quotes);
    }
}
