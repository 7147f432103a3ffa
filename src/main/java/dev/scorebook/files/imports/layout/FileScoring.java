package dev.scorebook.files.imports.layout;

import dev.scorebook.api.Dates;
import dev.scorebook.api.Ids;
import dev.scorebook.club.players.Name;
import dev.scorebook.club.players.Players;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Refusal;
import java.time.Instant;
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
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns drafts into games, each with its players, date, place and score, or into the faults that keep them from it. */
final class FileScoring {
    private static final Pattern SPACED_SYLLABLES = Pattern.compile("[가-힣](?:\\h++[가-힣])++");

    final List<ScoreFile.Game> games = new ArrayList<>();
    final List<ScoreFile.Fault> faults = new ArrayList<>();
    final List<ScoreFile.Gap> gaps = new ArrayList<>();
    final List<String> missing = new ArrayList<>();

    private final ImportOptions options;
    private final ZoneId zone;
    private final Predicate<Name> isPlayer;
    private final Notes notes;
    private final FileDates dates;
    private final FileNotation notation;
    private final Optional<Name> givenPlayer;
    private final Optional<Instant> givenDate;
    private final Map<String, Name> names = new HashMap<>();
    private final Places places = new Places();

    FileScoring(List<Draft> drafts, ImportOptions options, ZoneId zone, Predicate<Name> isPlayer, Notes notes) {
        this.options = options;
        this.zone = zone;
        this.isPlayer = isPlayer;
        this.notes = notes;
        List<Draft> played = drafts.stream().filter(Draft::played).toList();
        this.dates = new FileDates(drafts.stream().map(Draft::date), options, zone);
        this.notation = new FileNotation(played, options);
        this.givenPlayer = Optional.ofNullable(options.player()).map(Name::fresh);
        this.givenDate = Optional.ofNullable(options.date()).map(date -> Dates.moment("date", date, zone));
        if (played.isEmpty()) {
            drafts.forEach(this::score);
            return;
        }
        if (givenPlayer.isEmpty()
                && played.stream().allMatch(draft -> draft.player().isEmpty())) {
            lack("player", noPlayer(), played.get(0));
        }
        if (givenDate.isEmpty()
                && played.stream().allMatch(draft -> draft.date().isEmpty())) {
            lack("date", noDate(), played.get(0));
        }
        if (faults.isEmpty()) {
            drafts.forEach(this::score);
            noteRepeatedRows();
            requireMostlyValid(played);
        }
    }

    /** So many slips are a misread layout, in which the few rows that pass are no more to be trusted. */
    private void requireMostlyValid(List<Draft> played) {
        long invalid = faults.stream().map(ScoreFile.Fault::origin).distinct().count();
        long rows = played.stream().map(Draft::origin).distinct().count();
        if (invalid > 2 && 2 * invalid > rows) {
            throw Refusal.badRequest(
                    "{0} of the file’s {1} rows cannot be read as {2}, so none is taken; check its kind and its columns. For example, line {3}: {4}",
                    "{1}줄 중 {0}줄을 {2} 게임으로 읽을 수 없어 아무것도 가져오지 않습니다. 종목과 열을 확인하세요. 예를 들어 {3}번째 줄: {4}",
                    invalid,
                    rows,
                    options.kind(),
                    faults.get(0).origin().shown(),
                    faults.get(0).detail());
        }
    }

    /** A dry run can still score a bare list, and says what storing it would take. An import says that once. */
    private void lack(String field, Refusal refusal, Draft first) {
        missing.add(field);
        if (options.dryRun() && !options.form()) {
            notes.add(refusal.detail());
        } else if (!options.dryRun() && faults.isEmpty()) {
            faults.add(new ScoreFile.Fault(first.origin(), refusal.detail()));
        }
    }

