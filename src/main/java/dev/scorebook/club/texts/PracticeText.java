package dev.scorebook.club.texts;

import dev.scorebook.api.BadJson;
import dev.scorebook.api.Body;
import dev.scorebook.rules.Library;
import dev.scorebook.rules.Options;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Text;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

public record PracticeText(
        UUID id, String mode, String language, @Nullable String title, String text) {
    public static final Phrase NOUN = Phrase.of("text", "글");

    private static final Pattern TYPABLE = Pattern.compile("[ -~\\s\\h가-힣ㄱ-ㅣ‘-‟‐-―−…]");
    private static final int SIGNS_LISTED = 12;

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
                            : Refusal.reading(
                                    "title", () -> Text.line(Phrase.of("the title", "제목"), title, LONGEST_TITLE)),
                    Refusal.reading(
                            "text",
                            () -> checkedMode.equals("long")
                                    ? Text.prose(what, written, LONGEST_LONG)
                                    : Text.line(
                                            what, written, checkedMode.equals("word") ? LONGEST_WORD : LONGEST_SHORT)));
        }
    }

    /** What would surprise someone who types it. */
    public List<Phrase> warnings() {
        List<Phrase> warnings = new ArrayList<>();
        String skipped = signs(Text::hasNoKey);
        String missing = signs(point -> !Text.hasNoKey(point)
                && !TYPABLE.matcher(Character.toString(point)).matches());
        if (!skipped.isEmpty()) {
            warnings.add(Phrase.of("These have no key, and are passed over: {0}", "글쇠가 없어 건너뛰는 글자: {0}", skipped));
        }
        if (!missing.isEmpty()) {
            warnings.add(Phrase.of(
                    "These are on no usual keyboard, but have to be typed: {0}", "보통 자판에 없는데 쳐야 하는 글자: {0}", missing));
        }
        if (!languageOf(text, language).equals(language)) {
            warnings.add(
                    language.equals("ko")
                            ? Phrase.of("It is filed as Korean, and has no Hangul.", "한글 글인데 한글이 없습니다.")
                            : Phrase.of("It is filed as English, and has Hangul in it.", "영어 글인데 한글이 들어 있습니다."));
        }
        return warnings;
    }

    private String signs(IntPredicate which) {
        return text.codePoints()
                .filter(which)
                .distinct()
                .limit(SIGNS_LISTED)
                .mapToObj(point -> Character.getType(point) == Character.FORMAT
                        ? "U+%04X".formatted(point)
                        : Character.toString(point))
                .collect(Collectors.joining(" "));
    }

    /** The script tells the language, so nobody has to be asked. */
    public static String languageOf(String text, String otherwise) {
        if (text.matches("(?s).*\\p{IsHangul}.*")) {
            return "ko";
        }
        return text.matches("(?s).*\\p{IsLatin}.*") ? "en" : otherwise;
    }
}
