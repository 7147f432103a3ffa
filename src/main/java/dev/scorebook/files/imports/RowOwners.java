package dev.scorebook.files.imports;

import dev.scorebook.club.players.FormerNames;
import dev.scorebook.club.players.Name;
import dev.scorebook.club.players.Players;
import dev.scorebook.files.imports.layout.ScoreFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Whose a file's names are: today, or before a rename, a merge or an erasure. */
final class RowOwners {

    /**
     * An id under which a row's game may have been stored.
     *
     * @param until the last position at which it can have been
     * @param onlyPacked whether only the first release can have stored it there
     */
    record Owner(UUID id, long until, boolean erased, boolean onlyPacked) {
        boolean mayHave(StoredRows.Stored game) {
            return game.position() <= until && (game.packed() || !onlyPacked);
        }
    }

    private final Map<String, List<UUID>> current;
    private final Map<String, List<FormerNames.Bearer>> former;
    private final Set<UUID> spelt;

    RowOwners(ScoreFile file, Players players, FormerNames formerNames) {
        List<ScoreFile.Game> rows = file.games();
        List<Name> names = Stream.concat(
                        rows.stream()
                                .flatMap(
                                        row -> Stream.concat(row.names().stream(), Stream.ofNullable(row.givenName()))),
                        file.gaps().stream().flatMap(gap -> Stream.ofNullable(gap.player())))
                .distinct()
                .toList();
        current = players.idsOf(names);
        former = formerNames.of(names);
        spelt = rows.stream()
                .flatMap(row -> Stream.ofNullable(row.player()))
                .distinct()
                .flatMap(name -> id(name).stream())
                .collect(Collectors.toSet());
    }

    /** The one that new games go under: that of this very spelling, which a later merge leaves as it is. */
    Optional<UUID> id(Name name) {
        return ids(name).stream().findFirst();
    }

    /** That, and every other that counts as the same player. None for a name that is new. */
    List<UUID> ids(Name name) {
        return lastBearer(name).map(FormerNames.Bearer::ids).orElse(current.getOrDefault(name.key(), List.of()));
    }

    /** Of a name that nobody has now. */
    Optional<FormerNames.Bearer> lastBearer(Name name) {
        return current.containsKey(name.key())
                ? Optional.empty()
                : bearers(name).findFirst();
    }

    boolean isErased(Name name) {
        return lastBearer(name).filter(bearer -> bearer.nameNow() == null).isPresent();
    }

    /** Rows imported under a since merged misspelling are this player's too, unless the file has that spelling as well. */
    List<Owner> of(Name name, @Nullable Name givenName) {
        List<Owner> owners = new ArrayList<>();
        for (UUID id : ids(name)) {
            if (owners.isEmpty() || !spelt.contains(id)) {
                owners.add(new Owner(id, Long.MAX_VALUE, false, false));
            }
        }
        bearers(name)
                .filter(bearer -> !ids(name).contains(bearer.ids().get(0)))
                .forEach(bearer -> bearer.ids()
                        .forEach(id -> owners.add(new Owner(id, bearer.until(), bearer.nameNow() == null, false))));
        if (givenName != null) {
            id(givenName).ifPresent(id -> owners.add(new Owner(id, Long.MAX_VALUE, false, true)));
        }
        return owners;
    }

    private Stream<FormerNames.Bearer> bearers(Name name) {
        return former.getOrDefault(name.key(), List.of()).stream();
    }
}