    private void score(Draft draft) {
        Name player = null;
        LocalDate day = null;
        Places.Place place = new Places.Place(0, 0);
        try {
            if (draft.fault() != null && (Draft.isError(draft.player()) || Draft.isError(draft.date()))) {
                player = Draft.isError(draft.player()) || draft.player().isEmpty() ? null : name(draft.player());
                throw draft.fault();
            }
            player = missing.contains("player")
                    ? null
                    : draft.player().isEmpty() ? givenPlayer.orElseThrow(this::noPlayer) : name(draft.player());
            Instant at = missing.contains("date") ? null : momentOf(draft);
            day = at == null ? null : LocalDate.ofInstant(at, zone);
            place = player == null || day == null
                    ? new Places.Place(1, 0)
                    : places.of(draft, new ScoreFile.Day(player.key(), day));
            if (!draft.played()) {
                gaps.add(new ScoreFile.Gap(player, day, place.number(), false));
                return;
            }
            List<Name> opponents = draft.opponents().stream().map(this::name).toList();
            if (Stream.concat(Stream.ofNullable(player), opponents.stream())
                    .anyMatch(name -> name.key().equals(Players.ERASED))) {
                notes.add(Notes.About.ERASED, draft.origin());
                gaps.add(new ScoreFile.Gap(player, day, place.number(), true));
                return;
            }
            FileNotation.Scored scored = notation.score(draft);
            HeadToHead.requireSeatedOnce(player, opponents);
            Play play = scored.play();
            Integer recorded = Objects.equals(draft.recorded(), play.score(0)) ? null : draft.recorded();
            games.add(new ScoreFile.Game(
                    draft.origin(),
                    player,
                    draft.givenName().isEmpty() ? null : name(draft.givenName()),
                    opponents,
                    at,
                    place.number(),
                    place.packed(),
                    Ids.parse(draft.game()).orElse(null),
                    scored.table(),
                    scored.notation(),
                    play.score(0),
                    play.results(),
                    recorded,
                    ScoreFile.digest(ScoreFile.written(play), recorded)));
        } catch (Refusal refusal) {
            boolean blank = draft.fault() == null && draft.notation().isEmpty() && draft.recorded() == null;
            gaps.add(new ScoreFile.Gap(
                    player, day != null ? day : dayOf(draft), place.number(), draft.played() && !blank));
            ScoreFile.Fault fault = new ScoreFile.Fault(draft.origin(), refusal.detail());
            // The games of one row share its name and date, and so any fault in those.
            if (draft.played()
                    && (faults.isEmpty() || !faults.get(faults.size() - 1).equals(fault))) {
                faults.add(fault);
            }
        }
    }

    private Instant momentOf(Draft draft) {
        return draft.date().isEmpty() ? givenDate.orElseThrow(this::noDate) : dates.read(draft.date());
    }

    private @Nullable LocalDate dayOf(Draft draft) {
        try {
            return LocalDate.ofInstant(momentOf(draft), zone);
        } catch (Refusal unreadable) {
            return null;
        }
    }

    /** Korean sheets space a name out to line it up with longer ones. */
    private Name name(String cell) {
        return names.computeIfAbsent(cell, written -> {
            Name name = Name.of(written);
            if (name.key().isEmpty()) {
                throw noPlayer();
            }
            return SPACED_SYLLABLES.matcher(name.shown()).matches() && !isPlayer.test(name)
                    ? Name.of(name.shown().replaceAll("\\h", ""))
                    : name;
        });
    }

    /** A ranked copy of a table that nothing sets apart from it. One equal game is chance, and a whole series is not. */
    private void noteRepeatedRows() {
        record Night(@Nullable Name player, @Nullable Instant at, List<Integer> scores) {}
        Set<Night> seen = new HashSet<>();
        int first = 0;
        for (int end = 1; end <= games.size(); end++) {
            ScoreFile.Game game = games.get(first);
            if (end == games.size() || !games.get(end).origin().equals(game.origin())) {
                if (end - first > 1
                        && !seen.add(new Night(
                                game.player(),
                                game.playedAt(),
                                games.subList(first, end).stream()
                                        .map(ScoreFile.Game::score)
                                        .toList()))) {
                    notes.add(Notes.About.REPEATED, game.origin());
                }
                first = end;
            }
        }
    }

    private Refusal noPlayer() {
        return Advice.PLAYER.refusing(options, "there is no player", "선수가 없습니다");
    }

    private Refusal noDate() {
        return Advice.DATE.refusing(options, "there is no date", "날짜가 없습니다");
    }
}
