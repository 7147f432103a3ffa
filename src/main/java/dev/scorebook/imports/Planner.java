package dev.scorebook.imports;

import dev.scorebook.game.GameEvent;
import dev.scorebook.game.GameStreamType;
import dev.scorebook.game.Games;
import dev.scorebook.game.Scorecard;
import dev.scorebook.imports.layout.ImportOptions;
import dev.scorebook.imports.layout.ScoreFile;
import dev.scorebook.players.Name;
import dev.scorebook.players.Players;
import dev.scorebook.rules.Play;
import dev.scorebook.store.Digests;
import dev.scorebook.store.StoredEvent;
import dev.scorebook.store.events.EventLog;
import dev.scorebook.store.events.StreamTypes;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells a file's rows from the games that are already stored. An imported game's id follows from its row's identity. */
final class Planner {
    private static final int BATCH = 2000;

    private final ImportOptions options;
    private final ZoneId zone;
    private final EventLog log;
    private final Games games;
    private final Map<String, List<UUID>> idsOfName = new HashMap<>();
    private final Map<ScoreFile.Day, Integer> lastPlace = new HashMap<>();
    private final Set<UUID> claimed = new HashSet<>();
    private final List<Plan.Addition> additions = new ArrayList<>();
    private final List<Plan.Change> changes = new ArrayList<>();
    private int duplicates;

    Planner(ImportOptions options, ZoneId zone, EventLog log, Games games) {
        this.options = options;
        this.zone = zone;
        this.log = log;
        this.games = games;
    }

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

    Plan plan(ScoreFile file, Players players) {
        idsOfName.putAll(players.idsOf(file.games().stream()
                .flatMap(row -> row.names().stream())
                .distinct()
                .toList()));
        file.games().forEach(row -> day(row).ifPresent(day -> lastPlace.merge(day, row.place(), Math::max)));
        // Rows imported under a since merged misspelling are this player's too, unless the file has that spelling as
        // well.
        Set<UUID> spelt = file.games().stream()
                .flatMap(row -> Stream.ofNullable(row.player()))
                .map(name -> idsOfName.getOrDefault(name.key(), List.of()))
                .flatMap(ids -> ids.stream().limit(1))
                .collect(Collectors.toSet());
        idsOfName.values().forEach(ids -> ids.subList(1, ids.size()).removeAll(spelt));
        for (int first = 0; first < file.games().size(); first += BATCH) {
            List<ScoreFile.Game> batch = file.games()
                    .subList(first, Math.min(first + BATCH, file.games().size()));
            Map<UUID, String> stored = digests(batch.stream()
                    .flatMap(row -> Stream.concat(Stream.ofNullable(row.id()), ids(row, row.place())))
                    .toList());
            batch.forEach(row -> place(row, stored));
        }
        List<Name> strangers = additions.stream()
                .flatMap(added -> added.row().names().stream())
                .filter(name -> !idsOfName.containsKey(name.key()))
                .toList();
        return new Plan(additions, duplicates, changes, strangers);
    }

    private void place(ScoreFile.Game row, Map<UUID, String> stored) {
        Optional<UUID> known = Stream.concat(Stream.ofNullable(row.id()), ids(row, row.place()))
                .filter(stored::containsKey)
                .findFirst();
        if (known.isEmpty()) {
            additions.add(new Plan.Addition(row, row.place()));
        } else if (row.digest().equals(stored.get(known.get()))
                || (known.get().equals(row.id()) && wasOnceSo(known.get(), row))) {
            duplicates++;
        } else {
            placeDiffering(row, known.get());
        }
    }

    /** Further games take the places after the file's own, so that running the same import again finds them there. */
    private void placeDiffering(ScoreFile.Game row, UUID known) {
        for (int place = day(row).map(lastPlace::get).orElse(0) + 1; ; place++) {
            List<UUID> ids = ids(row, place).toList();
            Map<UUID, String> there = digests(ids);
            if (there.entrySet().stream()
                    .anyMatch(game -> game.getValue().equals(row.digest()) && claimed.add(game.getKey()))) {
                duplicates++;
                return;
            }
            if (there.isEmpty() && !options.asNew()) {
                Scorecard card = games.read(known);
                int seat = Math.max(
                        0,
                        games.view(card).seats().stream()
                                .map(one -> Name.of(one.player().name()).key())
                                .toList()
                                .indexOf(
                                        row.player() == null ? "" : row.player().key()));
                changes.add(new Plan.Change(row, known, card.play().score(seat)));
                return;
            }
            if (there.isEmpty() && (ids.isEmpty() || claimed.add(ids.get(0)))) {
                additions.add(new Plan.Addition(row, ids.isEmpty() ? row.place() : place));
                return;
            }
        }
    }

    /** An export shows a seat as it stood at some version, and has been a true row ever since. */
    private boolean wasOnceSo(UUID game, ScoreFile.Game row) {
        Scorecard card = null;
        for (StoredEvent event : games.events(game)) {
            card = Scorecard.fold(card, event);
            Play play = card.play();
            if (play.finished() && ScoreFile.digests(play).anyMatch(row.digest()::equals)) {
                return true;
            }
        }
        return false;
    }

    /** Each of these games that is stored, with the digest of the row that it came from, or "" if it came from none. */
    private Map<UUID, String> digests(List<UUID> ids) {
        return log.firstOf(ids).stream()
                .filter(GameStreamType.GAME::mayOwn)
                .collect(Collectors.toMap(StoredEvent::game, event -> {
                    GameEvent.Source source =
                            ((GameEvent.GameStarted) StreamTypes.FORMAT.read(event.type(), event.data())).source();
                    return source == null ? "" : source.digest();
                }));
    }

    private Stream<UUID> ids(ScoreFile.Game row, int place) {
        return day(row).stream()
                .flatMap(day -> idsOfName.getOrDefault(day.player(), List.of()).stream()
                        .map(player -> id(options, player, day.date(), place)));
    }

    private Optional<ScoreFile.Day> day(ScoreFile.Game row) {
        return row.player() == null || row.playedAt() == null
                ? Optional.empty()
                : Optional.of(new ScoreFile.Day(row.player().key(), LocalDate.ofInstant(row.playedAt(), zone)));
    }
}
