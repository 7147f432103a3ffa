package dev.scorebook.web;

import dev.scorebook.api.Access;
import dev.scorebook.club.groups.Group;
import dev.scorebook.club.groups.Groups;
import dev.scorebook.club.groups.PastedPeople;
import dev.scorebook.club.groups.Questions;
import dev.scorebook.club.groups.RosterPaste;
import dev.scorebook.club.players.Player;
import dev.scorebook.club.players.Players;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.Digests;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
    private static final String ANSWER = "answer.";

    /** @param known the names that players already have, each to be confirmed as the same person */
    public record Form(Group group, String names, Preview preview, List<Player> known) {}

    /** @param seen the digest of the text that this shows, which the form sends back */
    public record Preview(
            PastedPeople table, String seen, @Nullable String error) {

        Preview refused(Refusal refusal, Visit visit) {
            return new Preview(table, seen, visit.t(refusal.detail()));
        }
    }

    private final Groups groups;
    private final RosterPaste paste;
    private final Players players;

    RosterPages(Groups groups, RosterPaste paste, Players players) {
        this.players = players;
        this.groups = groups;
        this.paste = paste;
    }

    @GetMapping("/groups/{id}/roster")
    @Access(Access.Who.REFEREE)
    ResponseEntity<String> form(Visit visit, @PathVariable String id) {
        return Html.page(
                "roster", visit, new Form(groups.get(id), "", read(visit, "", List.of(), Map.of()), List.of()));
    }

    @PostMapping("/groups/{id}/roster/preview")
    @Access(Access.Who.REFEREE)
    ResponseEntity<String> preview(
            Visit visit,
            @RequestParam(defaultValue = "") String names,
            @RequestParam(defaultValue = "") List<Integer> column,
            @RequestParam Map<String, String> fields) {
        Preview preview = read(visit, names, column, fields);
        try {
            if (!names.isBlank() && preview.error() == null) {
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
            @RequestParam(defaultValue = "") List<String> same,
            @RequestParam Map<String, String> fields) {
        Group group = groups.get(id);
        Preview preview = read(visit, names, column, fields);
        // A table's names are worked out, so none is stored unseen.
        if (preview.error() != null
                || (!preview.table().needsNoCheck() && !preview.seen().equals(seen))) {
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

    /** Ticks that were made for another text say nothing of this one's columns. */
    private Preview read(Visit visit, String names, List<Integer> columns, Map<String, String> fields) {
        String digest = Digests.hex(names.replace("\r", "").strip());
        Map<String, Integer> answers = new HashMap<>();
        fields.forEach((name, value) -> {
            if (name.startsWith(ANSWER) && value.matches("[0-9]")) {
                answers.put(name.substring(ANSWER.length()), Integer.valueOf(value));
            }
        });
        try {
            List<Integer> ticked = digest.equals(fields.get("seen")) ? columns : null;
            Questions questions = new Questions(answers, visit.language());
            return new Preview(PastedPeople.members(names, ticked, questions, players::exists), digest, null);
        } catch (Refusal refusal) {
            return new Preview(new PastedPeople(List.of(), List.of(), List.of(), 1), "", null).refused(refusal, visit);
        }
    }
}
