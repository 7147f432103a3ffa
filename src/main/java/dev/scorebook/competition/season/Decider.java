package dev.scorebook.competition.season;

import dev.scorebook.club.players.Caller;
import dev.scorebook.club.players.Role;
import dev.scorebook.rules.Refusal;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.UUID;

/** Decides all that is asked of a competition, in a rehearsal as in earnest. */
public record Decider(Caller by, Instant now, World world) {
    private static final int MOST_EVENTS = 100_000;

    /** What a decision needs from outside the competition. */
    public interface World {
        /** For refusals. */
        String nameOf(UUID player);

        /** The id for a game that is made for a cell. */
        UUID gameFor(CellAt cell);

        /** Refuses a game that is in a fixture, and otherwise gives how many it has been in. */
        int requireFree(UUID game);

        Outcome outcomeOf(UUID game);

        Random lot();
    }

    public List<CompetitionEvent> create(
            UUID id, CompetitionEvent.CompetitionCreated created, List<Entering.NewEntrant> entrants) {
        requireReferee();
        return new Entering(world::nameOf).create(id, created, entrants);
    }

    public Decision decide(Season season, Change change) {
        // Who may start a game depends on its fixture.
        if (!(change instanceof Change.StartGame)) {
            requireReferee();
        }
        Decision decision = ofTheWhole(season, change);
        // Names can be people's, so they can always be changed.
        boolean renames = decision.events().stream().allMatch(CompetitionEvent.NameChanged.class::isInstance);
        if (season.state().cancelled() && !renames) {
            throw Refusal.Code.CONFLICT.because("this competition has been cancelled", "취소된 대회입니다");
        }
        if (season.state().version() + decision.events().size() > MOST_EVENTS && !renames) {
            throw Refusal.Code.TOO_LARGE.because(
                    "a competition holds at most {0} events", "한 대회에는 이벤트를 {0}개까지만 저장할 수 있습니다", MOST_EVENTS);
        }
        return decision;
    }

    private void requireReferee() {
        if (!by.role().atLeast(Role.REFEREE)) {
            throw Refusal.Code.FORBIDDEN.because(
                    "only a referee makes or changes a competition", "대회는 심판만 만들거나 바꿀 수 있습니다");
        }
    }

    private Decision ofTheWhole(Season season, Change change) {
        Entering entering = new Entering(world::nameOf);
        if (change instanceof Change.Rename) {
            return Decision.of(new CompetitionEvent.NameChanged(null));
        } else if (change instanceof Change.Cancel cancel) {
            return Decision.of(new CompetitionEvent.CompetitionCancelled(cancel.reason()));
        } else if (change instanceof Change.Enter enter) {
            return entering.add(season, enter.entrant());
        } else if (change instanceof Change.Withdraw withdraw) {
            return entering.withdraw(season, withdraw.entrant());
        } else if (change instanceof Change.ChangeEntrant entrant) {
            return entering.change(season, entrant.entrant(), entrant.renamed(), entrant.players());
        } else if (change instanceof Change.MoveRound move) {
            return Organising.moveRound(season, move.round(), move.date());
        } else if (change instanceof Change.DrawRound draw) {
            return Organising.drawPositionRound(season, draw.round());
        } else if (change instanceof Change.ChangeRules rules) {
            return Organising.changeRules(season, rules.rules(), rules.noHandicap(), rules.fromRound(), rules.reason());
        } else if (change instanceof Change.DrawTeams draw) {
            return Organising.drawTeams(season, draw.teams(), world.lot());
        } else if (change instanceof Change.SetTeams set) {
            return Organising.setTeams(season, set.teams());
        }
        return ofAFixture(season, change);
    }

    private Decision ofAFixture(Season season, Change change) {
        if (change instanceof Change.StartGame start) {
            return new FixtureGames(season, start.fixture(), start.slot(), world::nameOf)
                    .start(start.game(), start.players(), start.options(), start.notation(), by, now);
        } else if (change instanceof Change.LinkGame link) {
            int before = world.requireFree(link.game());
            return new FixtureGames(season, link.fixture(), link.slot(), world::nameOf)
                    .link(world.outcomeOf(link.game()), before);
        } else if (change instanceof Change.TypeLines type) {
            return new Lines(season, type.fixture(), by, type.reason(), world::nameOf, world::gameFor)
                    .decide(type.lines());
        } else if (change instanceof Change.Forfeit forfeit) {
            return Organising.forfeit(season, forfeit.fixture(), by, forfeit.entrant(), forfeit.reason());
        }
        Change.Settle settle = (Change.Settle) change;
        return Organising.settle(season, settle.fixture(), by, settle.decision(), settle.reason());
    }
}
