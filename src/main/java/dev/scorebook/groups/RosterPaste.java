package dev.scorebook.groups;

import dev.scorebook.players.Name;
import dev.scorebook.players.Player;
import dev.scorebook.players.Players;
import dev.scorebook.players.Role;
import dev.scorebook.players.Roster;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Text;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Turns a pasted list of names into members of a group, all of them or none. */
@Component
public final class RosterPaste {
    private static final int MOST_NAMES = 500;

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
    public Outcome enrol(Group group, String pasted, Collection<String> confirmed) {
        List<Name> names = read(pasted);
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
