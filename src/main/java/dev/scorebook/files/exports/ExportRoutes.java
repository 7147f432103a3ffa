package dev.scorebook.files.exports;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scorebook.api.Access;
import dev.scorebook.api.Answers;
import dev.scorebook.club.groups.Group;
import dev.scorebook.club.groups.Groups;
import dev.scorebook.club.players.Caller;
import dev.scorebook.club.players.Players;
import dev.scorebook.competition.Directory;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.files.imports.TextFiles;
import dev.scorebook.game.EventView;
import dev.scorebook.game.Games;
import dev.scorebook.game.Status;
import dev.scorebook.query.boards.Boards;
import dev.scorebook.query.boards.Leaderboards;
import dev.scorebook.query.results.CompetitionGames;
import dev.scorebook.query.results.Days;
import dev.scorebook.query.results.GameFilter;
import dev.scorebook.query.results.GroupResults;
import dev.scorebook.query.results.LeagueColumn;
import dev.scorebook.query.results.SeatExport;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Options;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Rules;
import dev.scorebook.store.Json;
import dev.scorebook.store.StoredEvent;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Clock;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Exports are written a page of rows at a time, straight into the response. */
@RestController
@RequestMapping("/api/v1/exports")
@Tag(name = "Import and export")
final class ExportRoutes {

    private final SeatExport played;
    private final Boards boards;
    private final Leaderboards leaderboards;
    private final Groups groups;
    private final GroupResults results;

    private final Players players;
    private final Games games;
    private final TextFiles texts;
    private final Clock clock;
    private final Directory competitions;
    private final CompetitionGames linked;

    ExportRoutes(
            SeatExport played,
            Boards boards,
            Leaderboards leaderboards,
            Groups groups,
            GroupResults results,
            Players players,
            Games games,
            TextFiles texts,
            Directory competitions,
            CompetitionGames linked,
            Clock clock) {
        this.linked = linked;
        this.played = played;
        this.boards = boards;
        this.leaderboards = leaderboards;
        this.groups = groups;
        this.results = results;

        this.players = players;
        this.games = games;
        this.texts = texts;
        this.clock = clock;
        this.competitions = competitions;
    }

    @GetMapping("/games")
    @Access(Access.Who.READER)
    @Operation(summary = "Finished games, oldest first: a row a seat as csv or xlsx, or every event as jsonl")
    @Answers({Downloads.CSV, Downloads.XLSX, Downloads.JSONL})
    void exportGames(
            @RequestParam(defaultValue = "csv") String format,
            @RequestParam(defaultValue = "") String kind,
            @RequestParam(defaultValue = "") String lang,
            @RequestParam(defaultValue = "") String player,
            @RequestParam(defaultValue = "") String group,
            @RequestParam(defaultValue = "") String competition,
            @RequestParam(defaultValue = "") String from,
            @RequestParam(defaultValue = "") String to,
            @RequestParam(defaultValue = "false") boolean fresh,
            @AuthenticationPrincipal @Nullable Caller caller,
            HttpServletResponse response)
            throws IOException {
        Options.oneOf("format", format, List.of("csv", "xlsx", "jsonl"));
        GameFilter filter = GameFilter.all(Freshness.asked(fresh))
                .seenBy(caller)
                .ofKind(kind)
                .inGroup(groups.chosen(group))
                .inCompetition(linked.chosen(competition, null))
                .withStatus(Status.FINISHED)
                .within(Days.between(from, to))
                .playedBy(player.isEmpty() ? null : players.get(player));
        Headings headings = new Headings(format, lang);
        List<String> name = List.of(
                player.isEmpty() ? "" : players.get(player).name(),
                group.isEmpty() ? "" : groups.referredTo(group).name(),
                kind.isEmpty() ? "" : Kinds.named(kind).title().in(headings.language()),
                headings.say("Games", "게임 기록"),
                span(from, to));
        Iterable<SeatExport.Seat> seats = format.equals("jsonl") ? played.games(filter) : played.seats(filter);
        if (format.equals("jsonl")) {
            OutputStream out = Downloads.attach(response, name, format);
            for (SeatExport.Seat seat : seats) {
                for (StoredEvent event : games.events(seat.game())) {
                    out.write((Json.write(EventView.of(event, caller != null)) + "\n").getBytes(UTF_8));
                }
            }
            return;
        }
        TableWriter table = Downloads.open(response, name, format, headings.say("Games", "게임 기록"));
        table.header(
                headings.all("game", "date", "player", "kind", "notation", "score", "result", "group", "competition"));
        Map<UUID, String> named = new HashMap<>();
        for (SeatExport.Seat seat : seats) {
            table.row(List.of(
                    seat.game(),
                    LocalDate.ofInstant(seat.playedAt(), clock.getZone()),
                    seat.player(),
                    seat.kind(),
                    seat.notation(),
                    seat.score(),
                    seat.result(),
                    seat.group(),
                    seat.competition() == null ? "" : named.computeIfAbsent(seat.competition(), competitions::nameOf)));
        }
        table.finish();
    }

