package dev.scorebook.files.imports;

import dev.scorebook.club.players.FormerNames;
import dev.scorebook.club.players.Name;
import dev.scorebook.club.players.Players;
import dev.scorebook.files.imports.layout.ImportOptions;
import dev.scorebook.files.imports.layout.Notes;
import dev.scorebook.files.imports.layout.Origin;
import dev.scorebook.files.imports.layout.ScoreFile;
import dev.scorebook.game.Games;
import dev.scorebook.game.Scorecard;
import dev.scorebook.game.Standing;
import dev.scorebook.query.results.PlayerDays;
import dev.scorebook.referee.disputes.DisputeQueue;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Play;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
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
    private final PlayerDays nights;
    private final SkippedRows skipped;
    private final RowHistory history;
    private final DisputeQueue disputes;
    private final ZoneId zone;

    Planner(
            StoredRows store,
            Games games,
            Players players,
            FormerNames formerNames,
            PlayerDays nights,
            SkippedRows skipped,
            RowHistory history,
            DisputeQueue disputes,
            Clock clock) {
        this.store = store;
        this.games = games;
        this.players = players;
        this.formerNames = formerNames;
        this.nights = nights;
        this.skipped = skipped;
        this.history = history;
        this.disputes = disputes;
        this.zone = clock.getZone();
    }

    /** Whether a name is, or once was, a player's. */
    boolean isPlayer(Name name) {
        return players.named(name).isPresent() || !formerNames.of(List.of(name)).isEmpty();
    }

    Plan plan(ScoreFile file, ImportOptions options) {
        nights.catchUp();
        RowOwners owners = new RowOwners(file, players, formerNames);
        DayMatch.Shared shared = new DayMatch.Shared(options, store, history, owners, new HashMap<>(), new HashSet<>());
        DayMatch.Verdicts verdicts = new DayMatch.Verdicts(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        List<ScoreFile.Game> erased = new ArrayList<>();
        List<ScoreFile.Game> placed = new ArrayList<>();
        List<ScoreFile.Gap> gaps = new ArrayList<>(file.gaps());
        for (ScoreFile.Game row : file.games()) {
            Instant playedAt = row.playedAt();
            if (row.names().stream().anyMatch(owners::isErased)) {
                erased.add(row);
                gaps.add(new ScoreFile.Gap(
                        row.player(),
                        playedAt == null ? null : LocalDate.ofInstant(playedAt, zone),
                        row.place(),
                        true));
            } else if (row.player() == null || playedAt == null) {
                verdicts.additions().add(new Plan.Addition(row, row.place(), null));
            } else {
                requireSeatedOnce(row, owners);
                placed.add(row);
            }
        }
        List<FileDay> days = FileDay.of(placed, gaps, zone);
        DroppedGames dropped = new DroppedGames(nights, shared, file);
        FileDay.batches(days, BATCH).forEach(batch -> dropped.lookAt(match(batch, shared, verdicts)));
        recallAnswers(shared, verdicts);

        Set<Lookalikes.Part> taken = Stream.concat(verdicts.same().stream(), verdicts.differing().stream())
                .map(pair -> new Lookalikes.Part(
                        pair.game().stored().game(),
                        Objects.requireNonNull(pair.row().player()).key()))
                .collect(Collectors.toCollection(HashSet::new));
        List<Plan.Drop> drops =
                dropped.except(taken.stream().map(Lookalikes.Part::game).collect(Collectors.toSet())).stream()
                        .map(one -> new Plan.Drop(
                                one.player(),
                                one.seat(),
                                status(
                                        games.read(one.seat().game()),
                                        DroppedGames.disputeOn(one.seat().game()))))
                        .toList();
        drops.forEach(drop -> taken.add(
                new Lookalikes.Part(drop.stored().game(), drop.player().key())));
        Collection<Plan.Alike> alike = new Lookalikes(nights, shared, taken).among(newDays(verdicts), days);
        if (options.alike() == ImportOptions.Answer.SKIP) {
            leaveOut(alike.stream().map(Plan.Alike::row), verdicts);
        }
        return conclude(file, owners, verdicts, erased, alike, drops);
    }

    private List<FileDay> newDays(DayMatch.Verdicts verdicts) {
        return FileDay.of(verdicts.additions().stream().map(Plan.Addition::row).toList(), List.of(), zone);
    }

    private void recallAnswers(DayMatch.Shared shared, DayMatch.Verdicts verdicts) {
        List<SkippedRows.Known> known = skipped.among(newDays(verdicts), shared.owners(), shared.options());
        for (List<SkippedRows.Known> some : FileDay.batches(known, BATCH)) {
            Map<UUID, StoredRows.Stored> stored =
                    store.games(some.stream().map(SkippedRows.Known::game).toList());
            some.forEach(one -> (one.same() ? verdicts.same() : verdicts.differing())
                    .add(new DayMatch.Pair(
                            one.row(),
                            new DayMatch.Candidate(
                                    Objects.requireNonNull(stored.get(one.game())),
                                    one.row().place(),
                                    false))));
        }
        leaveOut(known.stream().map(SkippedRows.Known::row), verdicts);
    }

    private static void leaveOut(Stream<ScoreFile.Game> rows, DayMatch.Verdicts verdicts) {
        Set<ScoreFile.Game> left = Collections.newSetFromMap(new IdentityHashMap<>());
        rows.forEach(left::add);
        verdicts.additions().removeIf(added -> left.contains(added.row()));
    }

    private List<DayMatch> match(List<FileDay> days, DayMatch.Shared shared, DayMatch.Verdicts verdicts) {
        List<ScoreFile.Game> exported = days.stream()
                .flatMap(day -> day.rows().stream())
                .filter(row -> row.id() != null)
                .toList();
        Map<UUID, StoredRows.Stored> byId = store.games(
                exported.stream().flatMap(row -> Stream.ofNullable(row.id())).toList());
        Set<ScoreFile.Game> settled = Collections.newSetFromMap(new IdentityHashMap<>());
        for (ScoreFile.Game row : exported) {
            StoredRows.Stored stored = byId.get(row.id());
            if (stored != null && !stored.withdrawn()) {
                boolean same = row.digest().equals(stored.digest()) || history.wasOnceSo(stored.game(), row);
                if (same || !shared.options().asNew()) {
                    (same ? verdicts.same() : verdicts.differing())
                            .add(new DayMatch.Pair(row, new DayMatch.Candidate(stored, row.place(), false)));
                    settled.add(row);
                }
            }
        }
        List<DayMatch> matches =
                days.stream().map(day -> new DayMatch(shared, day)).toList();
        shared.slots().clear();
        shared.slots()
                .putAll(store.slots(
                        matches.stream().flatMap(DayMatch::likelyIds).toList()));
        matches.forEach(day -> day.match(row -> !settled.contains(row), verdicts));
        return matches;
    }

    private Plan conclude(
            ScoreFile file,
            RowOwners owners,
            DayMatch.Verdicts verdicts,
            List<ScoreFile.Game> erased,
            Collection<Plan.Alike> alike,
            List<Plan.Drop> drops) {
        IdentityHashMap<ScoreFile.Game, Integer> order = new IdentityHashMap<>();
        file.games().forEach(row -> order.put(row, order.size()));
        Comparator<ScoreFile.Game> inFile = Comparator.comparing(row -> order.getOrDefault(row, 0));
        Stream.concat(verdicts.same().stream(), verdicts.differing().stream())
                .filter(pair -> pair.game().erased())
                .forEach(pair -> erased.add(pair.row()));
        erased.sort(inFile);
        List<Plan.Addition> additions = verdicts.additions();
        additions.sort(Comparator.comparing(Plan.Addition::row, inFile));
        Set<UUID> others =
                alike.stream().map(one -> one.stored().night().player()).collect(Collectors.toSet());
        List<Name> names = additions.stream()
                .flatMap(added -> added.row().names().stream())
                .distinct()
                .toList();
        Map<String, UUID> ids = new HashMap<>();
        names.forEach(name -> owners.id(name).ifPresent(id -> ids.put(name.key(), id)));
        List<DayMatch.Pair> duplicates = verdicts.same().stream()
                .filter(pair -> !pair.game().erased())
                .sorted(Comparator.comparing(DayMatch.Pair::row, inFile))
                .toList();
        List<Phrase> notes = new ArrayList<>();
        Notes.About.ERASED
                .of(erased.stream().map(ScoreFile.Game::origin).toList())
                .ifPresent(notes::add);
        names.stream()
                .flatMap(name -> renamed(name, owners).stream())
                .limit(RENAMES_NAMED)
                .forEach(notes::add);
        voided(duplicates).ifPresent(notes::add);
        return new Plan(
                additions,
                duplicates.size(),
                verdicts.differing().stream()
                        .filter(pair -> !pair.game().erased())
                        .sorted(Comparator.comparing(DayMatch.Pair::row, inFile))
                        .map(pair -> change(pair.row(), pair.game().stored().game(), owners))
                        .toList(),
                names.stream().filter(name -> !ids.containsKey(name.key())).toList(),
                ids,
                alike.stream()
                        .sorted(Comparator.comparing(Plan.Alike::row, inFile))
                        .toList(),
                others.stream().collect(Collectors.toMap(id -> id, players.tags(others))),
                drops,
                erased,
                notes);
    }

    /** A game that was voided by itself keeps its row, which would otherwise pass for one that counts. */
    private Optional<Phrase> voided(List<DayMatch.Pair> duplicates) {
        Set<UUID> ids = duplicates.isEmpty()
                ? Set.of()
                : disputes.voidAmong(duplicates.stream()
                        .map(pair -> pair.game().stored().game())
                        .toArray(UUID[]::new));
        List<Origin> lines = duplicates.stream()
                .filter(pair -> ids.contains(pair.game().stored().game()))
                .map(pair -> pair.row().origin())
                .toList();
        return Notes.About.VOIDED
                .of(lines)
                .map(where -> Phrase.of(
                        "some duplicates ({0}) are games that were voided, and stay out; to bring them back, void the import that first stored them and import the file again. {1}",
                        "중복 중 {0}개는 무효로 처리된 게임이라 기록에 들어가지 않습니다. 되살리려면 처음 저장한 가져오기를 무효로 하고 파일을 다시 가져오세요. {1}",
                        lines.size(),
                        where));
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

        return new Plan.Change(
                row,
                game,
                play.score(seat),
                row.opponents().isEmpty() ? List.of(play.result(seat)) : play.results(),
                status(card, Plan.Change.disputeId(game, row)));
    }

    /** Null if the game has no such dispute. */
    private static @Nullable String status(Scorecard card, UUID dispute) {
        return card.standing().disputes().stream()
                .filter(one -> one.id().equals(dispute))
                .map(Standing.Dispute::status)
                .findFirst()
                .orElse(null);
    }
}
