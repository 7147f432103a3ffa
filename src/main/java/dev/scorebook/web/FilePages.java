package dev.scorebook.web;

import dev.scorebook.api.Access;
import dev.scorebook.groups.Group;
import dev.scorebook.groups.Groups;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Rules;
import java.util.List;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;

/** Importing and exporting. The page's script sends the file to the API, first as a dry run. */
@Controller
public final class FilePages {

    /** @param kinds those that can be imported */
    public record Desk(List<Rules> kinds, List<Group> groups) {}

    private final Groups groups;

    FilePages(Groups groups) {
        this.groups = groups;
    }

    @GetMapping("/files")
    @Access(Access.Who.READER)
    ResponseEntity<String> desk(Visit visit) {
        return Html.page(
                "files",
                visit,
                new Desk(
                        Kinds.all().stream()
                                .filter(rules -> rules.scoresheet().isPresent())
                                .toList(),
                        groups.all()));
    }
}
