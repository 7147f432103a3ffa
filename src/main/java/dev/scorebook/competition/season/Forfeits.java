package dev.scorebook.competition.season;

import dev.scorebook.rules.Refusal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides on a side that gives up a fixture, or all that it has left. */
final class Forfeits {
    private Forfeits() {}

    /** @param entrant null to take all back */
    static Decision forfeit(Rights rights, Fixture fixture, @Nullable Integer entrant, String reason) {
        requireOpponents(rights.season());
        List<CompetitionEvent> events = FixtureGames.beginning(rights.season(), fixture);
        if (entrant != null
                && !rights.mayForfeit(
                        fixture, FixtureGames.requireSide(fixture, entrant).number())) {
            throw Rights.ownResult();
        }
        boolean also = entrant != null && !fixture.forfeits().isEmpty();
        events.add(new CompetitionEvent.FixtureForfeited(fixture.id(), entrant, also, reason));
        boolean isSo = entrant == null
                ? fixture.forfeits().isEmpty()
                : fixture.forfeits().contains(entrant);
        return Decision.of(isSo ? List.of() : events);
    }

    static Decision withdraw(Season season, int entrant, String reason) {
        season.state().entrant(entrant);
        requireOpponents(season);
        List<String> begun = season.entered().stream()
                .filter(fixture -> fixture.entrants().contains(entrant))
                // One that the other side has forfeited is theirs already, unless it is still to be bowled.
                .filter(fixture -> fixture.status() == Fixture.Progress.PLAYING
                        || (fixture.isFinished()
                                && (fixture.hasBegun() || season.format().playsOffTies())))
                .map(Fixture::id)
                .toList();
        List<CompetitionEvent> events = new ArrayList<>();
        begun.forEach(fixture -> events.addAll(season.format().begin(season, season.fixture(fixture))));
        events.add(new CompetitionEvent.EntrantRetired(entrant, begun, reason));
        return Decision.of(
                season.state().withdrawn().contains(entrant)
                        ? List.of()
                        : events.stream().distinct().toList());
    }

    static Decision takeBack(Season season, int entrant) {
        season.state().entrant(entrant);
        return Decision.of(
                season.state().withdrawn().contains(entrant)
                        ? List.of(new CompetitionEvent.EntrantReturned(entrant))
                        : List.of());
    }

    private static void requireOpponents(Season season) {
        if (!season.format().pairsSides()) {
            throw Refusal.badRequest("a meet has no forfeits; mark the player absent", "정기전에는 기권이 없습니다. 불참으로 표시하세요");
        }
    }
}
