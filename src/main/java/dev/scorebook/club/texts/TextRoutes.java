package dev.scorebook.club.texts;

import dev.scorebook.api.Access;
import dev.scorebook.api.Ids;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/texts")
@Tag(name = "Practice texts")
final class TextRoutes {
    private final Texts texts;

    TextRoutes(Texts texts) {
        this.texts = texts;
    }

    @GetMapping
    @Access(Access.Who.PLAYER)
    @Operation(summary = "List texts, or those that contain q")
    Page<PracticeText> listTexts(
            @RequestParam(defaultValue = "") String mode,
            @RequestParam(defaultValue = "") String language,
            @RequestParam(defaultValue = "") String q,
            @ParameterObject Paging paging) {
        return texts.list(mode, language, q, paging);
    }

    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    @Access(Access.Who.REFEREE)
    @Operation(summary = "Add a text")
    PracticeText addText(@RequestBody PracticeText.Draft draft) {
        return texts.add(draft);
    }

    @GetMapping("/{id}")
    @Access(Access.Who.PLAYER)
    @Operation(summary = "A text")
    PracticeText getText(@PathVariable String id) {
        return texts.get(Ids.of(PracticeText.NOUN, id));
    }

    @PutMapping("/{id}")
    @Access(Access.Who.REFEREE)
    @Operation(summary = "Replace a text; games already dealt keep the old one")
    PracticeText replaceText(@PathVariable String id, @RequestBody PracticeText.Draft draft) {
        return texts.replace(Ids.of(PracticeText.NOUN, id), draft);
    }

    @DeleteMapping("/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Access(Access.Who.REFEREE)
    @Operation(summary = "Delete a text")
    void deleteText(@PathVariable String id) {
        texts.delete(Ids.of(PracticeText.NOUN, id));
    }
}
