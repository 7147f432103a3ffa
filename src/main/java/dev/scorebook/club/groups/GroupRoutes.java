package dev.scorebook.club.groups;

import dev.scorebook.api.Access;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.api.Problems;
import dev.scorebook.club.players.Players;
import dev.scorebook.rules.Kinds;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/groups")
@Tag(name = "Groups")
final class GroupRoutes {
    private final Groups groups;
    private final GroupRemoval removal;
    private final Players players;

    GroupRoutes(Groups groups, GroupRemoval removal, Players players) {
        this.players = players;
        this.removal = removal;
        this.groups = groups;
    }

    @GetMapping
    @Access(Access.Who.READER)
    @Operation(summary = "List groups, or the one with a name")
    Page<Group> listGroups(@RequestParam(defaultValue = "") String name, @ParameterObject Paging paging) {
        return groups.list(name, paging);
    }

    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    @Access(Access.Who.REFEREE)
    @Operation(summary = "Make a league or a class")
    Group addGroup(@RequestBody Group.NewGroup body) {
        return groups.add(
                new Group.Details(
                        body.name(), body.members(), body.handicap(), body.average(), body.season(), null, null),
                body.kind() == null ? null : Kinds.named(body.kind()).kind());
    }

    @PostMapping("/pasted")
    @Access(Access.Who.REFEREE)
    @Operation(summary = "How each line of a pasted list of people is read. Nothing is stored", description = """
            Without a `purpose`, the list is of a group's members; `roster` is for one entrant's players. `averaged`
            says whether it can have averages and handicaps. `listed` has the names that it is added to, and `before`
            the roster that it replaces. `answers` gives, by a question's `id`, the place of a choice, from 0. A line
            with an open question is read by the first choice.""")
    PastedPeople readPasted(@RequestBody PastedPeople.Paste body, HttpServletRequest http) {
        return PastedPeople.of(body, Problems.language(http), players::exists);
    }

    @GetMapping("/{id}")
    @Access(Access.Who.READER)
    @Operation(summary = "A group, with its members")
    Group getGroup(@PathVariable String id) {
        return groups.get(id);
    }

    @PatchMapping("/{id}")
    @Access(Access.Who.REFEREE)
    @Operation(summary = "Change a group's name, handicap, rules or members", description = """
            `members`, `average` and `season` are each replaced whole. `add` and `drop` leave the other members alone,
            and a null changes nothing.""")
    Group changeGroup(@PathVariable String id, @RequestBody Group.Details body) {
        return groups.change(id, body);
    }

    @DeleteMapping("/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Access(Access.Who.REFEREE)
    @Operation(summary = "Delete a group that has no games but void ones")
    void deleteGroup(@PathVariable String id) {
        removal.delete(id);
    }

    @DeleteMapping("/{id}/handicap")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Access(Access.Who.REFEREE)
    @Operation(summary = "Remove a group's handicap")
    void removeHandicap(@PathVariable String id) {
        groups.removeHandicap(id);
    }

    @DeleteMapping("/{id}/members/{player}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Access(Access.Who.REFEREE)
    @Operation(summary = "Take a member off a group. Their games stay in it")
    void removeMember(@PathVariable String id, @PathVariable String player) {
        groups.release(id, player);
    }
}
