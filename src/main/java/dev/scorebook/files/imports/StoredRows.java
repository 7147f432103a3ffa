package dev.scorebook.files.imports;

import dev.scorebook.files.imports.layout.ImportOptions;
import dev.scorebook.store.Digests;
import java.time.LocalDate;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** What the log has under the ids that rows are known by. */
@Component
final class StoredRows {

    /**
     * @param digest of the row that it came from, or empty if it came from none
     * @param packed whether the first release imported it, which gave an empty cell of a series no place
     * @param withdrawn whether its whole import was voided, so that its row can be imported again
     * @param importNumber that of the import which stored it
     * @param further whether that import may have been of further games, beside those of another file
     * @param old whether a release up to 0.2.0 imported it
     */
    record Stored(
            UUID game,
            long position,
            String digest,
            boolean packed,
            boolean withdrawn,
            long importNumber,
            boolean further,
            boolean old) {
        boolean imported() {
            return !digest.isEmpty();
        }

        /** As far as can be told, since a running sheet is another file each week. */
        boolean isOfOneSheetWith(Stored other) {
            return importNumber == other.importNumber || !(further || other.further);
        }
    }

    /**
     * One place in a player's day.
     *
     * @param free the id for a new game there; null where one is there for good
     */
    record Slot(List<Stored> games, @Nullable UUID free) {}

    private final JdbcClient jdbc;

    StoredRows(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** An imported game's id follows from its row's identity. Every release has to make the same one. */
    static UUID id(ImportOptions options, UUID player, LocalDate day, int place) {
        return Digests.id(String.join(
                "\n",
                "import",
                options.rules().kind(),
                Objects.toString(options.group(), ""),
                player.toString(),
                day.toString(),
                String.valueOf(place)));
    }

    Map<UUID, Stored> games(Collection<UUID> ids) {
        if (ids.isEmpty()) {
            return Map.of();
        }
        return jdbc.sql("""
                        select e.game, e.position, coalesce(e.data -> 'source' ->> 'digest', '') as digest,
                               imported and i.adopted is true as packed, imported and i.voided is true as withdrawn,
                               coalesce(i.number, 0) as import_number, coalesce(i.as_new, true) as further,
                               imported and i.as_new is null as old
                        from events e cross join lateral (select e.data -> 'source' is not null as imported) source
                        left join lateral (
                            select * from imports where after_position < e.position
                            order by after_position desc, number desc limit 1) i on true
                        where e.game = any(?) and e.seq = 1 and e.type = 'GameStarted'""").param(ids.toArray(UUID[]::new)).query(Stored.class).list().stream()
                .collect(Collectors.toMap(Stored::game, game -> game));
    }

    /** An id is taken for ever. So where its game is withdrawn, or may belong elsewhere, the place goes on under a next id. */
    Map<UUID, Slot> slots(Collection<UUID> ids) {
        Map<UUID, Stored> stored = games(ids);
        List<UUID> onward = stored.values().stream()
                .filter(game -> game.withdrawn() || game.packed())
                .map(game -> next(game.game()))
                .toList();
        Map<UUID, Slot> later = onward.isEmpty() ? Map.of() : slots(onward);
        Map<UUID, Slot> slots = new HashMap<>();
        for (UUID id : ids) {
            Stored game = stored.get(id);
            Slot rest =
                    game == null ? new Slot(List.of(), id) : later.getOrDefault(next(id), new Slot(List.of(), null));
            slots.put(
                    id,
                    game == null || game.withdrawn()
                            ? rest
                            : new Slot(
                                    Stream.concat(Stream.of(game), rest.games().stream())
                                            .toList(),
                                    rest.free()));
        }
        return slots;
    }

    private static UUID next(UUID id) {
        return Digests.id("import again\n" + id);
    }
}
