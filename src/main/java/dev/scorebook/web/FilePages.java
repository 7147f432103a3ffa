package dev.scorebook.web;

import dev.scorebook.api.Access;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.club.groups.Group;
import dev.scorebook.club.groups.Groups;
import dev.scorebook.club.players.Role;
import dev.scorebook.files.imports.PastImports;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Rules;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** Importing and exporting. The page's script sends the file to the API, first as a dry run. */
@Controller
public final class FilePages {

    /**
     * @param kinds those that can be imported
     * @param last the visitor's own last import, whose kind and group are offered again
     */
    public record Desk(
            List<Rules> kinds, List<Group> groups, Page<PastImports.Entry> past, PastImports.@Nullable Entry last) {
        public String lastKind() {
            return last == null ? "" : last.kind();
        }

        public String lastGroup() {
            return last == null ? "" : Objects.toString(last.group(), "");
        }

        public Optional<String> groupOf(PastImports.Entry entry) {
            return groups.stream()
                    .filter(group -> group.id().equals(entry.group()))
                    .map(Group::name)
                    .findFirst();
        }
    }

    private static final int IMPORTS_LISTED = 5;

    private final Groups groups;
    private final PastImports past;

    FilePages(Groups groups, PastImports past) {
        this.past = past;
        this.groups = groups;
    }

    @GetMapping("/files")
    @Access(Access.Who.PLAYER)
    ResponseEntity<String> desk(Visit visit, @RequestParam(required = false) @Nullable String cursor) {
        return Html.page(
                "files",
                visit,
                new Desk(
                        Kinds.all().stream()
                                .filter(rules -> rules.scoresheet().isPresent() && visit.offers(rules.kind()))
                                .toList(),
                        groups.all(),
                        visit.is(Role.REFEREE)
                                ? past.list(new Paging(IMPORTS_LISTED, cursor))
                                : new Page<>(List.of(), null),
                        visit.is(Role.REFEREE) ? past.lastBy(visit.signedIn()).orElse(null) : null));
    }
}
