package dev.scorebook.files.imports;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.scorebook.api.Access;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.api.Problems;
import dev.scorebook.api.TakesFile;
import dev.scorebook.club.groups.Groups;
import dev.scorebook.club.players.Caller;
import dev.scorebook.files.imports.layout.FileLayout;
import dev.scorebook.files.imports.layout.ImportOptions;
import dev.scorebook.files.imports.sheet.Upload;
import dev.scorebook.referee.disputes.DisputeBodies;
import dev.scorebook.rules.Language;
import dev.scorebook.rules.Refusal;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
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
    private final PastImports past;

    ImportRoutes(Importer importer, TextFiles texts, Groups groups, PastImports past) {
        this.groups = groups;
        this.importer = importer;
        this.texts = texts;
        this.past = past;
    }

    /** {@code column} and {@code option} are read from the request, since binding would split them at commas. */
    record Query(
            @Parameter(required = true) @Nullable String kind,
            @Nullable String player,
            @Nullable String date,
            @Nullable String dateOrder,
            @Nullable String strikes,
            @Nullable String sheet,
            @Nullable Boolean allSheets,
            @Nullable String encoding,

            @Parameter(description = "FIELD=HEADER") @Nullable
            List<String> column,

            @Parameter(description = "KEY=VALUE") @Nullable List<String> option,
            @Nullable Boolean dryRun,
            @Nullable Boolean skipInvalid,
            @Nullable Boolean asNew,

            @Parameter(description = "skip or store: what to do with new rows that may be stored games") @Nullable
            String alike,

            @Nullable String group,

            @Parameter(description = "Word advice for a form, without the command line's flags") @Nullable
            Boolean form) {}

    @PostMapping
    @Access(Access.Who.REFEREE)
    @Operation(summary = "Import games from the CSV, text or xlsx file in the body")
    @TakesFile(report = ImportReport.class)
    ResponseEntity<ObjectNode> importGames(
            @ParameterObject Query query, @AuthenticationPrincipal Caller caller, HttpServletRequest http)
            throws IOException, InterruptedException {
        ImportOptions options = options(query, http);
        Language language = Problems.language(http);
        try (Upload upload = upload(http)) {
            ImportReport report = importer.run(upload, options, caller, language);
            return answer(report.answer(options, language));
        }
    }

    @PostMapping("/layout")
    @Access(Access.Who.REFEREE)
    @Operation(summary = "The first rows of the file in the body, and what an import takes each column for")
    @TakesFile(report = FileLayout.class)
    FileLayout importLayout(@ParameterObject Query query, HttpServletRequest http)
            throws IOException, InterruptedException {
        ImportOptions options = options(query, http);
        try (Upload upload = upload(http)) {
            return importer.layout(upload, options);
        }
    }

    @GetMapping
    @Access(Access.Who.REFEREE)
    @Operation(summary = "List the imports that stored games, newest first")
    Page<PastImports.Entry> listImports(@ParameterObject Paging paging) {
        return past.list(paging);
    }

    @PostMapping("/{id}/void")
    @Access(Access.Who.REFEREE)
    @Operation(summary = "Void all of an import's games, or none. They can then be imported again")
    PastImports.Entry voidImport(
            @PathVariable String id, @RequestBody DisputeBodies.Voiding body, @AuthenticationPrincipal Caller caller) {
        return past.makeVoid(id, caller, DisputeBodies.checkedReason(body.reason()));
    }

    @GetMapping("/progress")
    @Access(Access.Who.REFEREE)
    @Operation(summary = "How many games of the caller's running import are stored")
    PastImports.Progress importProgress(@AuthenticationPrincipal Caller caller) {
        return past.progress(caller);
    }

    @PostMapping("/texts")
    @Access(Access.Who.REFEREE)
    @Operation(summary = "Import practice texts from the word list, text or JSON file in the body")
    @TakesFile(report = TextFiles.Report.class)
    ResponseEntity<ObjectNode> importTexts(
            @RequestParam String mode,
            @RequestParam(defaultValue = "") String language,
            @RequestParam(required = false) @Nullable String encoding,
            @RequestParam(defaultValue = "false") boolean dryRun,
            @RequestParam(defaultValue = "false") boolean skipInvalid,
            HttpServletRequest http)
            throws IOException {
        try (Upload upload = upload(http)) {
            TextFiles.Report report = texts.store(
                    TextList.read(upload, mode, language, given(encoding), Problems.language(http)),
                    dryRun,
                    skipInvalid);
            return answer(ImportReport.answer(report, report.invalid(), skipInvalid, Problems.language(http)));
        }
    }

    private ImportOptions options(Query query, HttpServletRequest http) {
        String group = given(query.group());
        ImportOptions options = new ImportOptions(
                given(query.kind()),
                given(query.player()),
                given(query.date()),
                given(query.dateOrder()),
                given(query.strikes()),
                given(query.sheet()),
                Boolean.TRUE.equals(query.allSheets()),
                given(query.encoding()),
                every("column", http),
                every("option", http),
                Boolean.TRUE.equals(query.dryRun()),
                Boolean.TRUE.equals(query.skipInvalid()),
                Boolean.TRUE.equals(query.asNew()),
                ImportOptions.Answer.of(given(query.alike())),
                group == null ? null : groups.referredTo(group).id(),
                Boolean.TRUE.equals(query.form()));
        options.scoresheet();
        return options;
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
