package dev.scorebook.competition.season;

import dev.scorebook.rules.Refusal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What typed lines say of their players, who are mostly substitutes. */
final class StandIns {
    private final Rights rights;
    private final Season season;
    private final Fixture fixture;
    private final Function<UUID, String> names;
    private final Map<UUID, Member> said = new LinkedHashMap<>();

    /** @param names of the players, for refusals */
    StandIns(Rights rights, Fixture fixture, Function<UUID, String> names) {
        this.rights = rights;
        this.season = rights.season();
        this.fixture = fixture;
        this.names = names;
    }

    void take(Member given) {
        new Entering(names).requireFit(season.state(), given, "player");
        said.merge(given.player(), given, (earlier, later) -> later.over(earlier));
    }

    boolean isGuest(UUID player) {
        return said.getOrDefault(player, Member.plain(player))
                .over(season.averages().member(player))
                .visits();
    }

    /** @param given the round from which it holds; null for their empty cells here, and the fixtures that have not begun */
    List<CompetitionEvent> notes(@Nullable Integer given) {
        Integer fromRound = Entering.fromRound(season, given, List.copyOf(said.values()));
        Occasion here = new Occasion(
                season.facts().begunAt(season.state().entriesOf(fixture.key())),
                fixture.round(),
                Calendar.Place.of(fixture.round()),
                fixture.key());
        List<CompetitionEvent> notes = new ArrayList<>();
        said.forEach((player, member) -> {
            Member latest = season.averages().member(player);
            // No slot has the number 0, so this is what an empty cell of theirs would go by.
            Member known = season.averages().member(player, here, 0);
            Member note = member;
            if (member.changes(latest) || member.changes(known) || (given != null && member.hasFigures())) {
                requireMaySay(member, given != null);
            } else if (!known.hasFigures()
                    && latest.hasFigures()
                    && cellsOf(player).isEmpty()) {
                // They joined after the fixture began, so it has no figures of theirs to keep.
                note = latest;
            } else {
                return;
            }
            List<Integer> filled = cellsOf(player).stream()
                    .filter(cell -> !cell.isOpen())
                    .map(cell -> cell.at().slot())
                    .toList();
            notes.add(new CompetitionEvent.PlayerNoted(
                    note, fromRound, fromRound != null ? null : new CompetitionEvent.TypedInto(fixture.id(), filled)));
        });
        return notes;
    }

    private List<Cell> cellsOf(UUID player) {
        return fixture.cells().filter(cell -> player.equals(cell.player())).toList();
    }

    /** Otherwise a captain could set her own team's handicaps. */
    private void requireMaySay(Member member, boolean reachesBack) {
        UUID player = member.player();
        boolean isNew = season.averages().member(player).saysNothing()
                && !season.averages().players().contains(player)
                && season.state().numbers().stream()
                        .noneMatch(entrant -> season.facts().roster(entrant).contains(player));
        if (!rights.isReferee() && (!isNew || reachesBack || member.leads())) {
            throw Refusal.Code.FORBIDDEN.because(
                    "{0}: a captain gives the average of a new substitute only; any other is for a referee to change",
                    "{0}: 주장은 처음 나온 대타의 에버리지만 적을 수 있습니다. 나머지는 심판이 고칩니다", names.apply(player));
        }
    }
}
