package dev.scorebook.imports;

import dev.scorebook.game.Games;
import dev.scorebook.game.Scorecard;
import dev.scorebook.game.Standing;
import dev.scorebook.imports.layout.ImportOptions;
import dev.scorebook.imports.layout.Notes;
import dev.scorebook.imports.layout.ScoreFile;
import dev.scorebook.players.FormerNames;
import dev.scorebook.players.Name;
import dev.scorebook.players.Players;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Play;
import dev.scorebook.store.StoredEvent;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Tells a file's rows from the games that are already stored. */
@Component
final class Planner {
    private static final int BATCH = 2000;
    private static final int RENAMES_NAMED = 20;

    private final StoredRows store;
    private final Games games;
    private final Players players;
    private final FormerNames formerNames;
    private final Lookalikes lookalikes;
    private final ZoneId zone;

    Planner(
            StoredRows store,
            Games games,
            Players players,
            FormerNames formerNames,
            Lookalikes lookalikes,
            Clock clock) {
        this.store = store;
        this.games = games;
        this.players = players;
        this.formerNames = formerNames;
        this.lookalikes = lookalikes;
        this.zone = clock.getZone();
    }

    /** Whether a name is, or once was, a player's. */
    boolean isPlayer(Name name) {
        return players.named(name).isPresent() || !formerNames.of(List.of(name)).isEmpty();
    }

