package dev.scorebook.web.pictures;

import dev.scorebook.api.Access;
import dev.scorebook.api.Dates;
import dev.scorebook.api.Ids;
import dev.scorebook.api.Page;
import dev.scorebook.api.Paging;
import dev.scorebook.club.groups.Group;
import dev.scorebook.club.groups.Groups;
import dev.scorebook.club.season.NamedLedger;
import dev.scorebook.club.shares.Subject;
import dev.scorebook.competition.CompetitionPlayers;
import dev.scorebook.competition.CompetitionSheet;
import dev.scorebook.competition.Competitions;
import dev.scorebook.competition.NamedSeason;
import dev.scorebook.competition.Stages;
import dev.scorebook.competition.season.Section;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.files.exports.ClubSheets;
import dev.scorebook.game.GameView;
import dev.scorebook.game.Games;
import dev.scorebook.game.Scorecard;
import dev.scorebook.game.Status;
import dev.scorebook.query.boards.Boards;
import dev.scorebook.query.boards.Leaderboards;
import dev.scorebook.query.feed.Positions;
import dev.scorebook.query.results.Days;
import dev.scorebook.query.results.GameFilter;
import dev.scorebook.query.results.GameLists;
import dev.scorebook.query.results.History;
import dev.scorebook.query.results.Ledgers;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Rules;
import dev.scorebook.web.Highlights;
import dev.scorebook.web.KindPages;
import dev.scorebook.web.Result;
import dev.scorebook.web.Subjects;
import dev.scorebook.web.Visit;
import dev.scorebook.web.Words;
import dev.scorebook.web.clubs.ClubViews;
import dev.scorebook.web.competitions.Tournament;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;

