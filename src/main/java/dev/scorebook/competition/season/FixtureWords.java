package dev.scorebook.competition.season;

import dev.scorebook.rules.Phrase;
import java.util.List;
import java.util.Optional;

/** What sheets, brackets and pages all call a fixture's sides, and how they say that it was not played. */
public record FixtureWords(Standings standings, Fixture fixture) {

    /** @param index of the side. An open place in a bracket says who may come */
    public Phrase side(int index) {
        Season season = standings.season();
        Integer entrant = fixture.sides().get(index).entrant();
        if (entrant != null) {
            return name(entrant);
        }
        if (!season.format().playsOffTies()) {
            return Phrase.of("Bye", "부전");
        }
        if (fixture.status() == Fixture.Progress.WAITING
                && season.bracket().tie(fixture.key()).sources().get(index) instanceof Bracket.Result result) {
            Fixture before = season.fixture(result.fixture().text());
            if (before.through() == null) {
                return result.won()
                        ? Phrase.of("Winner of {0}", "{0} 승자", season.titleOf(before))
                        : Phrase.of("Loser of {0}", "{0} 패자", season.titleOf(before));
            }
        }
        return Phrase.of("Nobody", "상대 없음");
    }

    public Phrase versus() {
        return isBye()
                ? Phrase.of("{0} (bye)", "{0} (부전)", side(0))
                : Phrase.of("{0} v {1}", "{0} 대 {1}", side(0), side(1));
    }

    public boolean isBye() {
        return !standings.season().format().playsOffTies()
                && fixture.sides().get(1).entrant() == null;
    }

    /** A knockout's fixture in a few signs, such as 2–1. */
    public Phrase result() {
        if (fixture.isFinished() && fixture.isUnopposed()) {
            return fixture.winner() == null ? Phrase.of("not played", "경기 없음") : Phrase.of("walkover", "부전승");
        }
        return fixture.games().isEmpty()
                ? Phrase.of("v", "대")
                : Phrase.plain(String.join("–", standings.season().figures(fixture)));
    }

    /** Why it has no games, or empty where it is played as usual. */
    public Optional<Phrase> unplayed() {
        if (!fixture.isUnopposed() || fixture.status() == Fixture.Progress.WAITING) {
            return Optional.empty();
        }
        List<Phrase> why = fixture.forfeits().stream()
                .map(entrant -> standings.season().state().withdrawn().contains(entrant)
                        ? Phrase.of("{0} has withdrawn.", "{0} 중도 기권.", name(entrant))
                        : Phrase.of("{0} forfeited.", "{0} 기권.", name(entrant)))
                .toList();
        Integer winner = fixture.winner();
        if (standings.season().format().playsOffTies()) {
            Phrase outcome = winner == null
                    ? Phrase.of("Nobody goes through.", "올라가는 쪽이 없습니다.")
                    : Phrase.of("{0} wins by a walkover.", "{0} 부전승.", name(winner));
            return Optional.of(
                    why.isEmpty() ? outcome : Phrase.of("{0} {1}", "{0} {1}", Phrase.join(" ", why), outcome));
        }
        return Optional.of(
                why.isEmpty()
                        ? Phrase.of("{0} has a bye.", "{0} 쪽은 이번 라운드에 상대가 없습니다.", side(0))
                        : Phrase.join(" ", why));
    }

    private Phrase name(int entrant) {
        return Phrase.plain(standings.names().apply(entrant));
    }
}
