package dev.scorebook.competition.season;

import dev.scorebook.club.players.Caller;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Move;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Table;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides who sits where in a game of a fixture, whether it is started there or linked to it. */
public final class FixtureGames {
    private final Season season;
    private final Fixture fixture;
    private final int slot;
    private final Function<UUID, String> names;

    /** @param names of the players, for refusals */
    public FixtureGames(Season season, String id, int slot, Function<UUID, String> names) {
        this.season = season;
        this.fixture = season.fixture(id);
        this.slot = slot;
        this.names = names;
    }

    /** @param players in order of seat; null for those whose turn it is */
    public Decision start(
            UUID game,
            @Nullable List<UUID> players,
            @Nullable Map<String, Object> options,
            @Nullable String notation,
            Caller by,
            Instant now) {
        Rights rights = new Rights(season, by);
        if (!rights.mayStartIn(fixture) || (!rights.isReferee() && options != null && !options.isEmpty())) {
            throw Refusal.Code.FORBIDDEN.because(
                    "a player starts games only in a fixture that they play in, and cannot set their options",
                    "선수는 자신이 나오는 경기의 게임만 시작할 수 있고, 옵션은 바꿀 수 없습니다");
        }
        List<CompetitionEvent> events = requireOpen();
        List<UUID> seated = players != null ? players : usualPlayers();
        if (seated.isEmpty()) {
            throw Refusal.badRequest("choose who plays this game", "이 게임을 할 선수를 고르세요")
                    .about("players");
        }
        List<CompetitionEvent.Seating> seats = seats(seated, false);
        if (notation != null && !by.mayKeepScore(seated)) {
            throw Refusal.Code.FORBIDDEN
                    .because(
                            "only its players and referees start a game with moves in it; start it empty, and keep its score as it is played",
                            "기록과 함께 게임을 시작하는 것은 그 게임의 선수와 심판만 할 수 있습니다. 빈 게임으로 시작해 진행되는 대로 입력하세요")
                    .about("notation");
        }
        Terms.CardMatch match = match();
        String kind = Objects.requireNonNull(match.kind());
        Map<String, Object> all = Defaults.over(Objects.requireNonNull(match.options()), options);
        Table table = season.state().byTotals()
                ? Table.of(kind, all, seated.size())
                : Defaults.match(kind, all, seated.size() / 2);
        Call opening = notation == null ? null : Call.of(notation);
        Play play = table.begin(now);
        if (opening != null
                && !rights.isReferee()
                && table.read(play, opening, now).stream().anyMatch(Move.Bare.class::isInstance)) {
            throw bareResult();
        }
        events.add(new CompetitionEvent.GameLinked(fixture.id(), slot, game, 1, seats));
        Outcome outcome =
                Outcome.of(game, kind, seated, opening == null ? play : table.after(play, opening, now), true, false);
        return checked(new Decision(events, List.of(new Decision.Start(outcome, table, opening, null, true))));
    }

    /** @param linksBefore how many fixtures the game has been linked to, none of which it still is */
    public Decision link(Outcome game, int linksBefore) {
        List<CompetitionEvent> events = requireOpen();
        if (!game.kind().equals(match().kind())) {
            throw Refusal.badRequest(
                            "this slot takes a game of {0}, and that is one of {1}",
                            "여기에는 {0} 게임이 들어가는데, 그 게임은 {1}입니다", match().kind(), game.kind())
                    .about("game");
        }
        if (!game.counts()) {
            throw Refusal.Code.CONFLICT.because("that game is void or abandoned", "무효이거나 중단된 게임입니다");
        }
        events.add(new CompetitionEvent.GameLinked(
                fixture.id(),
                slot,
                game.game(),
                linksBefore + 1,
                seats(game.players().stream().map(season.facts()::heirOf).toList(), true)));
        requireOneCellEach(season.after(events, List.of(game)));
        return Decision.of(events);
    }

    private static Refusal bareResult() {
        return Refusal.Code.FORBIDDEN.because(
                "in a competition, only a referee may record a bare result", "대회에서 결과만 적는 것은 심판만 할 수 있습니다");
    }

