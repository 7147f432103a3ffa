package dev.scorebook.web;

import dev.scorebook.api.Access;
import dev.scorebook.club.groups.Group;
import dev.scorebook.club.groups.Groups;
import dev.scorebook.club.groups.PastedPeople;
import dev.scorebook.club.groups.RosterPaste;
import dev.scorebook.club.players.Player;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.Digests;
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
    public record Form(Group group, String names, Preview preview, List<Player> known) {}

    /** @param seen the digest of the text that this shows, which the form sends back */
    public record Preview(
            PastedPeople table, String seen, @Nullable String error) {

        /** Ticks that were made for another text say nothing of this one's columns. */
        static Preview of(String names, String seen, List<Integer> columns) {
            String digest = Digests.hex(names.replace("\r", "").strip());
            PastedPeople table = PastedPeople.members(names, null);
            return new Preview(
                    digest.equals(seen) && table.width() > 1 ? PastedPeople.members(names, columns) : table,
                    digest,
                    null);
        }

        Preview refused(Refusal refusal, Visit visit) {
            return new Preview(table, seen, visit.t(refusal.detail()));
        }
    }

    private final Groups groups;
    private final RosterPaste paste;

    RosterPages(Groups groups, RosterPaste paste) {
        this.groups = groups;
        this.paste = paste;
    }

    @GetMapping("/groups/{id}/roster")
    @Access(Access.Who.REFEREE)
    ResponseEntity<String> form(Visit visit, @PathVariable String id) {
        return Html.page("roster", visit, new Form(groups.get(id), "", Preview.of("", "", List.of()), List.of()));
    }

    @PostMapping("/groups/{id}/roster/preview")
    @Access(Access.Who.REFEREE)
    ResponseEntity<String> preview(
            Visit visit,
            @RequestParam(defaultValue = "") String names,
            @RequestParam(defaultValue = "") String seen,
            @RequestParam(defaultValue = "") List<Integer> column) {
        Preview preview = Preview.of(names, seen, column);
        try {
            if (!names.isBlank()) {
                preview.table().names();
            }
        } catch (Refusal refusal) {
            preview = preview.refused(refusal, visit);
        }
        return Html.page("parts/rosterPreview", visit, preview);
    }

    @PostMapping("/groups/{id}/roster")
    @Access(Access.Who.REFEREE)
    ResponseEntity<String> enrol(
            Visit visit,
            @PathVariable String id,
            @RequestParam String names,
            @RequestParam(defaultValue = "") String seen,
            @RequestParam(defaultValue = "") List<Integer> column,
            @RequestParam(defaultValue = "") List<String> same) {
        Group group = groups.get(id);
        Preview preview = Preview.of(names, seen, column);
        // A table's names are worked out, so none is stored unseen.
        if (!preview.table().needsNoCheck() && !preview.seen().equals(seen)) {
            return Html.page("roster", visit, new Form(group, names, preview, List.of()));
        }
        RosterPaste.Outcome outcome;
        try {
            outcome = paste.enrol(group, preview.table(), same);
        } catch (Refusal refusal) {
            return Html.page("roster", visit, new Form(group, names, preview.refused(refusal, visit), List.of()));
        }
        if (!outcome.stored()) {
            return Html.page("roster", visit, new Form(group, names, preview, outcome.known()));
        }
        return Html.redirect("/groups/" + group.id() + "/codes");
    }
}
