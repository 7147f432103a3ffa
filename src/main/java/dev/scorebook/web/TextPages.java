package dev.scorebook.web;

import dev.scorebook.api.Access;
import dev.scorebook.api.Ids;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.club.texts.PracticeText;
import dev.scorebook.club.texts.Texts;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;

/** The practice texts. */
@Controller
public final class TextPages {
    private static final int LISTED = 40;

    public record Shelf(Page<PracticeText> texts, String mode, String language, String search) {
        /** @param language empty for the visitor's */
        static Shelf of(Texts texts, Visit visit, String mode, String language, String search, Paging paging) {
            String shown = language.isEmpty() ? visit.language().tag() : language;
            return new Shelf(texts.list(mode, shown, search, paging), mode, shown, search);
        }
    }

    private final Texts texts;

    TextPages(Texts texts) {
        this.texts = texts;
    }

    @GetMapping("/texts")
    @Access(Access.Who.PLAYER)
    ResponseEntity<String> shelf(
            Visit visit,
            @RequestParam(defaultValue = "short") String mode,
            @RequestParam(defaultValue = "") String language,
            @RequestParam(defaultValue = "") String q,
            @RequestParam(required = false) @Nullable String cursor) {
        return Html.page("texts", visit, Shelf.of(texts, visit, mode, language, q, new Paging(LISTED, cursor)));
    }

    @GetMapping("/texts/{id}")
    @Access(Access.Who.PLAYER)
    ResponseEntity<String> text(Visit visit, @PathVariable String id) {
        return Html.page("text", visit, texts.get(Ids.of(PracticeText.NOUN, id)));
    }
}