    /** The kind, the options and the size of this slot's game. */
    public Terms.CardMatch match() {
        List<Terms.CardMatch> card = season.state().terms(1).card();
        CompetitionEvent.CompetitionCreated created = season.state().created();
        return card != null
                ? card.get(slot - 1)
                : new Terms.CardMatch(
                        created.kind(),
                        created.options(),
                        Entering.rosterSizes(season.state()).stream()
                                .findFirst()
                                .orElse(1));
    }

    private List<CompetitionEvent> requireOpen() {
        List<CompetitionEvent> events = beginning(season, fixture);
        boolean knockout = season.state().format() == CompetitionFormat.KNOCKOUT;
        if (knockout && slot > fixture.slots()) {
            throw Refusal.Code.CONFLICT.because(
                    "game {0} is played only after a tie or a draw in the one before",
                    "{0}번째 게임은 앞 게임이 비겼을 때만 합니다", slot);
        }
        Defaults.within("slot", slot, 1, fixture.slots());
        if (fixture.isUnopposed() && (knockout || !season.state().byTotals())) {
            throw Refusal.Code.CONFLICT.because(
                    "fixture {0} is a bye or was forfeited, and has no games",
                    "경기 {0}은(는) 부전이거나 기권이라 게임이 없습니다", fixture.id());
        }
        if (season.state().byTotals()
                ? fixture.cells().noneMatch(this::isFree)
                : fixture.games().stream().anyMatch(link -> link.slot() == slot)) {
            throw Refusal.Code.CONFLICT.because(
                    "game {0} of fixture {1} has been started or entered already",
                    "경기 {1}의 {0}번째 게임은 이미 시작했거나 입력했습니다", slot, fixture.id());
        }
        return events;
    }

    private List<UUID> usualPlayers() {
        if (season.state().byTotals()) {
            // Whoever stands in elsewhere tonight is not also seated in their own place.
            Set<UUID> elsewhere = season.round(fixture.round()).stream()
                    .flatMap(Fixture::cells)
                    .filter(cell -> cell.entered() && cell.at().slot() == slot)
                    .flatMap(cell -> Stream.ofNullable(cell.player()))
                    .collect(Collectors.toSet());
            return fixture.cells()
                    .filter(cell -> isFree(cell) && (cell.entered() || !elsewhere.contains(cell.player())))
                    .flatMap(cell -> Stream.ofNullable(cell.player()))
                    .toList();
        }
        int each = Terms.or0(match().players());
        List<List<UUID>> rosters =
                fixture.entrants().stream().map(season.facts()::roster).toList();
        if (rosters.stream().anyMatch(roster -> roster.size() < each)) {
            throw Refusal.badRequest(
                    "this match takes {0} players a side, and a roster has fewer",
                    "이 매치는 팀마다 {0}명이 필요한데 선수가 모자랍니다", each);
        }
        return IntStream.range(0, 2 * each)
                .mapToObj(seat -> rosters.get(seat % 2).get(seat / 2))
                .toList();
    }

    /** @param eitherWay whether the second side may be the one in the even seats */
    private List<CompetitionEvent.Seating> seats(List<UUID> players, boolean eitherWay) {
        players.stream()
                .filter(player -> Collections.frequency(players, player) > 1)
                .findFirst()
                .ifPresent(twice -> {
                    throw Refusal.badRequest(
                                    "{0} cannot take two seats",
                                    "{0} 선수가 두 자리에 앉을 수는 없습니다", Phrase.quote(names.apply(twice)))
                            .about("players");
                });
        if (season.state().byTotals()) {
            return players.stream().map(this::cellOf).toList();
        }
        int each = Terms.or0(match().players());
        if (players.size() != 2 * each) {
            throw Refusal.badRequest(
                            "this match takes {0} players, not {1}",
                            "이 매치는 {0}명이 합니다. 받은 인원: {1}명", 2 * each, players.size())
                    .about("players");
        }
        int first =
                eitherWay && season.facts().roster(fixture.entrants().get(1)).contains(players.get(0)) ? 1 : 0;
        return IntStream.range(0, players.size())
                .mapToObj(seat -> {
                    int entrant = fixture.entrants().get((first + seat) % 2);
                    if (!season.facts().roster(entrant).contains(players.get(seat))) {
                        throw Refusal.badRequest(
                                        "{0} is not on the roster of entrant {1}, whose seat that is. The sides take turns, the first side first",
                                        "{0} 선수는 그 자리의 팀({1}번) 명단에 없습니다. 첫 번째 팀부터 번갈아 적습니다",
                                        Phrase.quote(names.apply(players.get(seat))),
                                        entrant)
                                .about("players")
                                .aboutSeat(seat);
                    }
                    return new CompetitionEvent.Seating(entrant, seat / 2 + 1, null);
                })
                .toList();
    }

