package dev.scorebook.web;

import dev.scorebook.club.players.Player;
import dev.scorebook.competition.NamedSeason;
import dev.scorebook.competition.season.Cell;
import dev.scorebook.competition.season.CellAt;
import dev.scorebook.competition.season.CellStatus;
import dev.scorebook.competition.season.CompetitionEvent;
import dev.scorebook.competition.season.Fixture;
import dev.scorebook.competition.season.Outcome;
import dev.scorebook.competition.season.Rights;
import dev.scorebook.competition.season.Season;
import dev.scorebook.game.GameLinks;
import dev.scorebook.rules.Table;
import dev.scorebook.store.events.EventFormat;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The games of a fixture that could follow one of its games on the same pad. */
final class NextGames {
    private final Visit visit;
    private final NamedSeason named;
    private final Season season;
    private final Fixture fixture;
    private final int played;
    private final UUID game;

    NextGames(Visit visit, NamedSeason named, GameLinks.Link link, UUID game) {
        this.visit = visit;
        this.named = named;
        this.season = named.season();
        this.fixture = season.fixture(link.fixture());
        this.played = link.slot();
        this.game = game;
    }

    /** Those after the game come first. */
    List<PadState.Offer> offers() {
        if (season.state().cancelled()
                || fixture.isFinished()
                || fixture.status() == Fixture.Progress.WAITING
                || !new Rights(season, visit.signedIn()).mayStartIn(fixture)) {
            return List.of();
        }
        int slots = fixture.slots();
        return (season.state().byTotals()
                        ? IntStream.rangeClosed(played, slots).mapToObj(this::lane)
                        : IntStream.range(0, slots).mapToObj(later -> match((played - 1 + later) % slots + 1)))
                .flatMap(Optional::stream)
                .toList();
    }

    /** The same positions' game in a slot, with whoever fills them there. Someone may have started it already. */
    private Optional<PadState.Offer> lane(int slot) {
        List<Cell> cells = season.state()
                .links()
                .filter(link -> link.game().equals(game))
                .flatMap(link -> link.seats().stream())
                .flatMap(seat -> cellOf(seat, slot))
                .toList();
        List<UUID> waiting = cells.stream()
                .filter(cell -> cell.status() == CellStatus.EMPTY)
                .flatMap(cell -> Stream.ofNullable(cell.player()))
                .toList();
        Optional<List<UUID>> players = waiting.isEmpty()
                ? cells.stream()
                        .flatMap(cell -> Stream.ofNullable(cell.game()))
                        .findFirst()
                        .flatMap(this::playersStillIn)
                : Optional.of(waiting);
        return players.map(seated -> offer(slot, visit.t("Game {0}", "{0}게임", slot), seated, List.of()));
    }

    private Stream<Cell> cellOf(CompetitionEvent.Seating seat, int slot) {
        return fixture.cells().filter(cell -> cell.at().equals(new CellAt(seat.entrant(), seat.position(), slot)));
    }

    private Optional<PadState.Offer> match(int slot) {
        String title = visit.t(
                "Match {0}, {1}",
                "{0}번째 매치, {1}", slot, visit.kind(season.match(slot).kind()));
        Optional<CompetitionEvent.GameLinked> begun = fixture.gameOf(slot);
        if (begun.isPresent()) {
            return playersStillIn(begun.get().game()).map(seated -> offer(slot, title, seated, List.of()));
        }
        int each = season.match(slot).players();
        if (fixture.sides().stream().anyMatch(side -> side.roster().size() < each)) {
            return Optional.empty();
        }
        List<UUID> seated = season.usualPlayers(fixture, slot);
        List<List<Player.Tag>> choices = IntStream.range(0, seated.size())
                .mapToObj(seat -> tags(fixture.sides().get(seat % 2).roster()))
                .toList();
        boolean open = fixture.sides().stream().anyMatch(side -> side.roster().size() > 1);
        return Optional.of(offer(slot, title, seated, open ? choices : List.of()));
    }

    /** Of another game that is in play. */
    private Optional<List<UUID>> playersStillIn(UUID other) {
        Outcome outcome = season.facts().outcomeOf(other);
        return other.equals(game) || outcome.finished()
                ? Optional.empty()
                : Optional.of(
                        outcome.players().stream().map(season.facts()::heirOf).toList());
    }

    private PadState.Offer offer(int slot, String title, List<UUID> players, List<List<Player.Tag>> choices) {
        Table table = season.table(slot, players.size());
        PadGame.Setup setup = new PadGame.Setup(
                game, table.rules().kind(), table.rules().version(), EventFormat.tree(table.setup()), tags(players));
        return new PadState.Offer(
                slot,
                title,
                setup,
                table.rules().allowsOutOfTurn(),
                !season.state().byTotals(),
                choices);
    }

    private List<Player.Tag> tags(List<UUID> players) {
        return players.stream().map(named.tags()).toList();
    }
}
