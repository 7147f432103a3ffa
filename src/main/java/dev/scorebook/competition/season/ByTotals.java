package dev.scorebook.competition.season;

import dev.scorebook.club.groups.Group;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A side has a line for each position and a cell for each game, and their sums decide.
 *
 * @param teamSize null where a whole roster plays
 * @param absence null where an absentee scores nothing, and no position can be vacant
 * @param points null where there are none to win
 * @param rankBy what decides a knockout's game. Null in one of stored format 2, which has no handicaps
 */
record ByTotals(
        int slots,
        @Nullable Integer teamSize,
        Group.@Nullable Handicap handicap,
        int enteringGames,
        @Nullable Absence absence,
        @Nullable TotalsPoints points,
        @Nullable String rankBy)
        implements Scoring {
    record Absence(int penalty, int vacancyScore) {}

    static ByTotals of(Terms terms) {
        Integer penalty = terms.absentPenalty();
        Integer vacancy = terms.vacancyScore();
        return new ByTotals(
                Objects.requireNonNullElse(terms.games(), 0),
                terms.teamSize(),
                terms.handicap(),
                Objects.requireNonNullElse(terms.enteringGames(), Integer.MAX_VALUE),
                penalty == null || vacancy == null ? null : new Absence(penalty, vacancy),
                terms.points() == null ? null : TotalsPoints.of(terms.points()),
                terms.rankBy());
    }

    @Override
    public Match match(CompetitionState state, int slot) {
        return Match.usualIn(state);
    }

    @Override
    public Table table(Match match, int seats) {
        return Table.of(match.kind(), match.options(), seats);
    }

    @Override
    public Side side(Facts facts, FixtureEntries entries, int entrant, int games) {
        int positions = teamSize != null
                ? teamSize
                : facts.state().entrant(entrant).players().size();
        return facts.side(entries, entrant, positions, games);
    }

    @Override
    public Fixture score(Drawn drawn, Facts facts, Averages averages) {
        Occasion occasion = drawn.occasion(facts);
        List<Side> sides = drawn.sides().stream()
                .map(side -> averages.priced(side, occasion, Cell::status))
                .toList();
        boolean finished =
                !sides.isEmpty() && sides.stream().flatMap(Side::cells).allMatch(Cell::isSettled);
        if (!finished || points == null) {
            return drawn.scored(facts, finished, sides, null, slots);
        }
        List<Side> scored = new ArrayList<>();
        for (int index = 0; index < 2; index++) {
            Side own = sides.get(index);
            Side other = sides.get(1 - index);
            if (own.lines().isEmpty()) {
                scored.add(own.scoring(0));
            } else if (other.lines().isEmpty()) {
                // With no opponent, it meets its own line-up as absentees.
                Side absent = averages.priced(own, occasion, cell -> CellStatus.ABSENT);
                scored.add(own.scoring(points.unopposed(own, absent)));
            } else {
                scored.add(own.scoring(points.against(own, other)));
            }
        }
        return drawn.scored(facts, true, scored, Fixture.ahead(scored, Side::halvesWon), slots);
    }

    @Override
    public Set<Integer> winners(Drawn drawn, Facts facts, int slot) {
        List<Side> sides = drawn.sides();
        if (!sides.stream().flatMap(side -> side.slot(slot - 1).stream()).allMatch(Cell::isSettled)) {
            return Set.of();
        }
        Integer ahead = Fixture.ahead(sides, side -> figure(side, slot));
        return ahead != null ? Set.of(ahead) : sides.stream().map(Side::number).collect(Collectors.toSet());
    }

    @Override
    public int figure(Facts facts, Fixture fixture, Side side, CompetitionEvent.GameLinked game) {
        return figure(side, Math.min(game.slot(), fixture.slots()));
    }

    /** A substitute with no average is neither over it nor under. */
    private int figure(Side side, int slot) {
        return Side.sum(side.slot(slot - 1), cell -> switch (Objects.toString(rankBy)) {
            case Meet.SCRATCH -> cell.pins();
            case Meet.OVER_AVERAGE -> cell.pins() - Objects.requireNonNullElse(cell.average(), cell.pins());
            default -> cell.total();
        });
    }

    @Override
    public Drawn withHandicaps(Drawn drawn, Facts facts, Averages averages) {
        Occasion occasion = drawn.occasion(facts);
        return rankBy == null && handicap == null
                ? drawn
                : new Drawn(
                        drawn.id(),
                        drawn.round(),
                        drawn.entries(),
                        drawn.sides().stream()
                                .map(side -> averages.priced(side, occasion, Cell::status))
                                .toList(),
                        drawn.lanes());
    }

    @Override
    public boolean hasRoom(Slot slot) {
        return cells(slot).anyMatch(Cell::isEmpty);
    }

    @Override
    public List<UUID> usualPlayers(Slot slot) {
        // Whoever stands in elsewhere tonight is not also seated in their own place.
        Set<UUID> elsewhere = slot.season()
                .enteredIn(slot.fixture().round())
                .filter(cell -> cell.at().slot() == slot.number())
                .flatMap(cell -> Stream.ofNullable(cell.player()))
                .collect(Collectors.toSet());
        return cells(slot)
                .filter(cell -> cell.isEmpty() && (cell.entered() || !elsewhere.contains(cell.player())))
                .flatMap(cell -> Stream.ofNullable(cell.player()))
                .toList();
    }

    @Override
    public List<CompetitionEvent.Seating> seats(Slot slot, List<UUID> players, boolean eitherWay) {
        return players.stream().map(player -> seat(slot, player)).toList();
    }

    private static CompetitionEvent.Seating seat(Slot slot, UUID player) {
        Cell cell = cells(slot)
                .filter(one -> player.equals(one.player()))
                .min(Comparator.comparing(one -> !one.entered()))
                .orElseThrow(() -> Refusal.badRequest(
                                "{0} has no place in game {1} of this fixture",
                                "{0} 선수는 이 경기의 {1}번째 게임 명단에 없습니다",
                                Phrase.quote(slot.names().apply(player)),
                                slot.number())
                        .about("players"));
        if (!cell.isEmpty()) {
            throw Refusal.Code.CONFLICT.because(
                    "{0}, game {1}: it has been started or entered already",
                    "{0}, {1}게임: 이미 시작했거나 입력했습니다", slot.names().apply(player), slot.number());
        }
        return new CompetitionEvent.Seating(cell.at().entrant(), cell.at().position(), cell.entered() ? player : null);
    }

    private static Stream<Cell> cells(Slot slot) {
        return slot.fixture().cells().filter(cell -> cell.at().slot() == slot.number());
    }
}
