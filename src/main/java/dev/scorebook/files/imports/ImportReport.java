package dev.scorebook.files.imports;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.scorebook.api.Problem;
import dev.scorebook.club.players.Name;
import dev.scorebook.club.players.Player;
import dev.scorebook.files.imports.layout.Advice;
import dev.scorebook.files.imports.layout.ImportOptions;
import dev.scorebook.files.imports.layout.Notes;
import dev.scorebook.files.imports.layout.Origin;
import dev.scorebook.files.imports.layout.ScoreFile;
import dev.scorebook.files.imports.sheet.Upload;
import dev.scorebook.rules.Language;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.Json;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an import did, or in a dry run would do.
 *
 * @param id null if it stored no game
 * @param encoding null for a workbook
 * @param rows every readable game
 * @param alike new rows that may be stored games
 * @param dropped stored games that the file has taken back
 * @param missing {@code player} or {@code date}, where no row has one. Such a file cannot be stored
 * @param passedOver the columns that were not read
 */
public record ImportReport(
        @Nullable UUID id,
        @Nullable String encoding,
        List<Row> rows,
        int imported,
        int duplicates,
        List<String> newPlayers,
        List<Changed> changed,
        List<Alike> alike,
        List<Dropped> dropped,
        List<Invalid> invalid,
        List<Mismatch> mismatches,
        List<String> missing,
        List<String> passedOver,
        List<String> notes,
        boolean dryRun) {

    /**
     * @param sheet only where all sheets are read, here and in the report's other lists
     * @param results the player's, and then the opponents'
     */
    @Schema(name = "ImportedRow")
    public record Row(
            int row,
            @JsonInclude(NON_NULL) @Nullable String sheet,
            @Nullable String player,
            List<String> opponents,
            @Nullable LocalDate date,
            int score,
            int result,
            List<Integer> results) {}

    /** @param dispute the status of the one that an earlier import opened for this change; then no other is opened */
    public record Changed(
            int row,
            @JsonInclude(NON_NULL) @Nullable String sheet,
            UUID game,
            int stored,
            int score,
            List<Integer> storedResults,
            List<Integer> results,
            @JsonInclude(NON_NULL) @Nullable String dispute) {}

    /**
     * @param why "live", "group", "name" or "date"
     * @param player the row's, like the date and the score
     * @param playerId null where nobody has that name yet
     * @param storedPlayer the game's, like the stored date
     */
    public record Alike(
            int row,
            @JsonInclude(NON_NULL) @Nullable String sheet,
            UUID game,
            String why,
            String player,
            @Nullable UUID playerId,
            LocalDate date,
            int score,
            Player.Tag storedPlayer,
            LocalDate storedDate) {}

    /** @param dispute the status of the one that an earlier import opened for this; then no other is opened */
    public record Dropped(
            UUID game,
            String player,
            LocalDate date,
            int score,
            @JsonInclude(NON_NULL) @Nullable String dispute) {}

    public record Invalid(
            int row, @JsonInclude(NON_NULL) @Nullable String sheet, String detail) {}

    public record Mismatch(
            int row, @JsonInclude(NON_NULL) @Nullable String sheet, int recorded, int computed) {}

    /** Of a dry run that knows of no stored games or players. */
    public static ImportReport offline(Upload upload, ImportOptions options, Clock clock, Language language) {
        ScoreFile file = ScoreFile.read(upload, options, clock.getZone(), name -> false);
        return of(null, file, Plan.allNew(file), options, clock, language);
    }

    /** A game's results as players say them, such as {@code 2 : 1}. */
    public static String said(List<Integer> results) {
        return results.stream().map(String::valueOf).collect(Collectors.joining(" : "));
    }

    static ImportReport of(
            @Nullable UUID id, ScoreFile file, Plan plan, ImportOptions options, Clock clock, Language language) {
        Set<String> seen = new HashSet<>();
        Set<ScoreFile.Game> erased = Collections.newSetFromMap(new IdentityHashMap<>());
        erased.addAll(plan.erased());
        List<ScoreFile.Game> games =
                file.games().stream().filter(game -> !erased.contains(game)).toList();
        Instant tomorrow =
                LocalDate.now(clock).plusDays(1).atStartOfDay(clock.getZone()).toInstant();
        Optional<Phrase> future = Notes.About.FUTURE.of(games.stream()
                .filter(game -> game.playedAt() != null && !game.playedAt().isBefore(tomorrow))
                .map(ScoreFile.Game::origin)
                .toList());
        return new ImportReport(
                id,
                file.encoding(),
                games.stream().map(game -> row(game, clock.getZone())).toList(),
                (file.faults().isEmpty() || options.skipInvalid()) && !plan.waits(options)
                        ? plan.additions().size()
                        : 0,
                plan.duplicates(),
                plan.strangers().stream()
                        .filter(name -> seen.add(name.key()))
                        .map(Name::shown)
                        .toList(),
                plan.changes().stream().map(ImportReport::changed).toList(),
                plan.alike().stream()
                        .map(one -> alike(one, plan, clock.getZone()))
                        .toList(),
                plan.dropped().stream()
                        .map(drop -> new Dropped(
                                drop.stored().game(),
                                drop.player().shown(),
                                drop.stored().night().day(),
                                drop.stored().score(),
                                drop.dispute()))
                        .toList(),
                file.faults().stream()
                        .map(fault -> new Invalid(
                                fault.line(),
                                fault.origin().sheet(),
                                fault.detail().in(language)))
                        .toList(),
                games.stream()
                        .flatMap(game -> Stream.ofNullable(game.recorded())
                                .map(recorded ->
                                        new Mismatch(game.line(), game.origin().sheet(), recorded, game.score())))
                        .toList(),
                file.missing(),
                file.passedOver(),
                Stream.of(future.stream(), file.notes().stream(), plan.notes().stream())
                        .flatMap(notes -> notes)
                        .map(note -> note.in(language))
                        .toList(),
                options.dryRun());
    }

    private static Row row(ScoreFile.Game game, ZoneId zone) {
        return new Row(
                game.line(),
                game.origin().sheet(),
                game.player() == null ? null : game.player().shown(),
                game.opponents().stream().map(Name::shown).toList(),
                game.playedAt() == null ? null : LocalDate.ofInstant(game.playedAt(), zone),
                game.score(),
                game.results().get(0),
                game.results());
    }

    private static Alike alike(Plan.Alike one, Plan plan, ZoneId zone) {
        ScoreFile.Game row = one.row();
        return new Alike(
                row.line(),
                row.origin().sheet(),
                one.stored().game(),
                one.why().name().toLowerCase(Locale.ROOT),
                Objects.requireNonNull(row.player()).shown(),
                one.owner(),
                LocalDate.ofInstant(Objects.requireNonNull(row.playedAt()), zone),
                row.score(),
                Objects.requireNonNull(
                        plan.storedPlayers().get(one.stored().night().player())),
                one.stored().night().day());
    }

    private static Changed changed(Plan.Change change) {
        ScoreFile.Game row = change.row();
        return new Changed(
                row.line(),
                row.origin().sheet(),
                change.game(),
                change.stored(),
                row.score(),
                change.results(),
                row.results(),
                change.dispute());
    }

    /** The report as it is answered: inside a problem document, where invalid rows or an open question kept it from storing. */
    public ObjectNode answer(ImportOptions options, Language language) {
        ObjectNode answer = answer(this, invalid, options.skipInvalid(), language);
        if (answer.has("code") || alike.isEmpty() || dryRun || options.alike() != null) {
            return answer;
        }
        Refusal question = Advice.ALIKE
                .asking(
                        options,
                        "nothing was stored, because some new rows ({0}) may be games that are stored already; the first is line {1}",
                        "새 줄 {0}개가 이미 저장된 게임일 수 있어 아무것도 저장하지 않았습니다. 처음은 {1}번째 줄입니다",
                        alike.size(),
                        new Origin(alike.get(0).sheet(), alike.get(0).row()).shown())
                .about("alike");
        return Json.mapper()
                .<ObjectNode>valueToTree(Problem.of(question, language))
                .setAll(answer);
    }

    /** Any report as it is answered: with invalid rows that were not to be skipped, inside a problem document. */
    public static ObjectNode answer(Record report, List<Invalid> invalid, boolean skipInvalid, Language language) {
        ObjectNode answer = Json.mapper().createObjectNode();
        if (!invalid.isEmpty() && !skipInvalid) {
            Refusal refusal = Refusal.Code.INVALID_ROWS.because(
                    "nothing was stored, because of invalid rows ({0}); the first is line {1}: {2}",
                    "잘못된 줄이 {0}개 있어 아무것도 저장하지 않았습니다. 처음은 {1}번째 줄입니다: {2}",
                    invalid.size(),
                    invalid.get(0).row(),
                    invalid.get(0).detail());
            answer.setAll(Json.mapper().<ObjectNode>valueToTree(Problem.of(refusal, language)));
        }
        return answer.setAll(Json.mapper().<ObjectNode>valueToTree(report));
    }
}
