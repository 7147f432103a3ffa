package dev.scorebook.competition.season;

import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Table;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Decides who is in a competition, and draws its fixtures. */
public final class Entering {
    private static final int MOST_ENTRANTS = 128;
    private static final int MOST_IN_A_MEET = 500;
    private static final int LONGEST_ROSTER = 50;

    /** @param label what its name, if it has one, is kept under */
    public record NewEntrant(UUID label, List<Member> players) {}

    private final Function<UUID, String> names;

    /** @param names of the players, for refusals */
    public Entering(Function<UUID, String> names) {
        this.names = names;
    }

    /** So that a list far too long is refused before any of its names is looked up. */
    public static void requireRoom(int entrants, int longestRoster) {
        Defaults.sized("entrants", entrants, 0, MOST_IN_A_MEET);
        Defaults.sized("players", longestRoster, 0, LONGEST_ROSTER);
    }

    /** As they are stored. */
    public static Map<String, Object> options(@Nullable Map<String, Object> given) {
        Map<String, Object> options = new TreeMap<>(Objects.requireNonNullElse(given, Map.of()));
        options.values().removeIf(Objects::isNull);
        return options;
    }

    public List<CompetitionEvent> create(
            UUID id, CompetitionEvent.CompetitionCreated created, List<NewEntrant> entrants) {
        CompetitionState state = new CompetitionState(id, created);
        if (!state.format().fits(state.kind())) {
            throw Refusal.badRequest(
                            "there is no {0} of {1}",
                            "{1}에는 {0} 방식을 쓸 수 없습니다",
                            Phrase.of(created.format(), state.format().title().ko()),
                            state.kind().title())
                    .about("format");
        }
        Table.of(created.kind(), created.options(), 2);
        List<CompetitionEvent> events = new ArrayList<>(List.of(created));
        for (NewEntrant entrant : entrants) {
            events.add(new CompetitionEvent.EntrantAdded(events.size(), entrant.label(), entrant.players()));
            state = state.after(events.get(events.size() - 1));
            try {
                requireFit(state, entrant.players());
            } catch (Refusal refusal) {
                // A seeding has put them in another order than the request's.
                throw created.seeding() == null
                        ? refusal.under("entrants[" + (state.lastEntrant() - 1) + "]")
                        : refusal.about("entrants");
            }
        }
        requireField(new Facts(state, Map.of(), Map.of()), player -> true);
        events.add(draw(state, created.rules()));
        return events;
    }

    public Decision add(Season season, NewEntrant entrant) {
        requireFit(season.state(), entrant.players());
        return redrawn(
                season,
                new CompetitionEvent.EntrantAdded(season.state().lastEntrant() + 1, entrant.label(), entrant.players()),
                entrant.players());
    }

    public Decision withdraw(Season season, int entrant) {
        season.state().entrant(entrant);
        if (season.fixtures().stream()
                .flatMap(Fixture::cells)
                .anyMatch(cell -> cell.at().entrant() == entrant && cell.game() != null)) {
            throw Refusal.Code.CONFLICT.because(
                    "this entrant has games, and cannot be withdrawn", "게임 기록이 있는 참가자는 뺄 수 없습니다");
        }
        return redrawn(season, new CompetitionEvent.EntrantWithdrawn(entrant), List.of());
    }

    public Decision change(Season season, int entrant, boolean renamed, @Nullable List<Member> players) {
        season.state().entrant(entrant);
        List<CompetitionEvent> events = new ArrayList<>();
        if (renamed) {
            events.add(new CompetitionEvent.NameChanged(entrant));
        }
        if (players != null) {
            requireFit(season.state(), players);
            // A longer roster would otherwise reopen the positions that were left over.
            for (Fixture fixture : season.fixtures()) {
                List<CompetitionEvent.Typed> leftOver = fixture.cells()
                        .filter(cell -> fixture.isFinished()
                                && cell.at().entrant() == entrant
                                && !cell.entered()
                                && cell.at().position() <= players.size())
                        .map(cell -> new CompetitionEvent.Typed(
                                entrant, cell.at().position(), cell.at().slot(), CellStatus.VACANT.id(), null))
                        .toList();
                if (!leftOver.isEmpty()) {
                    events.add(new CompetitionEvent.CellsTyped(fixture.id(), leftOver, List.of(), null));
                }
            }
            CompetitionEvent replaced = new CompetitionEvent.RosterReplaced(entrant, players);
            requireField(
                    new Facts(
                            season.state().after(replaced),
                            Map.of(),
                            season.facts().heirs()),
                    among(players));
            events.add(replaced);
        }
        return Decision.of(events);
    }

