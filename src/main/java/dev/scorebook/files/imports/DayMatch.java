package dev.scorebook.files.imports;

import dev.scorebook.files.imports.layout.ImportOptions;
import dev.scorebook.files.imports.layout.ScoreFile;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Pairs the rows of one player's day with the games that earlier imports stored for it. */
final class DayMatch {
    /** Stored games are looked for until this many places in a row are empty. */
    private static final int WINDOW = 16;

    record Candidate(StoredRows.Stored stored, int place, boolean erased) {}

    record Pair(ScoreFile.Game row, Candidate game) {}

    /** What has become of the rows so far. */
    record Verdicts(List<Pair> same, List<Pair> differing, List<Plan.Addition> additions) {}

    /**
     * What the days of a file share.
     *
     * @param slots those that have been looked up, by id
     * @param claimed the games, stored or to be stored, that have their row
     */
    record Shared(
            ImportOptions options,
            StoredRows store,
            RowHistory history,
            RowOwners owners,
            Map<UUID, StoredRows.Slot> slots,
            Set<UUID> claimed) {}

    private final Shared shared;
    private final FileDay inFile;
    private final LocalDate day;
    private final List<ScoreFile.Game> rows;
    private final List<RowOwners.Owner> owners;
    private final Optional<UUID> player;
    private final int lastPlace;
    private final int lastPacked;
    private final List<Candidate> matched = new ArrayList<>();
    private int further;

    DayMatch(Shared shared, FileDay inFile) {
        this.shared = shared;
        this.inFile = inFile;
        this.day = inFile.day();
        this.rows = inFile.rows();
        this.owners = inFile.owners(shared.owners());
        this.player = shared.owners().id(inFile.player());
        this.lastPlace = rows.stream().mapToInt(ScoreFile.Game::place).max().orElse(0);
        this.lastPacked = rows.stream()
                .mapToInt(row -> row.packedPlace() > 0 ? row.packedPlace() : row.place())
                .max()
                .orElse(0);
    }

    /** The ids to look up beforehand, with those of other days. Most days need no more. */
    Stream<UUID> likelyIds() {
        return ids(likelyPlaces());
    }

    /** @param open the rows that are not known by a game's id */
    void match(Predicate<ScoreFile.Game> open, Verdicts verdicts) {
        List<ScoreFile.Game> left = rows.stream().filter(open).collect(Collectors.toCollection(ArrayList::new));
        Map<Integer, Integer> matchedAt = new HashMap<>();
        BiPredicate<ScoreFile.Game, Stream<Candidate>> same = (row, games) -> {
            Optional<Candidate> found = games.filter(
                            game -> game.stored().digest().equals(row.digest()))
                    .filter(this::isUnclaimed)
                    .findFirst();
            found.ifPresent(game -> pair(row, game, matchedAt, verdicts.same()));
            return found.isPresent();
        };
        left.removeIf(row -> same.test(row, Stream.concat(packedAt(row.packedPlace()), at(row.place()))));
        if (left.isEmpty()) {
            return;
        }
        List<Candidate> all =
                likelyPlaces().anyMatch(place -> at(place).findAny().isPresent()) ? wholeDay() : List.of();
        // Once an empty cell is filled in, nothing but its score tells where the first release put a game.
        left.removeIf(row -> row.packedPlace() > 0
                && !shared.options().asNew()
                && same.test(row, all.stream().filter(game -> game.stored().packed())));
        for (ScoreFile.Game row : left) {
            Optional<Candidate> known =
                    knownAs(row, matchedAt).filter(this::isUnclaimed).findFirst();
            if (known.isPresent() && shared.history().wasImportedAs(known.get().stored(), row)) {
                pair(row, known.get(), matchedAt, verdicts.same());
                continue;
            }
            if (known.isEmpty() && add(row, row.place(), verdicts)) {
                continue;
            }
            // Further games take the places after the file's own, so that running the same import again finds them
            // there.
            if (same.test(
                    row,
                    all.stream().filter(game -> game.place() > (game.stored().packed() ? lastPacked : lastPlace)))) {
                continue;
            }
            if (known.isPresent() && (!shared.options().asNew() || known.get().erased())) {
                pair(row, known.get(), matchedAt, verdicts.differing());
            } else {
                addFurther(row, verdicts);
            }
        }
    }