    @GetMapping("/leaderboards/{board}")
    @Access(Access.Who.READER)
    @Operation(summary = "A whole leaderboard, as csv or xlsx")
    @Answers({Downloads.CSV, Downloads.XLSX})
    void exportBoard(
            @PathVariable String board,
            @RequestParam(defaultValue = "csv") String format,
            @RequestParam(defaultValue = "") String lang,
            @ParameterObject Leaderboards.Scope scope,
            @RequestParam(defaultValue = "false") boolean fresh,
            @Parameter(hidden = true) @RequestParam Map<String, String> facets,
            HttpServletResponse response)
            throws IOException {
        Options.oneOf("format", format, List.of("csv", "xlsx"));
        List<Leaderboards.Row> rows = leaderboards.all(boards.get(board), scope, facets, Freshness.asked(fresh));
        Headings headings = new Headings(format, lang);
        Boards.Listing listed = boards.get(board).listing(headings.language());
        Group group = groups.chosen(scope.group());
        String period = Objects.requireNonNullElse(scope.period(), "");
        TableWriter table = Downloads.open(
                response,
                List.of(
                        group == null ? "" : group.name(),
                        listed.title(),
                        period.isEmpty() || period.equals("all") ? span(scope.from(), scope.to()) : period),
                format,
                headings.say("Leaderboard", "순위표"));
        List<String> header = new ArrayList<>(headings.all("rank", "player", "games", "disputed"));
        header.add(2, headings.of("value", Phrase.plain(listed.title())));
        table.header(header);
        for (Leaderboards.Row row : rows) {
            table.row(List.of(
                    row.rank(),
                    row.player().name(),
                    listed.rate() ? new TableWriter.Rate(row.value()) : row.value(),
                    row.games(),
                    row.disputed() ? headings.of("yes", Phrase.of("yes", "있음")) : headings.of("no", Phrase.plain(""))));
        }
        table.finish();
    }

    @GetMapping("/groups/{id}")
    @Access(Access.Who.READER)
    @Operation(
            summary =
                    "A group's standings, with a row for every member, or with table=nights each player's series; an xlsx has both")
    @Answers({Downloads.CSV, Downloads.XLSX})
    void exportStandings(
            @PathVariable String id,
            @RequestParam String kind,
            @RequestParam(defaultValue = "csv") String format,
            @RequestParam(defaultValue = "") String lang,
            @RequestParam(name = "table", defaultValue = "standings") String wanted,
            @RequestParam(defaultValue = "") String from,
            @RequestParam(defaultValue = "") String to,
            @RequestParam(defaultValue = "false") boolean fresh,
            @AuthenticationPrincipal @Nullable Caller caller,
            HttpServletResponse response)
            throws IOException {
        Options.oneOf("format", format, List.of("csv", "xlsx"));
        Rules rules = Kinds.named(kind);
        Group group = groups.get(id);
        GameFilter filter =
                GameFilter.all(Freshness.asked(fresh)).seenBy(caller).within(Days.between(from, to));
        NightsTable nights = new NightsTable(
                played.seats(filter.inGroup(group).ofKind(kind).withStatus(Status.FINISHED)), clock.getZone());
        Headings headings = new Headings(format, lang);
        boolean byNight =
                Options.oneOf("table", wanted, List.of("standings", "nights")).equals("nights");
        String nightsTab = headings.say("Nights", "경기일별 기록");
        String tab = byNight ? nightsTab : headings.say("Standings", "순위");
        List<String> name = List.of(group.name(), rules.title().in(headings.language()), tab, span(from, to));
        if (byNight) {
            TableWriter table = Downloads.open(response, name, format, tab);
            nights.write(table, headings);
            table.finish();
            return;
        }
        List<GroupResults.Row> rows = results.table(group, rules, filter);
        List<LeagueColumn> columns = LeagueColumn.all(rules);
        TableWriter table = Downloads.open(response, name, format, tab);
        table.header(Stream.concat(
                        headings.all("player").stream(),
                        columns.stream().map(column -> headings.of(column.name(), column.title())))
                .toList());
        for (GroupResults.Row row : rows) {
            List<Object> cells = new ArrayList<>(List.of(row.player().name()));
            for (LeagueColumn column : columns) {
                Number value = column.value().apply(row);
                cells.add(value == null ? "" : column.rate() ? new TableWriter.Rate(value) : value);
            }
            table.row(cells);
        }
        if (rules.scoresAddUp() && table instanceof XlsxWriter) {
            table.nextSheet(nightsTab);
            nights.write(table, headings);
        }
        table.finish();
    }

    /** For a file's name. One of all time goes by the day that it was made. */
    private String span(@Nullable String from, @Nullable String to) {
        Days days = Days.between(from, to);
        return days.equals(Days.ALL) ? LocalDate.now(clock).toString() : days.inWords();
    }

    @GetMapping("/texts")
    @Access(Access.Who.PLAYER)
    @Operation(summary = "Practice texts, as JSON that the import reads")
    TextFiles.Export exportTexts(@RequestParam String mode, @RequestParam(defaultValue = "") String language) {
        return texts.export(mode, language);
    }
}
