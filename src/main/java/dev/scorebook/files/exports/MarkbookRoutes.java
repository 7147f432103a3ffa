package dev.scorebook.files.exports;

import dev.scorebook.api.Access;
import dev.scorebook.api.Answers;
import dev.scorebook.api.Problems;
import dev.scorebook.club.groups.Groups;
import dev.scorebook.club.players.Caller;
import dev.scorebook.rules.Language;
import dev.scorebook.rules.Library;
import dev.scorebook.rules.Options;
import dev.scorebook.rules.Phrase;
import dev.scorebook.teaching.Assignments;
import dev.scorebook.teaching.Attempts;
import dev.scorebook.teaching.Markbook;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Assignments")
final class MarkbookRoutes {
    private static final List<Phrase> COLUMNS = List.of(
            Phrase.of("state", "상태"),
            Phrase.of("keys/min", "타/분"),
            Phrase.of("accuracy (%)", "정확도(%)"),
            Phrase.of("tries", "시도"),
            Phrase.of("note", "비고"));

    private final Groups groups;
    private final Assignments assignments;
    private final Attempts attempts;

    MarkbookRoutes(Groups groups, Assignments assignments, Attempts attempts) {
        this.groups = groups;
        this.assignments = assignments;
        this.attempts = attempts;
    }

    @GetMapping("/api/v1/exports/groups/{id}/assignments")
    @Access(Access.Who.PLAYER)
    @Operation(summary = "A row a pupil, with columns for each assignment. A player gets only their own row")
    @Answers({Downloads.CSV, Downloads.XLSX})
    void exportMarkbook(
            @PathVariable String id,
            @RequestParam(defaultValue = "csv") String format,
            @RequestParam(defaultValue = "") String lang,
            @AuthenticationPrincipal Caller caller,
            HttpServletRequest request,
            HttpServletResponse response)
            throws IOException {
        Options.oneOf("format", format, List.of("csv", "xlsx"));
        Language language = lang.isEmpty()
                ? Problems.language(request)
                : Language.valueOf(
                        Options.oneOf("lang", lang, Library.LANGUAGES).toUpperCase(Locale.ROOT));
        Markbook book = Markbook.of(groups.get(id), caller, assignments, attempts);
        String marks = Phrase.of("Assignments", "과제").in(language);
        TableWriter table = Downloads.open(response, List.of(book.group().name(), marks), format, marks);
        table.header(Stream.concat(
                        Stream.of(Phrase.of("Pupil", "학생").in(language)),
                        book.assignments().stream()
                                .flatMap(one ->
                                        COLUMNS.stream().map(column -> one.title() + ": " + column.in(language))))
                .toList());
        for (int member = 0; member < book.pupils().size(); member++) {
            List<Object> row = new ArrayList<>(List.of(book.pupils().get(member).name()));
            for (Attempts.Result result : book.rowOf(member)) {
                row.addAll(List.of(
                        result.standing().in(language),
                        result.kpm() == null ? "" : Integer.valueOf(result.kpm().intValue()),
                        result.accuracy() == null
                                ? ""
                                : BigDecimal.valueOf(100 * result.accuracy()).setScale(1, RoundingMode.HALF_UP),
                        result.attempts(),
                        // One warning to a cell, so that a spreadsheet can filter by it.
                        result.warnings().isEmpty()
                                ? ""
                                : result.warnings().get(0).in(language)));
            }
            table.row(row);
        }
        table.finish();
    }
}