    FileDay inFile() {
        return inFile;
    }

    /** After {@link #match}: the games that this sheet once had, and has no longer. An unread row may still be its game. */
    Stream<UUID> takenBack() {
        List<Candidate> all = wholeDay();
        List<Candidate> ofThisSheet = matched.isEmpty() ? all.stream().limit(1).toList() : matched;
        return all.stream()
                .filter(game -> isUnclaimed(game) && !game.erased())
                .filter(game -> matched.stream().noneMatch(other -> other.place() == game.place()))
                .filter(game -> inFile.gaps().stream()
                        .noneMatch(gap -> gap.unread()
                                && (gap.place() == game.place() || game.stored().packed())))
                .map(Candidate::stored)
                .filter(game -> ofThisSheet.stream().anyMatch(other -> game.isOfOneSheetWith(other.stored())))
                .map(StoredRows.Stored::game);
    }

    /** The games that a row may be a correction of, the likeliest first. */
    private Stream<Candidate> knownAs(ScoreFile.Game row, Map<Integer, Integer> matchedAt) {
        if (row.packedPlace() == 0) {
            return at(row.place());
        }
        return Stream.of(
                        at(row.place()).filter(game -> !game.stored().packed()),
                        packedAt(row.packedPlace()),
                        packedAt(matchedAt.getOrDefault(row.place() - 1, -1) + 1))
                .flatMap(some -> some);
    }

    private void addFurther(ScoreFile.Game row, Verdicts verdicts) {
        do {
            further++;
        } while (at(lastPlace + further).findAny().isPresent() || !add(row, lastPlace + further, verdicts));
    }

    private boolean add(ScoreFile.Game row, int place, Verdicts verdicts) {
        UUID free = player.map(id -> slot(id, place).free()).orElse(null);
        if (player.isPresent() && (free == null || !shared.claimed().add(free))) {
            return false;
        }
        verdicts.additions().add(new Plan.Addition(row, place, free));
        return true;
    }

    private List<Candidate> wholeDay() {
        Set<Integer> places = likelyPlaces().boxed().collect(Collectors.toCollection(TreeSet::new));
        for (int start : List.of(1, lastPlace + 1)) {
            boolean more = true;
            for (int first = start; more; first += WINDOW) {
                load(ids(IntStream.range(first, first + WINDOW)));
                IntStream.range(first, first + WINDOW).forEach(places::add);
                more = IntStream.range(first, first + WINDOW)
                        .anyMatch(place -> at(place).findAny().isPresent());
            }
        }
        return places.stream().flatMap(this::at).toList();
    }

    private void pair(ScoreFile.Game row, Candidate game, Map<Integer, Integer> matchedAt, List<Pair> verdict) {
        shared.claimed().add(game.stored().game());
        matchedAt.put(row.place(), game.place());
        matched.add(game);
        verdict.add(new Pair(row, game));
    }

    private boolean isUnclaimed(Candidate game) {
        return !shared.claimed().contains(game.stored().game());
    }

    private Stream<Candidate> packedAt(int place) {
        return place == 0
                ? Stream.empty()
                : at(place).filter(game -> game.stored().packed());
    }

    private Stream<Candidate> at(int place) {
        return owners.stream()
                .flatMap(owner -> slot(owner.id(), place).games().stream()
                        .filter(owner::mayHave)
                        .map(game -> new Candidate(game, place, owner.erased())));
    }

    private StoredRows.Slot slot(UUID owner, int place) {
        UUID id = StoredRows.id(shared.options(), owner, day, place);
        if (!shared.slots().containsKey(id)) {
            load(Stream.of(id));
        }
        return Objects.requireNonNull(shared.slots().get(id));
    }

    private void load(Stream<UUID> ids) {
        shared.slots()
                .putAll(shared.store()
                        .slots(ids.filter(id -> !shared.slots().containsKey(id)).toList()));
    }

    private IntStream likelyPlaces() {
        return rows.stream()
                .flatMapToInt(row -> IntStream.of(row.place(), row.packedPlace()))
                .filter(place -> place > 0)
                .distinct();
    }

    private Stream<UUID> ids(IntStream places) {
        return places.boxed()
                .flatMap(
                        place -> owners.stream().map(owner -> StoredRows.id(shared.options(), owner.id(), day, place)));
    }
}
