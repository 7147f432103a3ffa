package dev.scorebook.web.competitions;

import dev.scorebook.api.Access;
import dev.scorebook.api.Paging;
import dev.scorebook.competition.CompetitionPlayers;
import dev.scorebook.competition.CompetitionSheet;
import dev.scorebook.competition.Competitions;
import dev.scorebook.competition.NamedSeason;
import dev.scorebook.competition.season.CompetitionEvent;
import dev.scorebook.competition.season.Fixture;
import dev.scorebook.competition.season.Outcome;
import dev.scorebook.competition.season.Season;
import dev.scorebook.competition.season.Section;
import dev.scorebook.cqrs.projection.Freshness;
import dev.scorebook.query.feed.Book;
import dev.scorebook.query.feed.Positions;
import dev.scorebook.web.Html;
import dev.scorebook.web.Visit;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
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

    public record InPlay(Fixture fixture, int slot, Outcome game) {}

    /**
     * @param bracket of a knockout
     * @param latest whether no round was asked for
     */
    public record Sheet(
            NamedSeason named,
            CompetitionSheet sheet,
            @Nullable BracketPicture bracket,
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
    private final Book book;

    CompetitionPages(Competitions competitions, CompetitionPlayers players, Positions positions, Book book) {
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
            @RequestParam(required = false) @Nullable Integer round,
            @RequestParam(defaultValue = "") String asOf,
            @RequestParam(defaultValue = "false") boolean tv) {
        Long position = positions.asOf(asOf);
        NamedSeason named = competitions.read(Competitions.idOf(id), position);
        return Html.page(
                "competition/sheet",
                visit,
                new Sheet(
                        named,
                        CompetitionSheet.of(named, round, players.stats(position, Freshness.recent()), visit.language()),
                        named.season().bracket().ties().isEmpty() ? null : BracketPicture.of(named, visit),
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
