package dev.scorebook.competition.season;

import dev.scorebook.club.players.Caller;
import dev.scorebook.club.players.Role;
import dev.scorebook.rules.Refusal;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * Whose results a caller may write in a competition. A club's secretary usually plays in it, so a referee may mend what was
 * typed in from paper, their own scores too. A game of their own that was scored live, imported or linked is for another
 * referee to decide, as it is outside a competition.
 */
public record Rights(Season season, Caller by) {
    public boolean isReferee() {
        return by.role().atLeast(Role.REFEREE);
    }

    /** Whether they are on a side's roster, or have a cell. */
    public boolean playsIn(Fixture fixture) {
        return by.sitsAmong(Stream.concat(
                        fixture.sides().stream().flatMap(side -> side.roster().stream()),
                        fixture.cells().flatMap(cell -> Stream.ofNullable(cell.player())))
                .toList());
    }

    public boolean mayStartIn(Fixture fixture) {
        return isReferee() || playsIn(fixture);
    }

    /** Of either side. */
    public boolean isCaptainIn(Fixture fixture) {
        return by.sitsAmong(fixture.sides().stream()
                .flatMap(side -> side.roster().stream())
                .filter(player -> season.averages().member(player).leads())
                .toList());
    }

    /** Whether they may type results from paper into cells and matches that have none. */
    public boolean mayTypeIn(Fixture fixture) {
        return isReferee() || isCaptainIn(fixture);
    }

    public boolean maySetLineup(Side side) {
        return isReferee() || by.sitsAmong(side.roster());
    }

    /** Whether typing over a filled cell could be accepted. */
    public boolean mayChange(Cell cell) {
        UUID game = cell.game();
        return isReferee()
                && (game == null || (season.facts().outcomeOf(game).players().size() == 1 && mayDecide(game)));
    }

    /** Either decision says which games stand: the fixture's own, or those that it feeds. */
    public boolean maySettle(Fixture fixture) {
        return isReferee()
                && Stream.concat(Stream.of(fixture), season.downstreamOf(fixture).stream())
                        .allMatch(this::mayDecideGamesOf);
    }

    /** Anyone's side may concede. But a result that they played for is not theirs to turn into a win. */
    public boolean mayForfeit(Fixture fixture, int entrant) {
        return isReferee()
                && (!fixture.isFinished()
                        || fixture.isUnopposed()
                        || by.sitsAmong(
                                FixtureGames.requireSide(fixture, entrant).roster())
                        || mayDecideGamesOf(fixture));
    }

    /** @param next who is to have it afterwards, since taking over another's game makes it one's own */
    void requireMayChange(UUID game, List<UUID> next) {
        if (!mayDecide(game) || !(by.isImpartial(next) || wasTypedHere(game))) {
            throw ownResult();
        }
    }

    static Refusal ownResult() {
        return Refusal.Code.FORBIDDEN.because(
                "this decides a game of your own that was not typed into this competition, so it is for another referee or an admin",
                "이 대회에 직접 입력하지 않은 본인의 게임에 관한 일이라, 다른 심판이나 관리자가 해야 합니다");
    }

    private boolean mayDecideGamesOf(Fixture fixture) {
        return fixture.games().stream().allMatch(link -> mayDecide(link.game()));
    }

    private boolean mayDecide(UUID game) {
        return by.isImpartial(season.facts().outcomeOf(game).players()) || wasTypedHere(game);
    }

    /** A game that a competition began is first linked there, so any later link brought it from elsewhere. */
    private boolean wasTypedHere(UUID game) {
        return season.facts().outcomeOf(game).typedIn()
                && season.state().links().anyMatch(link -> link.game().equals(game) && link.nth() == 1);
    }
}
