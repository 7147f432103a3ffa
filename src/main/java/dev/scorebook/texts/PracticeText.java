package dev.scorebook.texts;

import dev.scorebook.api.BadJson;
import dev.scorebook.api.Body;
import dev.scorebook.rules.Library;
import dev.scorebook.rules.Options;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Text;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

public record PracticeText(
        UUID id, String mode, String language, @Nullable String title, String text) {
    public static final Phrase NOUN = Phrase.of("text", "글");

    /** A text as it is sent, to add it or to replace one. */
    @Body
    @Schema(name = "NewText")
    public record Draft(
            @Body.Required @Nullable String mode,
            @Body.Required @Nullable String language,
            @Body.Required @Nullable String text,
            @Nullable String title) {
        private static final int LONGEST_WORD = 100;
        private static final int LONGEST_SHORT = 500;
        private static final int LONGEST_LONG = 20_000;
        private static final int LONGEST_TITLE = 100;

        public PracticeText checked(UUID id) {
            String checkedMode = Options.oneOf("mode", BadJson.required("mode", mode), Library.MODES);
            String written = BadJson.required("text", text);
            Phrase what = Phrase.of("the text", "글");
            return new PracticeText(
                    id,
                    checkedMode,
                    Options.oneOf("language", BadJson.required("language", language), Library.LANGUAGES),
                    title == null || title.isBlank()
                            ? null
                            : Text.line(Phrase.of("the title", "제목"), title, LONGEST_TITLE),
                    checkedMode.equals("long")
                            ? Text.prose(what, written, LONGEST_LONG)
                            : Text.line(what, written, checkedMode.equals("word") ? LONGEST_WORD : LONGEST_SHORT));
        }
    }

    /** The script tells the language, so nobody has to be asked. */
    public static String languageOf(String text, String otherwise) {
        if (text.matches("(?s).*\\p{IsHangul}.*")) {
            return "ko";
        }
        return text.matches("(?s).*\\p{IsLatin}.*") ? "en" : otherwise;
    }
}
