package dev.scorebook.cli.files;

import com.fasterxml.jackson.databind.JsonNode;
import dev.scorebook.cli.Grid;
import dev.scorebook.cli.Output;
import dev.scorebook.files.imports.ImportReport;
import dev.scorebook.files.imports.layout.Origin;
import dev.scorebook.game.Standing;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.Json;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An import's report, for people. */
final class ImportSummary {
    private static final int SHOWN_ROWS = 10;
    private static final int TEXT_WIDTH = 76;

    private ImportSummary() {}

    static void print(Path file, JsonNode answer, Output out) {
        boolean refused = answer.has("code");
        out.result(answer, () -> {
            List<String> lines = new ArrayList<>(List.of(String.valueOf(file.getFileName())));
            if (answer.has("rows")) {
                lines.addAll(games(Json.convert(answer, ImportReport.class), out));
            }
            if (answer.has("texts")) {
                answer.path("notes").forEach(note -> lines.add(out.say("Note: {0}", "참고: {0}", note.asText())));
            }
            answer.path("texts").forEach(text -> lines.add("  " + Grid.cut(text.asText(), TEXT_WIDTH)));
            if (answer.hasNonNull("encoding")) {
                lines.add(out.say(
                        "Read as {0}.", "{0}(으)로 읽었습니다.", answer.get("encoding").asText()));
            }
            answer.path("invalid")
                    .forEach(row -> lines.add(out.say(
                            "Invalid, line {0}: {1}",
                            "잘못된 줄 {0}: {1}",
                            line(row.path("sheet").textValue(), row.path("row").asInt()),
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
            if (answer.hasNonNull("id")) {
                lines.add(out.say(
                        "To take it back: scorebook imports --void {0} --reason TEXT",
                        "되돌리려면: scorebook imports --void {0} --reason 사유",
                        answer.get("id").asText()));
            }
            return lines;
        });
        if (refused && !out.json()) {
            out.note("scorebook: " + answer.path("detail").asText());
            if (answer.path("code").asText().equals(Refusal.Code.INVALID_ROWS.id())) {
                out.note(out.say(
                        "Correct those lines, or leave them out with --skip-invalid.",
                        "그 줄을 고치거나 --skip-invalid로 건너뛰세요."));
            }
        }
    }

    private static List<String> games(ImportReport report, Output out) {
        Grid grid = new Grid("rllr")
                .row(out.say("Line", "줄"), out.say("Player", "선수"), out.say("Date", "날짜"), out.say("Result", "결과"));
        report.rows().stream()
                .limit(SHOWN_ROWS)
                .forEach(row -> grid.row(
                        line(row.sheet(), row.row()),
                        Objects.toString(row.player(), "-")
                                + row.opponents().stream()
                                        .map(name -> " vs " + name)
                                        .collect(Collectors.joining()),
                        Objects.toString(row.date(), "-"),
                        ImportReport.said(row.results())));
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
                        "Line {0}: the total is {1} and the moves give {2}, so the game is stored with a dispute",
                        "{0}번째 줄: 총점은 {1}점인데 기록대로는 {2}점이라 이의와 함께 저장됩니다",
                        line(row.sheet(), row.row()),
                        row.recorded(),
                        row.computed())));
        report.changed()
                .forEach(row -> lines.add(out.say(
                        "Line {0}: {1}, where game {2} has {3}. {4}",
                        "{0}번째 줄: {1}인데 게임 {2}은(는) {3}입니다. {4}",
                        line(row.sheet(), row.row()),
                        ImportReport.said(row.results()),
                        row.game(),
                        ImportReport.said(row.storedResults()),
                        outcome(row.dispute()))));
        report.dropped()
                .forEach(game -> lines.add(out.say(
                        "No longer in the file: {0}, {1}, {2} (game {3}). {4}",
                        "파일에서 빠진 게임: {0}, {1}, {2} (게임 {3}). {4}",
                        game.player(),
                        game.date(),
                        game.score(),
                        game.game(),
                        game.dispute() == null
                                ? Phrase.of("This opens a dispute", "이의가 붙습니다")
                                : outcome(game.dispute()))));
        report.alike()
                .forEach(row -> lines.add(out.say(
                        "Line {0} ({1}, {2}, {3}) may be game {4}, {5}",
                        "{0}번째 줄({1}, {2}, {3})은 {5} 게임 {4}일 수 있습니다",
                        line(row.sheet(), row.row()),
                        row.player(),
                        row.date(),
                        row.score(),
                        row.game(),
                        why(row))));
        report.alike().stream()
                .filter(row -> row.why().equals("name"))
                .map(row -> out.say(
                        "If {0} is a misspelling of {1}, mend it first with: scorebook player {2}",
                        "{0}이(가) {1}의 오타라면 먼저 고치세요: scorebook player {2}",
                        Phrase.quote(row.storedPlayer().name()),
                        Phrase.quote(row.player()),
                        row.playerId() == null ? "rename" : "merge"))
                .distinct()
                .forEach(lines::add);
        return lines;
    }

    private static Phrase why(ImportReport.Alike row) {
        return switch (row.why()) {
            case "live" -> Phrase.of("which was scored live", "직접 기록한");
            case "name" ->
                Phrase.of(
                        "imported for {0}",
                        "{0} 선수 이름으로 가져온", Phrase.quote(row.storedPlayer().name()));
            case "date" -> Phrase.of("imported for {0}", "{0} 날짜로 가져온", row.storedDate());
            default -> Phrase.of("which was filed elsewhere", "다른 곳에 넣은");
        };
    }

    private static Phrase outcome(@Nullable String dispute) {
        if (dispute == null) {
            return Phrase.of(
                    "This opens a dispute. If it is a further game, use --as-new", "이의가 붙습니다. 다른 게임이라면 --as-new를 쓰세요");
        }
        return dispute.equals(Standing.Dispute.OPEN)
                ? Phrase.of("Its dispute is open already", "이미 이의가 붙어 있습니다")
                : Phrase.of("Its dispute has been decided", "이미 판정이 끝났습니다");
    }

    private static String line(@Nullable String sheet, int row) {
        return new Origin(sheet, row).shown();
    }
}