    private Decision redrawn(Season season, CompetitionEvent change, List<Member> newcomers) {
        boolean drawn = season.format().pairsSides();
        if (drawn && season.lastRoundBegun() > 0) {
            throw Refusal.Code.CONFLICT.because(
                    "play has begun, so the entrants can no longer change", "경기가 시작되어 참가자를 더하거나 뺄 수 없습니다");
        }
        CompetitionState after = season.state().after(change);
        requireField(new Facts(after, Map.of(), season.facts().heirs()), among(newcomers));
        if (!drawn) {
            return Decision.of(change);
        }
        List<CompetitionEvent> events =
                new ArrayList<>(FixtureGames.unlinking(season.state().links()));
        events.add(change);
        events.add(draw(after, after.created().rules().withoutSchedule()));
        return Decision.of(events);
    }

    private static CompetitionEvent draw(CompetitionState state, Terms given) {
        Terms terms = state.defaults().fill(given, state.rosterSizes());
        Format format = Format.of(state.created().format(), terms);
        return new CompetitionEvent.FixturesDrawn(terms, format.draw(state.numbers(), terms));
    }

    private static Predicate<UUID> among(List<Member> members) {
        return members.stream().map(Member::player).collect(Collectors.toSet())::contains;
    }

    /** @param isNew whether a player is being entered now. Two that were merged after they entered hold up nothing else */
    private void requireField(Facts facts, Predicate<UUID> isNew) {
        CompetitionState state = facts.state();
        boolean pairs = state.format().pairsSides();
        if (pairs && state.entrants().size() < 2) {
            throw Refusal.badRequest(
                            "it takes at least 2 entrants, not {0}",
                            "참가 팀이 둘 이상이어야 합니다. 지금은 {0}팀입니다", state.entrants().size())
                    .about("entrants");
        }
        Defaults.sized("entrants", state.entrants().size(), 0, pairs ? MOST_ENTRANTS : MOST_IN_A_MEET);
        Set<UUID> seen = new HashSet<>();
        state.entrants().stream()
                .flatMap(entrant -> entrant.players().stream())
                .map(facts::heirOf)
                .filter(player -> !seen.add(player) && isNew.test(player))
                .findFirst()
                .ifPresent(twice -> {
                    throw Refusal.badRequest(
                            "{0} is entered twice", "{0} 선수가 두 번 들어 있습니다", Phrase.quote(names.apply(twice)));
                });
        state.format().requireRosters(state);
    }

    private void requireFit(CompetitionState state, List<Member> players) {
        Defaults.sized("players", players.size(), 1, state.format().pairsSides() ? LONGEST_ROSTER : 1);
        for (int index = 0; index < players.size(); index++) {
            requireFit(state, players.get(index), "players[" + index + "]");
        }
    }

    /** @param field where the request has the player */
    void requireFit(CompetitionState state, Member member, String field) {
        try {
            Integer average = member.average();
            requireScore("handicap", member.handicap());
            requireScore("average", average);
            if (average != null && Lines.isTotal(state, 0) && !Lines.isTotal(state, average)) {
                throw Refusal.badRequest("no game can score the average {0}", "{0}은(는) 나올 수 없는 에버리지입니다", average)
                        .about("average");
            }
        } catch (Refusal refusal) {
            throw refusal.at(Phrase.plain(names.apply(member.player()))).under(field);
        }
    }

    private static void requireScore(String field, @Nullable Integer given) {
        if (given != null) {
            Defaults.within(field, given, -Defaults.HIGHEST_SCORE, Defaults.HIGHEST_SCORE);
        }
    }
}
