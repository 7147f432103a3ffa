package dev.scorebook.competition.season;

import dev.scorebook.club.players.Caller;
import dev.scorebook.club.players.Role;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Wording;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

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

        /** The finished games of the competition's group and kind in which the player scored that on that day, and which are in no fixture. */
        List<UUID> freeGames(CompetitionState state, LocalDate day, UUID player, int score);

        Random lot();

        LocalDate today();
    }

    public List<CompetitionEvent> create(
            UUID id, CompetitionEvent.CompetitionCreated created, List<Entering.NewEntrant> entrants) {
        requireReferee();
        return new Entering(world::nameOf).create(id, created, entrants);
    }

    /** No result moves by surprise: that takes a reason. */
    public Decision decide(Season season, Change change, @Nullable String reason) {
        Decision decision = leadsTo(season, change, reason);
        if (reason == null) {
            requireNoSurprise(season, decision.appliedTo(season), change);
            if (change instanceof Change.Cancel
                    || change instanceof Change.Withdraw
                    || change instanceof Change.ChangeRules
                    || change instanceof Change.Forfeit
                    || change instanceof Change.Settle) {
                throw Refusal.badRequest("this needs a {0}", "{0}이(가) 필요합니다", Wording.field("reason"));
            }
            return decision;
        }
        return decision.because(reason);
    }

    /** What it would lead to, were a reason given for all that needs one. */
    public Decision suppose(Season season, Change change) {
        return leadsTo(season, change, "");
    }

    /** The finished fixtures that a change moves, but for the one that it is under. */
    public static List<Effect> effects(Season before, Season after, Change change) {
        return Effect.between(before, after).stream()
                .filter(effect -> !(change instanceof Change.OfFixture under
                        && under.fixture().equalsIgnoreCase(effect.before().id())))
                .toList();
    }

    private static void requireNoSurprise(Season before, Season after, Change change) {
        List<Effect> effects = effects(before, after, change);
        if (!effects.isEmpty()) {
            throw new Surprise(
                    Refusal.Code.CONFLICT.because(
                            "this would change the result of finished fixtures ({0} in all, the first being {1}), so it needs a reason",
                            "이미 끝난 경기 {0}개({1}부터)의 결과가 바뀝니다. 사유를 적으세요",
                            effects.size(),
                            effects.get(0).title()),
                    effects);
        }
        // Whoever moves a fixture means to change its date, and not its handicaps.
        if (change instanceof Change.MoveFixture
                && !Effect.between(before, after).isEmpty()) {
            throw new Surprise(
                    Refusal.Code.CONFLICT.because(
                            "on that date this fixture would have other averages and another result, so moving it needs a reason",
                            "그 날짜로 옮기면 에버리지가 달라져 이 경기의 결과가 바뀝니다. 사유를 적으세요"),
                    effects);
        }
        if ((change instanceof Change.ChangeEntrant entrant && entrant.fromRound() != null)
                || (change instanceof Change.TypeLines lines && lines.fromRound() != null)) {
            throw new Surprise(
                    Refusal.Code.CONFLICT.because(
                            "a correction from a given round on needs a reason", "특정 라운드부터 고치려면 사유를 적으세요"),
                    effects);
        }
    }

    private Decision leadsTo(Season season, Change change, @Nullable String reason) {
        // These depend on who plays in the fixture.
        if (!(change instanceof Change.StartGame
                || change instanceof Change.TypeLines
                || change instanceof Change.SetLineup)) {
            requireReferee();
        }
        Decision decision = change instanceof Change.OfFixture under
                ? ofAFixture(season, under, reason)
                : ofTheWhole(season, change, Objects.requireNonNullElse(reason, ""));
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

    private Decision ofTheWhole(Season season, Change change, String reason) {
        Entering entering = new Entering(world::nameOf);
        if (change instanceof Change.Rename) {
            return Decision.of(new CompetitionEvent.NameChanged(null));
        } else if (change instanceof Change.Cancel) {
            return Decision.of(new CompetitionEvent.CompetitionCancelled(reason));
        } else if (change instanceof Change.Enter enter) {
            return entering.add(season, enter.entrant());
        } else if (change instanceof Change.Remove remove) {
            return entering.remove(season, remove.entrant());
        } else if (change instanceof Change.Withdraw withdraw) {
            return Forfeits.withdraw(season, withdraw.entrant(), reason);
        } else if (change instanceof Change.Return back) {
            return Forfeits.takeBack(season, back.entrant());
        } else if (change instanceof Change.ChangeEntrant entrant) {
            return entering.change(season, entrant);
        } else if (change instanceof Change.MoveRound move) {
            return Organising.moveRound(season, move.round(), move.date());
        } else if (change instanceof Change.DrawRound draw) {
            return Organising.drawPositionRound(season, draw.round());
        } else if (change instanceof Change.ChangeRules rules) {
            return Organising.changeRules(season, rules, reason);
        } else if (change instanceof Change.DrawTeams draw) {
            return Organising.drawTeams(season, draw.teams(), world.lot());
        }
        return Organising.setTeams(season, ((Change.SetTeams) change).teams());
    }

    private Decision ofAFixture(Season season, Change.OfFixture change, @Nullable String reason) {
        Fixture fixture = season.fixture(change.fixture());
        Rights rights = new Rights(season, by);
        if (change instanceof Change.StartGame start) {
            return new FixtureGames(season, fixture, start.slot(), world::nameOf).start(start, by, now, world.today());
        } else if (change instanceof Change.LinkGame link) {
            int before = world.requireFree(link.game());
            return new FixtureGames(season, fixture, link.slot(), world::nameOf)
                    .link(world.outcomeOf(link.game()), before);
        } else if (change instanceof Change.TypeLines type) {
            return new Lines(rights, fixture, reason, world).decide(type);
        } else if (change instanceof Change.SetLineup lineup) {
            return Lineups.set(rights, fixture, lineup, world::nameOf);
        } else if (change instanceof Change.MoveFixture move) {
            return Organising.moveFixture(season, fixture, move.date());
        }
        String why = Objects.requireNonNullElse(reason, "");
        return change instanceof Change.Forfeit forfeit
                ? Forfeits.forfeit(rights, fixture, forfeit.entrant(), why)
                : Organising.settle(rights, fixture, ((Change.Settle) change).decision(), why);
    }
}
