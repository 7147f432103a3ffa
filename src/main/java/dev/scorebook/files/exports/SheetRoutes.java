package dev.scorebook.files.exports;

import dev.scorebook.api.Access;
import dev.scorebook.api.Answers;
import dev.scorebook.api.Problems;
import dev.scorebook.competition.CompetitionPlayers;
import dev.scorebook.competition.CompetitionSheet;
import dev.scorebook.competition.Competitions;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.query.feed.Positions;
import dev.scorebook.rules.Language;
import dev.scorebook.rules.Options;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Import and export")
final class SheetRoutes {
    private final Competitions competitions;
    private final CompetitionPlayers players;
    private final Positions positions;

    SheetRoutes(Competitions competitions, CompetitionPlayers players, Positions positions) {
        this.players = players;
        this.competitions = competitions;
        this.positions = positions;
    }

    @GetMapping("/api/v1/exports/competitions/{id}")
    @Access(Access.Who.READER)
    @Operation(
            summary =
                    "A competition's sheet after a round, as xlsx, csv, or text for a chat; in the language of lang, or else of Accept-Language")
    @Answers({Downloads.CSV, Downloads.XLSX, MediaType.TEXT_PLAIN_VALUE})
    void exportCompetition(
            @PathVariable String id,
            @RequestParam(defaultValue = "csv") String format,
            @RequestParam(required = false) @Nullable Integer round,
            @RequestParam(required = false) @Nullable String asOf,
            @RequestParam(defaultValue = "") String lang,
            HttpServletRequest http,
            HttpServletResponse response)
            throws IOException {
        Options.oneOf("format", format, List.of("csv", "xlsx", "text"));
        Long position = positions.asOf(asOf);
        CompetitionSheet sheet = CompetitionSheet.of(
                competitions.read(Competitions.idOf(id), position),
                round,
                players.stats(position, Freshness.fresh()),
                lang.isEmpty() ? Problems.language(http) : Language.of(lang));
        Downloads.sheet(response, "", format, sheet);
    }
}
