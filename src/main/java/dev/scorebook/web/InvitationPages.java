package dev.scorebook.web;

import dev.scorebook.api.Access;
import dev.scorebook.club.groups.Group;
import dev.scorebook.club.groups.Groups;
import dev.scorebook.club.players.Accounts;
import dev.scorebook.club.players.Invitations;
import dev.scorebook.club.players.Mendable;
import dev.scorebook.club.players.Player;
import dev.scorebook.club.players.Players;
import dev.scorebook.club.players.Roster;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** Letting people in: the page that manages one player, and a group's sheet of sign-in codes. Looking changes nothing. */
@Controller
public final class InvitationPages {

    /**
     * @param signsIn whether they have a password, a token or an invitation
     * @param mendable whether the visitor may rename or merge them
     */
    public record Managed(Player player, boolean signsIn, boolean invited, boolean mendable) {
        /** What a merge would take from them; empty if nothing. */
        public String warning(Visit visit) {
            return !signsIn
                    ? ""
                    : visit.t(
                            "{0} can sign in, and merging ends that: their password, invitation and tokens stop working. If this is the account that is used, merge the other player into this one.",
                            "{0} 선수는 로그인할 수 있는 계정입니다. 합치면 비밀번호, 초대, 토큰을 더 쓸 수 없습니다. 쓰고 있는 계정이라면 다른 선수를 이 선수로 합치세요.",
                            player.name());
        }
    }

    /** @param link null, like the code, without an invitation that still works */
    public record Slip(
            Player.Tag player,
            @Nullable String link,
            @Nullable QrCode code) {}

    /** @param slips one for each member who has yet to set a password */
    public record Slips(Group group, List<Slip> slips) {}

    private final Players players;
    private final Groups groups;
    private final Roster roster;
    private final Accounts accounts;
    private final Invitations invitations;
    private final Mendable mendable;

    InvitationPages(
            Players players,
            Groups groups,
            Roster roster,
            Accounts accounts,
            Invitations invitations,
            Mendable mendable) {
        this.mendable = mendable;
        this.players = players;
        this.groups = groups;
        this.roster = roster;
        this.accounts = accounts;
        this.invitations = invitations;
    }

    @GetMapping("/players/{id}/manage")
    @Access(Access.Who.REFEREE)
    ResponseEntity<String> manage(Visit visit, @PathVariable String id) {
        Player player = players.get(id);
        if (player.name().equals(Players.ERASED)) {
            return Html.page("error", visit, DeadEnd.erased(player.id(), visit));
        }
        return Html.page(
                "manage",
                visit,
                new Managed(
                        player,
                        accounts.hasSignIn(player.id()),
                        !invitations.openInvitations(List.of(player.id())).isEmpty(),
                        !mendable.among(List.of(player.id()), visit.signedIn()).isEmpty()));
    }

    @PostMapping("/players/{id}/invitation")
    @Access(Access.Who.ADMIN)
    ResponseEntity<String> invite(@PathVariable String id) {
        roster.invite(id);
        return Html.redirect("/players/" + id + "/invitation");
    }

    @GetMapping("/players/{id}/invitation")
    @Access(Access.Who.ADMIN)
    ResponseEntity<String> invitation(Visit visit, @PathVariable String id) {
        return Html.page(
                "invitation",
                visit,
                slips(List.of(players.get(id).tag()), visit).get(0));
    }

    /** Only newcomers' codes: one for anyone else would let a referee sign in as them. */
    @GetMapping("/groups/{id}/codes")
    @Access(Access.Who.REFEREE)
    ResponseEntity<String> codes(Visit visit, @PathVariable String id) {
        Group group = groups.get(id);
        Set<UUID> newcomers = invitations.newcomersAmong(
                group.members().stream().map(Player.Tag::id).toList());
        List<Player.Tag> waiting = group.members().stream()
                .filter(member -> newcomers.contains(member.id()))
                .toList();
        return Html.page("slips", visit, new Slips(group, slips(waiting, visit)));
    }

    @PostMapping("/groups/{id}/codes")
    @Access(Access.Who.REFEREE)
    ResponseEntity<String> issueCodes(@PathVariable String id, @RequestParam(defaultValue = "") List<UUID> player) {
        Group group = groups.get(id);
        roster.inviteNewcomers(group.members().stream()
                .map(Player.Tag::id)
                .filter(Set.copyOf(player)::contains)
                .toList());
        return Html.redirect("/groups/" + group.id() + "/codes");
    }

    private List<Slip> slips(List<Player.Tag> people, Visit visit) {
        Map<UUID, String> secrets =
                invitations.openInvitations(people.stream().map(Player.Tag::id).toList());
        return people.stream()
                .map(person -> {
                    Optional<String> link = Optional.ofNullable(secrets.get(person.id()))
                            .map(secret -> Invitations.Link.at(visit.reach().forLinks(), secret)
                                    .url());
                    return new Slip(
                            person, link.orElse(null), link.map(QrCode::of).orElse(null));
                })
                .toList();
    }
}
