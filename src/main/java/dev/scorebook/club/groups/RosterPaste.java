package dev.scorebook.club.groups;

import dev.scorebook.club.players.Merges;
import dev.scorebook.club.players.Name;
import dev.scorebook.club.players.Player;
import dev.scorebook.club.players.Players;
import dev.scorebook.club.players.Role;
import dev.scorebook.club.players.Roster;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Turns a pasted list of names into members of a group, all of them or none. */
@Component
public final class RosterPaste {
    private static final String MEMBER = "group_id = ? and player = any(" + Merges.idsOf("?") + ")";

    /**
     * @param known the names that players already have. Nothing is stored until each is confirmed as the same person
     *
     */
    public record Outcome(List<Player> known, boolean stored) {}

    private final JdbcClient jdbc;
    private final TransactionTemplate transaction;
    private final Groups groups;
    private final Players players;
    private final Roster roster;

    RosterPaste(JdbcClient jdbc, TransactionTemplate transaction, Groups groups, Players players, Roster roster) {
        this.jdbc = jdbc;
        this.transaction = transaction;
        this.groups = groups;
        this.players = players;
        this.roster = roster;
    }

    /** @param confirmed the ids of known players that are meant */
    public Outcome enrol(Group group, PastedPeople pasted, Collection<String> confirmed) {
        List<Name> names = pasted.names();
        return Objects.requireNonNull(transaction.execute(status -> {
            List<Player> known =
                    names.stream().flatMap(name -> players.named(name).stream()).toList();
            boolean sure = known.stream()
                    .allMatch(player -> confirmed.contains(player.id().toString()));
            if (sure) {
                arrange(group, names.stream().map(name -> enrol(group, name)).toList(), pasted.numbers());
            }
            return new Outcome(known, sure);
        }));
    }

    /** Only a player who is made here gets a code, so that the codes already handed out go on working. */
    private UUID enrol(Group group, Name name) {
        Optional<Player> made = players.add(name, Role.PLAYER);
        UUID id = made.orElseGet(() -> players.enrol(name)).id();
        groups.enrol(group.id(), List.of(id));
        made.ifPresent(player -> roster.invite(player.id().toString()));
        return id;
    }

    /** By their numbers. Without any, a whole roster is kept as it was pasted, and a few more go after the rest. */
    private void arrange(Group group, List<UUID> pasted, List<Long> numbers) {
        List<UUID> before = group.members().stream().map(Player.Tag::id).toList();
        if (!numbers.isEmpty() || pasted.containsAll(before)) {
            for (int row = 0; row < pasted.size(); row++) {
                jdbc.sql("update group_members set place = ? where " + MEMBER)
                        .params(numbers.isEmpty() ? row + 1L : numbers.get(row), group.id(), pasted.get(row))
                        .update();
            }
            return;
        }
        Stream.concat(before.stream(), pasted.stream())
                .forEach(player -> jdbc.sql("update group_members set place ="
                                + " (select coalesce(max(place), 0) + 1 from group_members where group_id = ?)"
                                + " where place is null and " + MEMBER)
                        .params(group.id(), group.id(), player)
                        .update());
    }
}
