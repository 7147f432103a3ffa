package dev.scorebook.web;

import dev.scorebook.api.Access;
import dev.scorebook.groups.Group;
import dev.scorebook.groups.Groups;
import dev.scorebook.groups.RosterPaste;
import dev.scorebook.players.Player;
import dev.scorebook.rules.Refusal;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** The form for a pasted list of names. */
@Controller
public final class RosterPages {

    /** @param known the names that players already have, each to be confirmed as the same person */
    public record Form(
            Group group,
            String names,
            List<Player> known,
            @Nullable String error) {}

    private final Groups groups;
    private final RosterPaste paste;

    RosterPages(Groups groups, RosterPaste paste) {
        this.groups = groups;
        this.paste = paste;
    }

    @GetMapping("/groups/{id}/roster")
    @Access(Access.Who.REFEREE)
    ResponseEntity<String> form(Visit visit, @PathVariable String id) {
        return Html.page("roster", visit, new Form(groups.get(id), "", List.of(), null));
    }

    @PostMapping("/groups/{id}/roster")
    @Access(Access.Who.REFEREE)
    ResponseEntity<String> enrol(
            Visit visit,
            @PathVariable String id,
            @RequestParam String names,
            @RequestParam(defaultValue = "") List<String> same) {
        Group group = groups.get(id);
        RosterPaste.Outcome outcome;
        try {
            outcome = paste.enrol(group, names, same);
        } catch (Refusal refusal) {
            return Html.page("roster", visit, new Form(group, names, List.of(), visit.t(refusal.detail())));
        }
        if (!outcome.stored()) {
            return Html.page("roster", visit, new Form(group, names, outcome.known(), null));
        }
        return Html.redirect("/groups/" + group.id() + "/codes");
    }
}
