package dev.scorebook.competition.season;

import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * The games that a club already has for the scores that one request types into its meet, as when the night was also scored live.
 * A game is linked whole, so one that several bowled together fills a cell for each of them.
 */
final class FoundGames {
    private record Filled(UUID player, int score) {}

    private final Season season;
    private final Fixture fixture;
    private final Decider.World world;
    private final Set<CellAt> typed;
    private final Set<UUID> taken = new HashSet<>();
    private final Map<CellAt, Filled> filled = new HashMap<>();

    /** @param typed the cells that the request has come to so far */
    FoundGames(Season season, Fixture fixture, Decider.World world, Set<CellAt> typed) {
        this.season = season;
        this.fixture = fixture;
        this.world = world;
        this.typed = typed;
    }

    /** The earliest that can be the typed game. Two that were both written ball by ball have to agree. */
    Optional<Outcome> take(Cell cell, Outcome given, boolean bareTotal) {
        if (season.format().pairsSides()) {
            return Optional.empty();
        }
        UUID player = given.players().get(0);
        int score = given.results().get(0);
        List<Outcome> alike = world.freeGames(season.state(), season.dateOf(fixture), player, score).stream()
                .filter(game -> !taken.contains(game))
                .map(world::outcomeOf)
                .filter(game -> game.finished()
                        && (bareTotal
                                || List.of(
                                                "",
                                                given.written(),
                                                season.state().kind().total(score))
                                        .contains(game.written())))
                .toList();
        return alike.stream()
                .filter(game -> othersIn(game, player)
                        .allMatch(other -> cellOf(other, cell).isPresent()))
                .findFirst()
                .or(() -> alike.stream().findFirst());
    }

    CompetitionEvent.GameLinked link(Cell cell, UUID player, Outcome game) {
        List<CompetitionEvent.Seating> seats = new ArrayList<>();
        for (int seat = 0; seat < game.players().size(); seat++) {
            UUID seated = season.facts().heirOf(game.players().get(seat));
            CellAt at =
                    seated.equals(player) ? cell.at() : cellOf(seated, cell).orElseThrow(() -> noCellFor(seated, cell));
            filled.put(at, new Filled(seated, game.results().get(seat)));
            boolean regular = season.facts().roster(at.entrant()).contains(seated);
            seats.add(new CompetitionEvent.Seating(at.entrant(), at.position(), regular ? null : seated));
        }
        taken.add(game.game());
        return new CompetitionEvent.GameLinked(
                fixture.id(), cell.at().slot(), game.game(), world.requireFree(game.game()) + 1, seats);
    }

    boolean fills(Cell cell) {
        return filled.containsKey(cell.at());
    }

    /** Whether another's game has just filled the cell with this score. Any other is refused. */
    boolean holds(Cell cell, UUID player, int score) {
        if (new Filled(player, score).equals(filled.get(cell.at()))) {
            return true;
        }
        requireNotTaken(cell);
        return false;
    }

    void requireNotTaken(Cell cell) {
        Filled there = filled.get(cell.at());
        if (there != null) {
            throw Refusal.Code.CONFLICT.because(
                    "it has to be {0}, from a game that the group already has, bowled together with another who is typed in here",
                    "함께 친 선수의 게임이 이미 모임에 기록되어 있어 이 칸은 {0}점이어야 합니다", there.score);
        }
    }

    private Stream<UUID> othersIn(Outcome game, UUID player) {
        return game.players().stream().map(season.facts()::heirOf).filter(other -> !other.equals(player));
    }

    /** Their empty cell of the same slot. */
    private Optional<CellAt> cellOf(UUID player, Cell beside) {
        return fixture.sides().stream()
                .flatMap(Side::cells)
                .filter(cell -> player.equals(cell.player()) && cell.isOpen())
                .map(Cell::at)
                .filter(at -> at.slot() == beside.at().slot() && !typed.contains(at) && !filled.containsKey(at))
                .findFirst();
    }

    private Refusal noCellFor(UUID other, Cell cell) {
        return Refusal.Code.CONFLICT.because(
                "the group already has this game, bowled together with {0}; enter them in this meet too, with game {1} left empty",
                "{0} 선수와 함께 친 게임으로 이미 모임에 기록되어 있습니다. 그 선수도 참가자로 넣고 {1}게임 칸을 비워 두세요",
                Phrase.quote(world.nameOf(other)),
                cell.at().slot());
    }
}
