package dev.scorebook.web;

import dev.scorebook.api.Access;
import dev.scorebook.groups.Group;
import dev.scorebook.groups.Groups;
import dev.scorebook.groups.RosterPaste;
import dev.scorebook.players.Accounts;
import dev.scorebook.players.Player;
import dev.scorebook.rules.Refusal;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.support.ServletUriComponentsBuilder;

/** The form for a pasted list of names, and the sheet of sign-in codes to cut up. */
@Controller
public final class RosterPages {

    /** @param known the names that players already have, each to be confirmed as the same person */
    public record Form(
            Group group,
            String names,
            List<Player> known,
            @Nullable String error) {}

    /** @param code null for someone who was a player already, and signs in as before */
    public record Slip(
            String name, @Nullable String link, @Nullable QrCode code) {}

    public record Slips(Group group, List<Slip> slips) {}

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
            @RequestParam(defaultValue = "") List<String> same,
            HttpServletRequest request) {
        Group group = groups.get(id);
        RosterPaste.Outcome outcome;
        try {
            outcome = paste.enrol(group, names, same);
        } catch (Refusal refusal) {
            return Html.page("roster", visit, new Form(group, names, List.of(), visit.t(refusal.detail())));
        }
        if (outcome.members().isEmpty()) {
            return Html.page("roster", visit, new Form(group, names, outcome.known(), null));
        }
        String server = ServletUriComponentsBuilder.fromContextPath(request).toUriString();
        return Html.page(
                "slips",
                visit,
                new Slips(
                        group,
                        outcome.members().stream()
                                .map(member -> slip(member, server))
                                .toList()));
    }

    private static Slip slip(RosterPaste.Member member, String server) {
        Optional<String> link = Optional.ofNullable(member.invitation())
                .map(secret -> Accounts.Link.at(server, secret).url());
        return new Slip(member.name(), link.orElse(null), link.map(QrCode::of).orElse(null));
    }
}
