package dev.scorebook.web.competitions;

import dev.scorebook.api.Access;
import dev.scorebook.api.Paging;
import dev.scorebook.club.players.Role;
import dev.scorebook.competition.CompetitionPlayers;
import dev.scorebook.competition.CompetitionSheet;
import dev.scorebook.competition.Competitions;
import dev.scorebook.competition.NamedSeason;
import dev.scorebook.competition.Stages;
import dev.scorebook.competition.season.Agenda;
import dev.scorebook.competition.season.CompetitionEvent;
import dev.scorebook.competition.season.Fixture;
import dev.scorebook.competition.season.FixtureId;
import dev.scorebook.competition.season.Outcome;
import dev.scorebook.competition.season.Season;
import dev.scorebook.competition.season.Section;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.query.feed.Book;
import dev.scorebook.query.feed.Positions;
import dev.scorebook.web.Html;
import dev.scorebook.web.Visit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;

/** The list of competitions, and each one's sheet, on a phone, a TV and paper. */
@Controller
public final class CompetitionPages {
    private static final int LISTED = 20;
    private static final int CARDS = 8;

    public record InPlay(Fixture fixture, int slot, Outcome game) {}

    /**
     * @param brackets a knockout's, in as many parts as a TV needs
     * @param latest whether no round was asked for
     */
    public record Sheet(
            NamedSeason named,
            Tournament tournament,
            CompetitionSheet sheet,
            List<BracketPicture> brackets,
            List<InPlay> inPlay,
            boolean tv,
            boolean latest,
            String asOf,
            Book.TreeHead checkpoint) {
        public Season season() {
            return named.season();
        }

        public String path() {
            return "/competitions/" + named.id();
        }

        /** Whether results can be entered from here. */
        public boolean isOpen() {
            return asOf.isEmpty() && !tv && !season().state().cancelled();
        }

        /** A knockout's fixtures that wait for their next game to be started. */
        public List<FixturePage> due() {
            return season().entered().stream()
                    .filter(fixture -> fixture.status() != Fixture.Progress.WAITING && fixture.through() == null)
                    .filter(fixture -> inPlay.stream()
                            .noneMatch(game -> game.fixture().key().equals(fixture.key())))
                    .map(fixture -> new FixturePage(named, fixture))
                    .toList();
        }

        /** The round whose fixtures head a league's page: the one asked for, or the first that waits for a result. */
        public int week() {
            return latest ? Math.min(season().rounds(), new Agenda(season()).dueRound()) : sheet.round();
        }

        /** The visitor's own fixtures, then that round's. Only a referee needs all of a large league's. */
        public List<FixturePage> thisWeek(Visit visit, List<FixturePage> own) {
            Agenda agenda = new Agenda(season());
            Stream<Fixture> waiting = latest ? agenda.due(agenda.dueRound()).stream() : Stream.empty();
            Map<FixtureId, Fixture> fixtures = new LinkedHashMap<>();
            Stream.of(own.stream().map(FixturePage::fixture), waiting, season().round(week()).stream())
                    .flatMap(some -> some)
                    .forEach(fixture -> fixtures.putIfAbsent(fixture.key(), fixture));
            return fixtures.values().stream()
                    .limit(visit.is(Role.REFEREE) ? fixtures.size() : CARDS)
                    .map(fixture -> new FixturePage(named, fixture))
                    .toList();
        }

        /** For the preview of a link. */
        public String summary() {
            return sheet.sections(Section.Role.TABLE).stream()
                    .limit(1)
                    .flatMap(table -> table.inChat().stream())
                    .limit(3)
                    .collect(Collectors.joining(" · ", sheet.subtitle() + ": ", ""));
        }
    }

    private final Competitions competitions;

    private final CompetitionPlayers players;
    private final Positions positions;
    private final Stages stages;
    private final Book book;

    CompetitionPages(
            Competitions competitions, CompetitionPlayers players, Positions positions, Stages stages, Book book) {
        this.stages = stages;
        this.players = players;
        this.competitions = competitions;
        this.positions = positions;
        this.book = book;
    }

    @GetMapping("/competitions")
    @Access(Access.Who.READER)
    ResponseEntity<String> list(Visit visit, @RequestParam(required = false) @Nullable String cursor) {
        return Html.page("competition/list", visit, competitions.headings(null, new Paging(LISTED, cursor)));
    }

    @GetMapping("/competitions/{id}")
    @Access(Access.Who.READER)
    ResponseEntity<String> sheet(
            Visit visit,
            @PathVariable String id,
            @RequestParam(required = false) @Nullable Integer stage,
            @RequestParam(required = false) @Nullable Integer round,
            @RequestParam(defaultValue = "") String asOf,
            @RequestParam(defaultValue = "false") boolean tv) {
        Long position = positions.asOf(asOf);
        // A link, a share or a TV that was given one stage goes on to the next.
        Tournament tournament =
                Tournament.of(Competitions.idOf(id), stage, round == null && position == null, competitions, stages);
        NamedSeason named = position == null
                ? tournament.stage()
                : competitions.read(tournament.stage().id(), position);
        return Html.page(
                tv ? "competition/tv" : "competition/sheet",
                visit,
                new Sheet(
                        named,
                        tournament,
                        CompetitionSheet.of(
                                named, round, players.stats(position, Freshness.recent()), visit.language()),
                        BracketPicture.of(named, visit, tv),
                        inPlay(named),
                        tv,
                        round == null,
                        asOf.strip(),
                        book.treeHead()));
    }

    private static List<InPlay> inPlay(NamedSeason named) {
        List<InPlay> games = new ArrayList<>();
        for (Fixture fixture : named.season().entered()) {
            for (CompetitionEvent.GameLinked link :
                    fixture.isFinished() ? List.<CompetitionEvent.GameLinked>of() : fixture.games()) {
                Outcome game = named.season().facts().outcomeOf(link.game());
                if (!game.finished()) {
                    games.add(new InPlay(fixture, link.slot(), game));
                }
            }
        }
        return games;
    }
}
