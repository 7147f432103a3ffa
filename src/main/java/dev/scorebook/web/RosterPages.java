package dev.scorebook.web;

import dev.scorebook.api.Access;
import dev.scorebook.groups.Group;
import dev.scorebook.groups.Groups;
import dev.scorebook.players.Accounts;
import dev.scorebook.players.Name;
import dev.scorebook.players.Player;
import dev.scorebook.players.Players;
import dev.scorebook.players.Role;
import dev.scorebook.players.Roster;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Text;
import jakarta.servlet.http.HttpServletRequest;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.support.ServletUriComponentsBuilder;

/** Turns a pasted list of names into members, and a sheet of sign-in codes to cut up. */
@Controller
public final class RosterPages {
    private static final int MOST_NAMES = 500;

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
    private final Players players;
    private final Roster roster;

    RosterPages(Groups groups, Players players, Roster roster) {
        this.groups = groups;
        this.players = players;
        this.roster = roster;
    }

    @GetMapping("/groups/{id}/roster")
    @Access(Access.Who.REFEREE)
    ResponseEntity<String> form(Visit visit, @PathVariable String id) {
        return Html.page("roster", visit, new Form(groups.get(id), "", List.of(), null));
    }

    /** Only a player who is made here gets a code: one for anyone else would let a referee sign in as them. */
    @PostMapping("/groups/{id}/roster")
    @Access(Access.Who.REFEREE)
    ResponseEntity<String> enrol(
            Visit visit,
            @PathVariable String id,
            @RequestParam String names,
            @RequestParam(defaultValue = "") List<String> same,
            HttpServletRequest request) {
        Group group = groups.get(id);
        List<Name> listed;
        try {
            listed = read(names);
        } catch (Refusal refusal) {
            return Html.page("roster", visit, new Form(group, names, List.of(), visit.t(refusal.detail())));
        }
        List<Player> known =
                listed.stream().flatMap(name -> players.named(name).stream()).toList();
        if (!known.stream().allMatch(player -> same.contains(player.id().toString()))) {
            return Html.page("roster", visit, new Form(group, names, known, null));
        }
        String server = ServletUriComponentsBuilder.fromContextPath(request).toUriString();
        List<Slip> slips = new ArrayList<>();
        for (Name name : listed) {
            Optional<String> link = players.add(name, Role.PLAYER)
                    .map(made -> Accounts.Link.at(
                                    server, roster.invite(made.id().toString()))
                            .url());
            groups.enrol(group.id(), List.of(players.enrol(name).id()));
            slips.add(new Slip(
                    name.shown(), link.orElse(null), link.map(QrCode::of).orElse(null)));
        }
        return Html.page("slips", visit, new Slips(group, slips));
    }

    private static List<Name> read(String pasted) {
        List<Name> names = pasted.lines()
                .filter(line -> !Text.trim(line).isEmpty())
                .map(line -> Name.fresh(line.replace('\t', ' ')))
                .toList();
        Set<String> seen = new HashSet<>();
        names.stream().filter(name -> !seen.add(name.key())).findFirst().ifPresent(twice -> {
            throw Refusal.badRequest(
                    "{0} is on the list twice; give each of them a name of their own",
                    "{0}이(가) 두 번 있습니다. 서로 다른 이름을 붙여 주세요", Phrase.quote(twice.shown()));
        });
        if (names.isEmpty() || names.size() > MOST_NAMES) {
            throw Refusal.badRequest("paste 1 to {0} names, one a line", "이름을 한 줄에 하나씩 1~{0}개 붙여 넣으세요", MOST_NAMES);
        }
        return names;
    }
}