    private CompetitionEvent.Seating cellOf(UUID player) {
        List<Cell> theirs = fixture.cells()
                .filter(cell -> cell.at().slot() == slot && player.equals(cell.player()))
                .sorted(Comparator.comparing(cell -> !cell.entered()))
                .toList();
        if (theirs.isEmpty()) {
            throw Refusal.badRequest(
                            "{0} has no place in game {1} of this fixture",
                            "{0} 선수는 이 경기의 {1}번째 게임 명단에 없습니다", Phrase.quote(names.apply(player)), slot)
                    .about("players");
        }
        Cell cell = theirs.get(0);
        if (!isFree(cell)) {
            throw Refusal.Code.CONFLICT.because(
                    "{0}, game {1}: it has been started or entered already",
                    "{0}, {1}게임: 이미 시작했거나 입력했습니다", names.apply(player), slot);
        }
        return new CompetitionEvent.Seating(cell.at().entrant(), cell.at().position(), cell.entered() ? player : null);
    }

    private boolean isFree(Cell cell) {
        return cell.at().slot() == slot && cell.status() == CellStatus.EMPTY;
    }

    private Decision checked(Decision decision) {
        requireOneCellEach(decision.appliedTo(season));
        return decision;
    }

    private void requireOneCellEach(Season after) {
        requireOneCellEach(season, after, fixture.round(), names);
    }

    /** Nobody comes to fill two cells of one slot in a round. What a merge or a ruling has brought about holds up nothing. */
    static void requireOneCellEach(Season before, Season after, int round, Function<UUID, String> names) {
        Map<Turn, Long> were = turns(before, round);
        turns(after, round).forEach((turn, cells) -> {
            if (cells > Math.max(1, were.getOrDefault(turn, 0L))) {
                throw Refusal.Code.CONFLICT.because(
                        "{0}, game {1}: they already have that game elsewhere in round {2}",
                        "{0}, {1}게임: {2}라운드의 다른 자리에 이미 들어 있습니다", names.apply(turn.player()), turn.slot(), round);
            }
        });
    }

    private record Turn(UUID player, int slot) {}

    private static Map<Turn, Long> turns(Season season, int round) {
        return season.round(round).stream()
                .flatMap(Fixture::cells)
                .filter(cell -> cell.entered() && cell.player() != null)
                .collect(Collectors.groupingBy(
                        cell -> new Turn(
                                Objects.requireNonNull(cell.player()), cell.at().slot()),
                        Collectors.counting()));
    }

    /** What has to be stored before anything is entered in a fixture. The list is the caller's to add to. */
    static List<CompetitionEvent> beginning(Season season, Fixture fixture) {
        if (fixture.status() == Fixture.Progress.WAITING) {
            throw Refusal.Code.CONFLICT.because(
                    "a side of fixture {0} is not known yet", "경기 {0}의 상대가 아직 정해지지 않았습니다", fixture.id());
        }
        List<CompetitionEvent> events = new ArrayList<>();
        FixtureEntries entries = season.state().entriesOf(fixture.id());
        if (season.state().format() == CompetitionFormat.KNOCKOUT
                && !fixture.entrants().equals(entries.sides())) {
            events.addAll(unlinking(entries.links().stream()));
            events.add(new CompetitionEvent.FixtureBegan(fixture.id(), fixture.entrants()));
        }
        return events;
    }

    static List<CompetitionEvent> unlinking(Stream<CompetitionEvent.GameLinked> links) {
        return links.<CompetitionEvent>map(
                        link -> new CompetitionEvent.GameUnlinked(link.fixture(), link.game(), link.nth()))
                .toList();
    }

    static Side requireSide(Fixture fixture, int entrant) {
        return fixture.sides().stream()
                .filter(side -> Terms.or0(side.entrant()) == entrant && entrant > 0)
                .findFirst()
                .orElseThrow(() -> Refusal.badRequest(
                                "entrant {0} does not play in fixture {1}",
                                "{0}번 참가자는 경기 {1}에 나오지 않습니다", entrant, fixture.id())
                        .about("entrant"));
    }
}
