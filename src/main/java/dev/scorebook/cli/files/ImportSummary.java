package dev.scorebook.cli.files;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.cli.Grid;
import dev.scorebook.cli.Output;
import dev.scorebook.imports.ImportReport;
import dev.scorebook.store.Json;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** An import's report, for people. */
final class ImportSummary {
    private static final int SHOWN_ROWS = 10;

    private ImportSummary() {}

    static void print(Path file, JsonNode answer, Output out) {
        boolean refused = answer.has("code");
        out.result(answer, () -> {
            List<String> lines = new ArrayList<>(List.of(String.valueOf(file.getFileName())));
            if (answer.has("rows")) {
                lines.addAll(games(Json.convert(answer, ImportReport.class), out));
            }
            answer.path("invalid")
                    .forEach(row -> lines.add(out.say(
                            "Invalid, line {0}: {1}",
                            "잘못된 줄 {0}: {1}",
                            row.path("row"),
                            row.path("detail").asText())));
            if (!refused) {
                lines.add(
                        answer.path("dryRun").asBoolean()
                                ? out.say(
                                        "Dry run: {0} would be imported; {1} already there.",
                                        "미리 보기: {0}개를 가져오게 됩니다. 이미 있는 것 {1}개.",
                                        answer.path("imported"),
                                        answer.path("duplicates"))
                                : out.say(
                                        "Imported {0}; {1} already there.",
                                        "{0}개를 가져왔습니다. 이미 있는 것 {1}개.",
                                        answer.path("imported"),
                                        answer.path("duplicates")));
            }
            return lines;
        });
        if (refused && !out.json()) {
            out.note("scorebook: " + answer.path("detail").asText());
            out.note(out.say(
                    "Correct those lines, or leave them out with --skip-invalid.", "그 줄을 고치거나 --skip-invalid로 건너뛰세요."));
        }
    }

    private static List<String> games(ImportReport report, Output out) {
        Grid grid = new Grid("rllr")
                .row(out.say("Line", "줄"), out.say("Player", "선수"), out.say("Date", "날짜"), out.say("Score", "점수"));
        report.rows().stream()
                .limit(SHOWN_ROWS)
                .forEach(row -> grid.row(
                        row.row(),
                        Objects.toString(row.player(), "-")
                                + row.opponents().stream()
                                        .map(name -> " vs " + name)
                                        .collect(Collectors.joining()),
                        Objects.toString(row.date(), "-"),
                        row.score()));
        List<String> lines = new ArrayList<>(report.rows().isEmpty() ? List.of() : grid.lines());
        if (report.rows().size() > SHOWN_ROWS) {
            lines.add(out.say("… {0} games in all", "… 모두 {0}게임", report.rows().size()));
        }
        if (!report.passedOver().isEmpty()) {
            lines.add(out.say("Columns passed over: {0}", "읽지 않은 열: {0}", String.join(", ", report.passedOver())));
        }
        if (!report.newPlayers().isEmpty()) {
            lines.add(out.say("New players: {0}", "새 선수: {0}", String.join(", ", report.newPlayers())));
        }
        report.notes().forEach(note -> lines.add(out.say("Note: {0}", "참고: {0}", note)));
        report.mismatches()
                .forEach(row -> lines.add(out.say(
                        "Line {0}: the total is {1} and the moves give {2}, which opens a dispute",
                        "{0}번째 줄: 총점은 {1}점인데 기록대로는 {2}점이라 이의가 붙습니다", row.row(), row.recorded(), row.computed())));
        report.changed()
                .forEach(row -> lines.add(out.say(
                        "Line {0}: {1}, where game {2} has {3}, which opens a dispute. If it is a further game, use --as-new",
                        "{0}번째 줄: {1}점인데 게임 {2}은(는) {3}점이라 이의가 붙습니다. 다른 게임이라면 --as-new를 쓰세요",
                        row.row(),
                        row.score(),
                        row.game(),
                        row.stored())));
        return lines;
    }
}
