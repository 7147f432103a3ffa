package dev.scorebook.competition;

import dev.scorebook.club.players.Player;
import dev.scorebook.competition.season.Cell;
import dev.scorebook.competition.season.CompetitionEvent;
import dev.scorebook.competition.season.CompetitionState;
import dev.scorebook.competition.season.Fixture;
import dev.scorebook.competition.season.Member;
import dev.scorebook.competition.season.Season;
import dev.scorebook.competition.season.Side;
import dev.scorebook.competition.season.Standings;
import dev.scorebook.competition.season.StandingsRow;
import dev.scorebook.rules.Refusal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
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

    /** One without a name of its own is called after its players. */
    public String nameOf(int entrant) {
        String own = labels.get(season.state().entrant(entrant).label());
        return own != null
                ? own
                : season.facts().roster(entrant).stream().map(this::nameOf).collect(Collectors.joining(" & "));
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

    public CompetitionView view() {
        CompetitionState state = season.state();
        CompetitionEvent.CompetitionCreated created = state.created();
        return new CompetitionView(
                id(),
                name(),
                created.format(),
                created.kind(),
                created.options(),
                created.group(),
                state.dateOf(1),
                state.version(),
                season.status(),
                state.terms(Integer.MAX_VALUE),
                state.changes().stream()
                        .map(change -> new CompetitionView.RuleChange(change.fromRound(), change.reason()))
                        .toList(),
                created.seeding(),
                state.entrants().stream()
                        .map(entrant -> new CompetitionView.Entrant(
                                entrant.number(),
                                nameOf(entrant.number()),
                                season.facts().roster(entrant.number()).stream()
                                        .map(this::member)
                                        .toList()))
                        .toList());
    }

    public FixtureView view(Fixture fixture) {
        Integer lane = fixture.lanes();
        return new FixtureView(
                fixture.id(),
                fixture.round(),
                season.state().dateOf(fixture.round()),
                fixture.status(),
                fixture.sides().stream().map(this::side).toList(),
                fixture.winner(),
                fixture.games().stream()
                        .map(link -> new FixtureView.Game(link.slot(), link.game()))
                        .toList(),
                fixture.conflict(),
                fixture.forfeit(),
                lane == null ? null : List.of(lane, lane + 1));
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

    private CompetitionView.Entered member(UUID player) {
        Member member = season.averages().member(player);
        return new CompetitionView.Entered(
                player, nameOf(player), member.average(), member.handicap(), member.guest(), member.tag());
    }

    private FixtureView.Side side(Side side) {
        return new FixtureView.Side(
                side.entrant(),
                side.points(),
                IntStream.range(0, side.lines().size())
                        .mapToObj(index -> new FixtureView.Line(
                                index + 1,
                                side.lines().get(index).stream().map(this::cell).toList()))
                        .toList(),
                side.totals());
    }

    private FixtureView.Cell cell(Cell cell) {
        return new FixtureView.Cell(
                Optional.ofNullable(cell.player()).map(tags).orElse(null),
                cell.status(),
                cell.score(),
                cell.average(),
                cell.handicap(),
                cell.game());
    }
}
