package dev.scorebook.imports;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.scorebook.api.Problem;
import dev.scorebook.imports.layout.ImportOptions;
import dev.scorebook.imports.layout.ScoreFile;
import dev.scorebook.players.Name;
import dev.scorebook.rules.Language;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.Json;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an import did, or in a dry run would do.
 *
 * @param rows every readable game
 * @param passedOver the columns that were not read
 */
public record ImportReport(
        List<Row> rows,
        int imported,
        int duplicates,
        List<String> newPlayers,
        List<Changed> changed,
        List<Invalid> invalid,
        List<Mismatch> mismatches,
        List<String> passedOver,
        List<String> notes,
        boolean dryRun) {

    @Schema(name = "ImportedRow")
    public record Row(
            int row,
            @Nullable String player,
            List<String> opponents,
            @Nullable LocalDate date,
            int score) {}

    public record Changed(int row, UUID game, int stored, int score) {}

    public record Invalid(int row, String detail) {}

    public record Mismatch(int row, int recorded, int computed) {}

    /** Of a dry run that knows of no stored games or players. */
    public static ImportReport offline(ScoreFile file, ImportOptions options, ZoneId zone, Language language) {
        List<Name> names =
                file.games().stream().flatMap(game -> game.names().stream()).toList();
        return of(
                file,
                new Plan(
                        file.games().stream()
                                .map(game -> new Plan.Addition(game, game.place()))
                                .toList(),
                        0,
                        List.of(),
                        names),
                options,
                zone,
                language);
    }

    static ImportReport of(ScoreFile file, Plan plan, ImportOptions options, ZoneId zone, Language language) {
        Set<String> seen = new HashSet<>();
        return new ImportReport(
                file.games().stream()
                        .map(game -> new Row(
                                game.line(),
                                game.player() == null ? null : game.player().shown(),
                                game.opponents().stream().map(Name::shown).toList(),
                                game.playedAt() == null ? null : LocalDate.ofInstant(game.playedAt(), zone),
                                game.score()))
                        .toList(),
                file.faults().isEmpty() || options.skipInvalid()
                        ? plan.additions().size()
                        : 0,
                plan.duplicates(),
                plan.strangers().stream()
                        .filter(name -> seen.add(name.key()))
                        .map(Name::shown)
                        .toList(),
                plan.changes().stream()
                        .map(change -> new Changed(
                                change.row().line(),
                                change.game(),
                                change.stored(),
                                change.row().score()))
                        .toList(),
                file.faults().stream()
                        .map(fault -> new Invalid(fault.line(), fault.detail().in(language)))
                        .toList(),
                file.games().stream()
                        .flatMap(game -> Stream.ofNullable(game.recorded())
                                .map(recorded -> new Mismatch(game.line(), recorded, game.score())))
                        .toList(),
                file.passedOver(),
                file.notes().stream().map(note -> note.in(language)).toList(),
                options.dryRun());
    }

    /** The report as it is answered: with invalid rows that were not to be skipped, inside a problem document. */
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
