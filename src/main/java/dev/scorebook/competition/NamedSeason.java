package dev.scorebook.competition;

import dev.scorebook.club.players.Player;
import dev.scorebook.competition.season.Cell;
import dev.scorebook.competition.season.Fixture;
import dev.scorebook.competition.season.Marks;
import dev.scorebook.competition.season.Season;
import dev.scorebook.competition.season.Section;
import dev.scorebook.competition.season.Side;
import dev.scorebook.competition.season.Standings;
import dev.scorebook.competition.season.StandingsRow;
import dev.scorebook.competition.season.Summary;
import dev.scorebook.rules.Refusal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A season with the names of its teams and players, and so the API's answers about it. */
public record NamedSeason(Season season, Map<UUID, String> labels, Function<UUID, Player.Tag> tags) {
    public UUID id() {
        return season.state().id();
    }

    public String name() {
        return labels.getOrDefault(id(), "");
    }

    public String nameOf(int entrant) {
        return CompetitionView.nameOf(
                labels.get(season.state().entrant(entrant).label()), season.facts().roster(entrant).stream(), tags);
    }

    public String nameOf(UUID player) {
        return tags.apply(player).name();
    }

    public Standings standings() {
        return new Standings(season, this::nameOf);
    }

    /** Of a meet. */
    public List<StandingsRow.MeetRow> places() {
        return season.format().asMeet().table(standings(), 1, 1);
    }

    public List<CompetitionView.Entrant> entrants() {
        return view(false).entrants();
    }

    /** @param outdated as {@link Stages} tells it */
    CompetitionView view(boolean outdated) {
        return CompetitionView.of(Summary.of(season), Summary.teams(season), labels, tags, outdated);
    }

    public FixtureView view(Fixture fixture) {
        Integer lane = fixture.lanes();
        Marks marks = Marks.in(season, fixture);
        return new FixtureView(
                fixture.id(),
                fixture.round(),
                season.dateOf(fixture),
                fixture.status(),
                fixture.sides().stream().map(side -> side(side, marks)).toList(),
                fixture.winner(),
                fixture.games().stream()
                        .map(link -> new FixtureView.Game(link.slot(), link.game()))
                        .toList(),
                fixture.conflict(),
                fixture.forfeits().isEmpty() ? null : fixture.forfeits().get(0),
                fixture.forfeits(),
                lane == null ? null : List.of(lane, lane + 1),
                season.poolOf(fixture),
                season.stationOf(fixture));
    }

    /** @param round null for all that have been bowled */
    public List<CompetitionView.Bowler> bowlers(@Nullable Integer round) {
        if (!season.format().keepsAverages(season.state().kind())) {
            throw Refusal.badRequest("only a meet and a league by totals keep averages", "에버리지는 정기전과 총점제 리그에만 있습니다");
        }
        return standings()
                .bowlers(round == null ? season.lastRoundBegun() : season.requireRound("round", round))
                .stream()
                .map(bowler -> new CompetitionView.Bowler(
                        tags.apply(bowler.player()),
                        bowler.tally().games(),
                        bowler.tally().pins(),
                        Optional.ofNullable(bowler.tally().best())
                                .map(Cell::score)
                                .orElse(null),
                        bowler.average(),
                        bowler.handicap()))
                .toList();
    }

    private FixtureView.Side side(Side side, Marks marks) {
        return new FixtureView.Side(
                side.entrant(),
                side.points(),
                IntStream.range(0, side.lines().size())
                        .mapToObj(index -> new FixtureView.Line(
                                index + 1,
                                side.lines().get(index).stream()
                                        .map(cell -> cell(cell, marks.at(cell.at())))
                                        .toList()))
                        .toList(),
                side.totals(),
                side.lineup().isEmpty()
                        ? null
                        : side.lineup().stream()
                                .map(match -> match.stream().map(tags).toList())
                                .toList());
    }

    private FixtureView.Cell cell(Cell cell, Set<Section.Mark> marks) {
        return new FixtureView.Cell(
                Optional.ofNullable(cell.player()).map(tags).orElse(null),
                cell.status(),
                cell.score(),
                cell.average(),
                cell.handicap(),
                cell.game(),
                marks.contains(Section.Mark.DISPUTED),
                marks.contains(Section.Mark.CORRECTED));
    }
}
