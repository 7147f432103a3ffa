package dev.scorebook.competition.season;

import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Table;
import dev.scorebook.rules.Wording;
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
    public record NewEntrant(
            UUID label, List<Member> players, @Nullable String pool) {}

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
        CompetitionEvent.Plan then = created.then();
        if (then != null) {
            Refusal.inside("then", () -> Elimination.named(then.elimination()));
            Refusal.inside("then", () -> Defaults.within("top", then.top(), 1, MOST_ENTRANTS));
        }
        List<CompetitionEvent> events = new ArrayList<>(List.of(created));
        for (NewEntrant entrant : entrants) {
            events.add(new CompetitionEvent.EntrantAdded(
                    events.size(), entrant.label(), entrant.players(), entrant.pool()));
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
        CompetitionEvent drawn = draw(state, created.rules());
        Season season = new Season(new Facts(state.after(drawn), Map.of(), Map.of()));
        Refusal.reading("startsOn", () -> Organising.requireRealDates(season, 1));
        requireAverages(season);
        events.add(drawn);
        return events;
    }

    Decision add(Season season, NewEntrant entrant) {
        requireFit(season.state(), entrant.players());
        CompetitionEvent added = new CompetitionEvent.EntrantAdded(
                season.state().lastEntrant() + 1,
                entrant.label(),
                entrant.players().stream()
                        .map(given -> given.saysNothing()
                                ? given
                                : given.over(season.averages().member(given.player())))
                        .toList(),
                entrant.pool());
        if (entrant.pool() != null && season.state().pools().isEmpty()) {
            throw Refusal.badRequest("this competition has no pools", "조를 나누지 않는 대회입니다")
                    .about("pool");
        }
        if (season.lastRoundBegun() > 0) {
            season.format().requireRoomForALatecomer(season);
        }
        requireField(season, added, entrant.players());
        Decision decision = season.lastRoundBegun() > 0 ? Decision.of(added) : redrawn(season, added);
        requireAverages(decision.appliedTo(season));
        return decision;
    }

    Decision remove(Season season, int entrant) {
        season.state().entrant(entrant);
        if (season.format().pairsSides() && season.lastRoundBegun() > 0) {
            throw Refusal.Code.CONFLICT.because(
                    "play has begun, so the fixtures cannot be drawn again; the entrant can withdraw, and forfeit what is left",
                    "경기가 시작되어 대진을 다시 짤 수 없습니다. 중도 기권로 처리하면 남은 경기는 기권이 됩니다");
        }
        if (season.enteredIn(1).anyMatch(cell -> cell.at().entrant() == entrant && cell.game() != null)) {
            throw Refusal.Code.CONFLICT.because(
                    "this entrant has games, and cannot be withdrawn", "게임 기록이 있는 참가자는 뺄 수 없습니다");
        }
        CompetitionEvent removed = new CompetitionEvent.EntrantWithdrawn(entrant);
        requireField(season, removed, List.of());
        return redrawn(season, removed);
    }

    Decision change(Season season, Change.ChangeEntrant change) {
        int entrant = change.entrant();
        season.state().entrant(entrant);
        List<Member> players = Objects.requireNonNullElse(change.players(), List.of());
        List<CompetitionEvent> events = new ArrayList<>();
        if (change.renamed()) {
            events.add(new CompetitionEvent.NameChanged(entrant));
        }
        if (change.players() != null) {
            requireFit(season.state(), players);
            List<UUID> roster = players.stream().map(Member::player).toList();
            CompetitionEvent changed = new CompetitionEvent.RosterChanged(entrant, roster);
            if (!roster.equals(season.facts().roster(entrant))) {
                requireFreeToChange(season, entrant);
                requireField(season, changed, players);
                events.add(changed);
            }
        }
        Integer fromRound = fromRound(season, change.fromRound(), players);
        for (Member given : players) {
            if (given.changes(season.averages().member(given.player()))
                    || (change.fromRound() != null && given.hasFigures())) {
                events.add(new CompetitionEvent.PlayerNoted(given, fromRound, null));
            }
        }
        requireAverages(season.after(events, List.of()));
        return Decision.of(events);
    }

    /** A meet can leave someone unranked, and a knockout cannot. */
    private void requireAverages(Season season) {
        if (season.format().playsOffTies()
                && Meet.OVER_AVERAGE.equals(season.state().terms(1).rankBy())) {
            Summary.teams(season).stream()
                    .flatMap(team -> team.players().stream())
                    .filter(member -> member.average() == null)
                    .findFirst()
                    .ifPresent(member -> {
                        throw Refusal.badRequest(
                                "pins over average decide this knockout, and {0} has no entering average",
                                "에버리지 대비 핀으로 겨루는 토너먼트인데 {0} 선수의 시작 에버리지가 없습니다",
                                Phrase.quote(names.apply(member.player())));
                    });
        }
    }

    /** In a meet, what is said of a player holds for the whole night. */
    static @Nullable Integer fromRound(Season season, @Nullable Integer given, List<Member> players) {
        if (given == null) {
            return Standings.onlyIf(!season.format().pairsSides(), 1);
        }
        if (players.stream().noneMatch(Member::hasFigures)) {
            throw Refusal.badRequest(
                    "{0} corrects an average or a handicap, and none is given; a roster holds for the fixtures that have not begun",
                    "{0}은(는) 에버리지나 핸디를 고칠 때 씁니다. 명단은 아직 시작하지 않은 경기부터 바뀝니다", Wording.field("fromRound"));
        }
        return season.requireRound("fromRound", given);
    }

    /** Outside a league an entrant is its players, so other ones would be given what these did. */
    private static void requireFreeToChange(Season season, int entrant) {
        boolean hasPlayed = season.format().pairsSides()
                ? season.entered().stream()
                        .anyMatch(fixture ->
                                fixture.entrants().contains(entrant) && (fixture.hasBegun() || fixture.isFinished()))
                : season.enteredIn(1).anyMatch(cell -> cell.at().entrant() == entrant);
        if (hasPlayed && !season.format().goesByRounds()) {
            throw Refusal.Code.CONFLICT
                    .because(
                            "this entrant has begun, and keeps its players; to mend a spelling, rename the player",
                            "이미 경기를 시작한 참가자라 선수를 바꿀 수 없습니다. 이름을 잘못 적었다면 선수 이름을 고치세요")
                    .about("players");
        }
    }

    private static Decision redrawn(Season season, CompetitionEvent change) {
        if (!season.format().pairsSides()) {
            return Decision.of(change);
        }
        CompetitionState state = season.state();
        List<CompetitionEvent> events = new ArrayList<>(FixtureGames.unlinking(state.links()));
        events.add(change);
        events.add(draw(state.after(change), state.created().rules().redrawn(state.terms(1))));
        Organising.requireRealDates(season.after(events, List.of()), 1);
        return Decision.of(events);
    }

    private static CompetitionEvent draw(CompetitionState state, Terms given) {
        List<List<Integer>> pools = Pools.deal(state, given);
        int field = pools.stream().mapToInt(List::size).max().orElseThrow();
        Terms terms = state.defaults().fill(given, state.rosterSizes(), field);
        Format format = Format.of(state.created().format(), terms);
        return new CompetitionEvent.FixturesDrawn(terms, format.draw(pools, terms), pools.size() > 1 ? pools : null);
    }

    private void requireField(Season season, CompetitionEvent change, List<Member> newcomers) {
        requireField(
                new Facts(season.state().after(change), Map.of(), season.facts().heirs()),
                newcomers.stream().map(Member::player).collect(Collectors.toSet())::contains);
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