    Plan plan(ScoreFile file, ImportOptions options) {
        RowOwners owners = new RowOwners(file.games(), players, formerNames);
        DayMatch.Shared shared = new DayMatch.Shared(options, store, owners, new HashMap<>(), new HashSet<>());
        DayMatch.Verdicts verdicts = new DayMatch.Verdicts(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        List<ScoreFile.Game> erased = new ArrayList<>();
        Map<ScoreFile.Day, List<ScoreFile.Game>> days = new LinkedHashMap<>();
        for (ScoreFile.Game row : file.games()) {
            if (row.names().stream().anyMatch(owners::isErased)) {
                erased.add(row);
            } else if (row.player() == null || row.playedAt() == null) {
                verdicts.additions().add(new Plan.Addition(row, row.place(), null));
            } else {
                requireSeatedOnce(row, owners);
                days.computeIfAbsent(
                                new ScoreFile.Day(row.player().key(), LocalDate.ofInstant(row.playedAt(), zone)),
                                none -> new ArrayList<>())
                        .add(row);
            }
        }
        Map<ScoreFile.Day, List<ScoreFile.Game>> batch = new LinkedHashMap<>();
        days.forEach((day, rows) -> {
            batch.put(day, rows);
            if (batch.size() == BATCH) {
                match(batch, shared, verdicts);
                batch.clear();
            }
        });
        match(batch, shared, verdicts);
        return conclude(file, shared, verdicts, erased);
    }

    private void match(
            Map<ScoreFile.Day, List<ScoreFile.Game>> days, DayMatch.Shared shared, DayMatch.Verdicts verdicts) {
        List<ScoreFile.Game> exported = days.values().stream()
                .flatMap(List::stream)
                .filter(row -> row.id() != null)
                .toList();
        Map<UUID, StoredRows.Stored> byId = store.games(
                exported.stream().flatMap(row -> Stream.ofNullable(row.id())).toList());
        Set<ScoreFile.Game> settled = Collections.newSetFromMap(new IdentityHashMap<>());
        for (ScoreFile.Game row : exported) {
            StoredRows.Stored stored = byId.get(row.id());
            if (stored != null && !stored.withdrawn()) {
                boolean same = row.digest().equals(stored.digest()) || wasOnceSo(stored.game(), row);
                if (same || !shared.options().asNew()) {
                    (same ? verdicts.same() : verdicts.differing())
                            .add(new DayMatch.Pair(row, new DayMatch.Candidate(stored, row.place(), false)));
                    settled.add(row);
                }
            }
        }
        List<DayMatch> matches = days.entrySet().stream()
                .map(day -> new DayMatch(shared, day.getKey().date(), day.getValue()))
                .toList();
        shared.slots().clear();
        shared.slots()
                .putAll(store.slots(
                        matches.stream().flatMap(DayMatch::likelyIds).toList()));
        matches.forEach(day -> day.match(row -> !settled.contains(row), verdicts));
    }

    private Plan conclude(
            ScoreFile file, DayMatch.Shared shared, DayMatch.Verdicts verdicts, List<ScoreFile.Game> erased) {
        IdentityHashMap<ScoreFile.Game, Integer> order = new IdentityHashMap<>();
        file.games().forEach(row -> order.put(row, order.size()));
        Comparator<ScoreFile.Game> inFile = Comparator.comparing(row -> order.getOrDefault(row, 0));
        Stream.concat(verdicts.same().stream(), verdicts.differing().stream())
                .filter(pair -> pair.game().erased())
                .forEach(pair -> erased.add(pair.row()));
        erased.sort(inFile);
        List<Plan.Addition> additions = verdicts.additions();
        additions.sort(Comparator.comparing(Plan.Addition::row, inFile));
        RowOwners owners = shared.owners();
        List<Name> names = additions.stream()
                .flatMap(added -> added.row().names().stream())
                .distinct()
                .toList();
        Map<String, UUID> ids = new HashMap<>();
        names.forEach(name -> owners.id(name).ifPresent(id -> ids.put(name.key(), id)));
        return new Plan(
                additions,
                (int) verdicts.same().stream()
                        .filter(pair -> !pair.game().erased())
                        .count(),
                verdicts.differing().stream()
                        .filter(pair -> !pair.game().erased())
                        .sorted(Comparator.comparing(DayMatch.Pair::row, inFile))
                        .map(pair -> change(pair.row(), pair.game().stored().game(), owners))
                        .toList(),
                names.stream().filter(name -> !ids.containsKey(name.key())).toList(),
                ids,
                lookalikes.of(additions, owners, shared.options()),
                erased,
                Stream.concat(
                                Notes.About.ERASED
                                        .of(erased.stream()
                                                .map(ScoreFile.Game::origin)
                                                .toList())
                                        .stream(),
                                names.stream()
                                        .flatMap(name -> renamed(name, owners).stream())
                                        .limit(RENAMES_NAMED))
                        .toList());
    }

    private static Optional<Phrase> renamed(Name name, RowOwners owners) {
        return owners.lastBearer(name)
                .map(FormerNames.Bearer::nameNow)
                .map(now -> Phrase.of(
                        "{0} is now called {1}, and the games go to them; if this is someone else, add a player of that name first",
                        "{0} 선수는 이름이 {1}(으)로 바뀌어 그 선수의 게임으로 넣습니다. 다른 사람이라면 먼저 그 이름의 선수를 추가하세요",
                        Phrase.quote(name.shown()),
                        Phrase.quote(now)));
    }

    /** Only the store knows that two names are one player's. */
    private static void requireSeatedOnce(ScoreFile.Game row, RowOwners owners) {
        Set<UUID> seated = new HashSet<>();
        for (Name name : row.names()) {
            if (owners.id(name).filter(id -> !seated.add(id)).isPresent()) {
                throw name.seatedTwice().at(Phrase.of("line {0}", "{0}번째 줄", row.line()));
            }
        }
    }

    private Plan.Change change(ScoreFile.Game row, UUID game, RowOwners owners) {
        Scorecard card = games.read(game);
        Play play = card.play();
        List<UUID> theirs = row.player() == null ? List.of() : owners.ids(row.player());
        int seat = IntStream.range(0, play.seats())
                .filter(one -> theirs.contains(card.players().get(one)))
                .findFirst()
                .orElse(0);
        UUID dispute = Plan.Change.disputeId(game, row);
        return new Plan.Change(
                row,
                game,
                play.score(seat),
                row.opponents().isEmpty()
                        ? List.of(play.result(seat))
                        : IntStream.range(0, play.seats())
                                .mapToObj(play::result)
                                .toList(),
                card.standing().disputes().stream()
                        .filter(one -> one.id().equals(dispute))
                        .map(Standing.Dispute::status)
                        .findFirst()
                        .orElse(null));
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
}
