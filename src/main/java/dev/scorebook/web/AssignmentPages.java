package dev.scorebook.web;

import dev.scorebook.api.Access;
import dev.scorebook.api.Paging;
import dev.scorebook.club.groups.Group;
import dev.scorebook.club.groups.Groups;
import dev.scorebook.club.texts.Texts;
import dev.scorebook.teaching.Assignment;
import dev.scorebook.teaching.Assignments;
import java.util.List;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;

/** Where a teacher sets an assignment, and where its short link leads. */
@Controller
public final class AssignmentPages {
    public record Form(Group group, TextPages.Shelf shelf) {}

    /** @param mine whether the visitor is one of the class */
    public record Handout(
            Assignment assignment, Group group, String link, QrCode code, boolean mine, List<String> lines) {}

    private final Groups groups;
    private final Texts texts;
    private final Assignments assignments;

    AssignmentPages(Groups groups, Texts texts, Assignments assignments) {
        this.groups = groups;
        this.texts = texts;
        this.assignments = assignments;
    }

    @GetMapping("/groups/{id}/assignment")
    @Access(Access.Who.REFEREE)
    ResponseEntity<String> form(
            Visit visit,
            @PathVariable String id,
            @RequestParam(defaultValue = "short") String mode,
            @RequestParam(defaultValue = "") String language,
            @RequestParam(defaultValue = "") String q) {
        TextPages.Shelf shelf = TextPages.Shelf.of(texts, visit, mode, language, q, new Paging(Paging.MOST, null));
        return Html.page("assignment", visit, new Form(groups.get(id), shelf));
    }

    @GetMapping("/a/{code}")
    @Access(Access.Who.PLAYER)
    ResponseEntity<String> handout(Visit visit, @PathVariable String code) {
        Assignment assignment = assignments.withCode(code);
        String link = visit.reach().forLinks() + "/a/" + assignment.code();
        return Html.page(
                "handout",
                visit,
                new Handout(
                        assignment,
                        groups.get(assignment.group().toString()),
                        link,
                        QrCode.of(link),
                        assignments.isFor(assignment, visit.signedIn()),
                        assignments.linesOf(assignment)));
    }
}
