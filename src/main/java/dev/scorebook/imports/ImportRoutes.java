package dev.scorebook.imports;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.scorebook.api.Access;
import dev.scorebook.api.Problems;
import dev.scorebook.api.TakesFile;
import dev.scorebook.groups.Groups;
import dev.scorebook.imports.layout.ImportOptions;
import dev.scorebook.imports.sheet.Upload;
import dev.scorebook.players.Caller;
import dev.scorebook.rules.Language;
import dev.scorebook.rules.Refusal;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.enums.ParameterIn;
import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** The file is the request's body, whatever its content type, so the query is read without touching the body. */
@RestController
@RequestMapping("/api/v1/imports")
@Tag(name = "Import and export")
final class ImportRoutes {
    private final Importer importer;
    private final TextFiles texts;
    private final Groups groups;

    ImportRoutes(Importer importer, TextFiles texts, Groups groups) {
        this.groups = groups;
        this.importer = importer;
        this.texts = texts;
    }

    @PostMapping
    @Access(Access.Who.REFEREE)
    @Operation(summary = "Import games from the CSV, text or xlsx file in the body")
    @TakesFile(report = ImportReport.class)
    @Parameter(
            in = ParameterIn.QUERY,
            name = "column",
            description = "FIELD=HEADER",
            array = @ArraySchema(schema = @Schema(type = "string")))
    @Parameter(
            in = ParameterIn.QUERY,
            name = "option",
            description = "KEY=VALUE",
            array = @ArraySchema(schema = @Schema(type = "string")))
    ResponseEntity<ObjectNode> importGames(
            @Parameter(required = true) @RequestParam(required = false) @Nullable String kind,
            @RequestParam(required = false) @Nullable String player,
            @RequestParam(required = false) @Nullable String date,
            @RequestParam(required = false) @Nullable String dateOrder,
            @RequestParam(required = false) @Nullable String strikes,
            @RequestParam(required = false) @Nullable String sheet,
            @RequestParam(defaultValue = "false") boolean dryRun,
            @RequestParam(defaultValue = "false") boolean skipInvalid,
            @RequestParam(defaultValue = "false") boolean asNew,
            @RequestParam(defaultValue = "") String group,
            @AuthenticationPrincipal Caller caller,
            HttpServletRequest http)
            throws IOException, InterruptedException {
        ImportOptions options = new ImportOptions(
                given(kind),
                given(player),
                given(date),
                given(dateOrder),
                given(strikes),
                given(sheet),
                every("column", http),
                every("option", http),
                dryRun,
                skipInvalid,
                asNew,
                group.isEmpty() ? null : groups.referredTo(group).id());
        options.scoresheet();
        Language language = Problems.language(http);
        try (Upload upload = upload(http)) {
            ImportReport report = importer.run(upload, options, caller, language);
            return answer(ImportReport.answer(report, report.invalid(), skipInvalid, language));
        }
    }

    @GetMapping("/progress")
    @Access(Access.Who.REFEREE)
    @Operation(summary = "How many games of the caller's running import this server has stored")
    Importer.Progress importProgress(@AuthenticationPrincipal Caller caller) {
        return importer.progress(caller);
    }

    @PostMapping("/texts")
    @Access(Access.Who.REFEREE)
    @Operation(summary = "Import practice texts from the word list, text or JSON file in the body")
    @TakesFile(report = TextFiles.Report.class)
    ResponseEntity<ObjectNode> importTexts(
            @RequestParam String mode,
            @RequestParam(defaultValue = "") String language,
            @RequestParam(defaultValue = "false") boolean dryRun,
            @RequestParam(defaultValue = "false") boolean skipInvalid,
            HttpServletRequest http)
            throws IOException {
        try (Upload upload = upload(http)) {
            TextFiles.Report report = texts.read(upload, mode, language, dryRun, skipInvalid, Problems.language(http));
            return answer(ImportReport.answer(report, report.invalid(), skipInvalid, Problems.language(http)));
        }
    }

    private static Upload upload(HttpServletRequest http) throws IOException {
        if (String.valueOf(http.getContentType()).startsWith(MediaType.MULTIPART_FORM_DATA_VALUE)) {
            throw Refusal.badRequest(
                    "send the file itself as the body, as curl --data-binary does, and not in a form",
                    "파일을 폼에 담지 말고 curl --data-binary처럼 본문 그대로 보내세요");
        }
        return new Upload(http.getInputStream(), http.getContentLengthLong());
    }

    private static List<String> every(String parameter, HttpServletRequest http) {
        return List.of(Objects.requireNonNullElse(http.getParameterValues(parameter), new String[0]));
    }

    private static @Nullable String given(@Nullable String parameter) {
        return parameter == null || parameter.isEmpty() ? null : parameter;
    }

    private static ResponseEntity<ObjectNode> answer(ObjectNode report) {
        return report.has("code")
                ? ResponseEntity.unprocessableContent()
                        .contentType(MediaType.APPLICATION_PROBLEM_JSON)
                        .body(report)
                : ResponseEntity.ok(report);
    }
}