/** A picture of each thing that can be shared, under its page's address and with its page's parameters. */
@Controller
record PicturePages(
        Games games,
        KindPages kinds,
        Competitions competitions,
        Stages stages,
        CompetitionPlayers players,
        Positions positions,
        Groups groups,
        GameLists lists,
        History history,
        ClubViews clubs,
        Boards boards,
        Leaderboards leaderboards,
        Subjects subjects) {

    /** Each takes 3 MB, and more of them than there are cores would be drawn no sooner. */
    private static final Semaphore CANVASES = new Semaphore(Runtime.getRuntime().availableProcessors(), true);

    @GetMapping("/games/{id}/picture.png")
    @Access(Access.Who.READER)
    ResponseEntity<byte[]> game(Visit visit, @PathVariable String id) {
        Scorecard card = games.read(Ids.of(Scorecard.NOUN, id));
        GameView game = games.view(card);
        Highlights told = kinds.of(game.kind())
                .filter(page -> game.status() == Status.FINISHED)
                .map(page -> page.highlights(card, Words.bySeat(game)))
                .orElse(Highlights.NONE);
        return png(new GameDrawing(new Result(card, game, told, List.of()), visit)::draw);
    }

    @GetMapping("/competitions/{id}/picture.png")
    @Access(Access.Who.READER)
    ResponseEntity<byte[]> competition(
            Visit visit,
            @PathVariable String id,
            @RequestParam(required = false) @Nullable Integer stage,
            @RequestParam(required = false) @Nullable Integer round,
            @RequestParam(defaultValue = "") String asOf) {
        Long position = positions.asOf(asOf);
        Tournament tournament =
                Tournament.of(Competitions.idOf(id), stage, round == null && position == null, competitions, stages);
        NamedSeason named = position == null
                ? tournament.stage()
                : competitions.read(tournament.stage().id(), position);
        CompetitionSheet sheet =
                CompetitionSheet.of(named, round, players.stats(position, Freshness.recent()), visit.language());
        String label = visit.clubName() + " · " + sheet.subtitle();
        if (!named.season().bracket().ties().isEmpty()) {
            return png(new BracketDrawing(label, sheet.title(), named, visit)::draw);
        }
        List<Section> tables = sheet.sections(Section.Role.TABLE).stream()
                .limit(Math.max(1, named.season().state().pools().size()))
                .toList();
        return png(new TableDrawing(label, sheet.title(), tables, visit)::draw);
    }

    @GetMapping("/groups/{id}/nights/{date}/picture.png")
    @Access(Access.Who.READER)
    ResponseEntity<byte[]> night(
            Visit visit,
            @PathVariable String id,
            @PathVariable String date,
            @RequestParam(defaultValue = "") String kind) {
        Group group = groups.get(id);
        LocalDate day = Dates.day("date", date);
        GameFilter all = GameFilter.all(Freshness.recent())
                .seenBy(visit.caller())
                .inGroup(group)
                .within(new Days(day, day));
        List<String> played = history.kinds(all);
        List<Section> tables = new ArrayList<>();
        String label = Drawings.day(visit, day);
        if (!played.isEmpty()) {
            Rules rules = Kinds.named(played.contains(kind) ? kind : played.get(0));
            label = visit.t(rules.title()) + " · " + label;
            tables.add(
                    Ledgers.keeps(rules)
                            ? Drawings.series(visit, clubs.ledger(group, rules, Freshness.ANY), day)
                            : Drawings.matches(
                                    visit,
                                    every(all.ofKind(rules.kind()).withStatus(Status.FINISHED)),
                                    rules.mostSeats() == 1));
        }
        return png(new TableDrawing(label, group.name(), tables, visit)::draw);
    }

    @GetMapping("/groups/{id}/picture.png")
    @Access(Access.Who.READER)
    ResponseEntity<byte[]> season(
            Visit visit,
            @PathVariable String id,
            @RequestParam(defaultValue = "bowling") String kind,
            @RequestParam(defaultValue = "") String from,
            @RequestParam(defaultValue = "") String to) {
        NamedLedger club = clubs.ledger(groups.get(id), Ledgers.kind(kind), Freshness.recent());
        CompetitionSheet sheet = new ClubSheets(club, visit.language()).season(Days.between(from, to));
        return png(
                new TableDrawing(
                        sheet.sections().get(0).title() + " · " + sheet.subtitle(),
                        sheet.title(),
                        sheet.sections(),
                        visit)::draw);
    }

    @GetMapping("/leaderboards/{id}/picture.png")
    @Access(Access.Who.READER)
    ResponseEntity<byte[]> board(
            Visit visit, @PathVariable String id, Leaderboards.Scope scope, @RequestParam Map<String, String> asked) {
        Boards.Entry entry = boards.get(id);
        List<Leaderboards.Row> rows = leaderboards
                .rank(entry, scope, asked, null, new Paging(TableDrawing.MOST, null), Freshness.recent())
                .items();
        Days days = Days.period(asked.getOrDefault("period", "")).and(Days.between(scope.from(), scope.to()));
        String label = Stream.of(
                        asked.getOrDefault("competition", "").isEmpty()
                                ? visit.clubName()
                                : competitions
                                        .read(Competitions.idOf(asked.getOrDefault("competition", "")), null)
                                        .name(),
                        days.equals(Days.ALL) ? Drawings.day(visit, LocalDate.now(visit.zone())) : days.inWords())
                .collect(Collectors.joining(" · "));
        Section table =
                Drawings.board(visit, rows, entry.listing(visit.language()).rate());
        return png(
                new TableDrawing(label, visit.t(subjects.title(new Subject.Board(id, asked))), List.of(table), visit)
                        ::draw);
    }

    private List<GameView> every(GameFilter filter) {
        List<GameView> found = new ArrayList<>();
        String cursor = null;
        do {
            Page<GameView> page = lists.newestFirst(filter, new Paging(Paging.MOST, cursor));
            found.addAll(page.items());
            cursor = page.next();
        } while (cursor != null);
        return found;
    }

    private static ResponseEntity<byte[]> png(Supplier<Canvas> drawing) {
        CANVASES.acquireUninterruptibly();
        try {
            return ResponseEntity.ok()
                    .contentType(MediaType.IMAGE_PNG)
                    .body(drawing.get().png());
        } finally {
            CANVASES.release();
        }
    }
}
