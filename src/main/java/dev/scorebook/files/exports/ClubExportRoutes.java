package dev.scorebook.files.exports;

import dev.scorebook.api.Access;
import dev.scorebook.api.Answers;
import dev.scorebook.api.Dates;
import dev.scorebook.api.Problems;
import dev.scorebook.club.groups.Group;
import dev.scorebook.club.groups.Groups;
import dev.scorebook.club.players.Players;
import dev.scorebook.club.season.Ledger;
import dev.scorebook.club.season.NamedLedger;
import dev.scorebook.competition.CompetitionSheet;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.query.feed.Positions;
import dev.scorebook.query.results.Days;
import dev.scorebook.query.results.Ledgers;
import dev.scorebook.rules.Language;
import dev.scorebook.rules.Options;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Import and export")
final class ClubExportRoutes {
    private static final List<String> TABLES = List.of("season", "attendance", "averages", "awards", "night");

    /** @param on the day of the averages or of the night; today by default */
    record Choice(
            @Nullable String from,
            @Nullable String to,
            @Nullable String on,
            @Nullable Boolean onePrize,
            @Nullable String asOf) {}

    private final Groups groups;
    private final Ledgers ledgers;
    private final Players players;
    private final Positions positions;
    private final Clock clock;

    ClubExportRoutes(Groups groups, Ledgers ledgers, Players players, Positions positions, Clock clock) {
        this.groups = groups;
        this.ledgers = ledgers;
        this.players = players;
        this.positions = positions;
        this.clock = clock;
    }

    @GetMapping("/api/v1/exports/groups/{id}/tables/{table}")
    @Access(Access.Who.READER)
    @Operation(
            summary =
                    "A club's season, attendance, averages, awards or night, as xlsx, csv, or text for a chat; in the language of lang, or else of Accept-Language")
    @Answers({Downloads.CSV, Downloads.XLSX, MediaType.TEXT_PLAIN_VALUE})
    void exportClubTable(
            @PathVariable String id,
            @PathVariable String table,
            @RequestParam(defaultValue = "bowling") String kind,
            @RequestParam(defaultValue = "csv") String format,
            @RequestParam(defaultValue = "") String lang,
            @ParameterObject Choice choice,
            HttpServletRequest http,
            HttpServletResponse response)
            throws IOException {
        Options.oneOf("table", table, TABLES);
        Options.oneOf("format", format, List.of("csv", "xlsx", "text"));
        Group group = groups.get(id);
        Days days = Days.between(choice.from, choice.to);
        LocalDate on = choice.on == null ? LocalDate.now(clock) : Dates.day("on", choice.on);
        boolean onePrize = Boolean.TRUE.equals(choice.onePrize);
        Ledger ledger = ledgers.of(group, Ledgers.kind(kind), Freshness.fresh(), positions.asOf(choice.asOf));
        ClubSheets sheets = new ClubSheets(
                NamedLedger.of(group, ledger, players), lang.isEmpty() ? Problems.language(http) : Language.of(lang));
        CompetitionSheet sheet = switch (table) {
            case "season" -> sheets.season(days);
            case "attendance" -> sheets.attendance(days);
            case "averages" -> sheets.averages(on);
            case "awards" -> sheets.awards(days, onePrize);
            default -> sheets.night(on, onePrize);
        };
        Downloads.sheet(response, sheet.sections().get(0).title(), format, sheet);
    }
}
