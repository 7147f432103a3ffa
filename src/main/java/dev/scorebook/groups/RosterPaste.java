package dev.scorebook.groups;

import dev.scorebook.players.Name;
import dev.scorebook.players.Player;
import dev.scorebook.players.Players;
import dev.scorebook.players.Role;
import dev.scorebook.players.Roster;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Turns a pasted list of names into members of a group, all of them or none. */
@Component
public final class RosterPaste {

    /**
     * @param known the names that players already have. Nothing is stored until each is confirmed as the same person
     *
     */
    public record Outcome(List<Player> known, boolean stored) {}

    private final TransactionTemplate transaction;
    private final Groups groups;
    private final Players players;
    private final Roster roster;

    RosterPaste(TransactionTemplate transaction, Groups groups, Players players, Roster roster) {
        this.transaction = transaction;
        this.groups = groups;
        this.players = players;
        this.roster = roster;
    }

    /** @param confirmed the ids of known players that are meant */
    public Outcome enrol(Group group, RosterTable pasted, Collection<String> confirmed) {
        List<Name> names = pasted.names();
        return Objects.requireNonNull(transaction.execute(status -> {
            List<Player> known =
                    names.stream().flatMap(name -> players.named(name).stream()).toList();
            boolean sure = known.stream()
                    .allMatch(player -> confirmed.contains(player.id().toString()));
            if (sure) {
                names.forEach(name -> enrol(group, name));
            }
            return new Outcome(known, sure);
        }));
    }

    /** Only a player who is made here gets a code, so that the codes already handed out go on working. */
    private void enrol(Group group, Name name) {
        Optional<Player> made = players.add(name, Role.PLAYER);
        groups.enrol(
                group.id(), List.of(made.orElseGet(() -> players.enrol(name)).id()));
        made.ifPresent(player -> roster.invite(player.id().toString()));
    }
}
