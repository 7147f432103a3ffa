package dev.scorebook.competition.season;

import dev.scorebook.club.players.Caller;
import dev.scorebook.rules.Backdating;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Move;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Table;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides on a game of a fixture, whether it is started there or linked to it. */
final class FixtureGames {
    private final Season season;
    private final Fixture fixture;
    private final Scoring.Slot slot;

    /** @param names of the players, for refusals */
    FixtureGames(Season season, Fixture fixture, int slot, Function<UUID, String> names) {
        this.season = season;
        this.fixture = fixture;
        this.slot = new Scoring.Slot(season, fixture, slot, names);
    }

    Decision start(Change.StartGame start, Caller by, Instant now, LocalDate today) {
        UUID game = start.game();
        List<UUID> players = start.players();
        Map<String, Object> options = start.options();
        String notation = start.notation();
        Rights rights = new Rights(season, by);
        if (!rights.mayStartIn(fixture) || (!rights.isReferee() && options != null && !options.isEmpty())) {
            throw Refusal.Code.FORBIDDEN.because(
                    "a player starts games only in a fixture that they play in, and cannot set their options",
                    "선수는 자신이 나오는 경기의 게임만 시작할 수 있고, 옵션은 바꿀 수 없습니다");
        }
        List<CompetitionEvent> events = requireOpen();
        List<UUID> seated = players != null ? players : season.scoring().usualPlayers(slot);
        if (seated.isEmpty()) {
            throw Refusal.badRequest("choose who plays this game", "이 게임을 할 선수를 고르세요")
                    .about("players");
        }
        List<CompetitionEvent.Seating> seats = seats(seated, false);
        if (notation != null && !by.mayKeepScore(seated) && !rights.isCaptainIn(fixture)) {
            throw Refusal.Code.FORBIDDEN
                    .because(
                            "only its players, the captains and referees start a game with moves in it; start it empty, and keep its score as it is played",
                            "기록과 함께 게임을 시작하는 것은 그 게임의 선수, 주장, 심판만 할 수 있습니다. 빈 게임으로 시작해 진행되는 대로 입력하세요")
                    .about("notation");
        }
        Match match = slot.match().with(options);
        Table table = season.scoring().table(match, seated.size());
        Call opening = notation == null ? null : Call.of(notation);
        Play play = table.begin(now);
        if (opening != null
                && !rights.mayTypeIn(fixture)
                && table.read(play, opening, now).stream().anyMatch(Move.Bare.class::isInstance)) {
            throw Refusal.Code.FORBIDDEN.because(
                    "in a competition, only a captain or a referee may record a bare result",
                    "대회에서 결과만 적는 것은 주장과 심판만 할 수 있습니다");
        }
        events.add(new CompetitionEvent.GameLinked(fixture.id(), slot.number(), game, 1, seats));
        Outcome outcome = Outcome.of(
                game, match.kind(), seated, opening == null ? play : table.after(play, opening, now), true, false);
        requireOneCellEach(season, season.after(events, List.of(outcome)), fixture.round(), slot.names());
        Instant playedAt = playedAt(start.playedAt(), rights, now);
        // A card is often typed in the morning after.
        LocalDate date = season.dateOf(fixture);
        boolean fromPaper = outcome.finished() && season.format().goesByRounds() && date.isBefore(today);
        return new Decision(
                events, List.of(new Decision.Start(outcome, table, opening, fromPaper ? date : null, playedAt, true)));
    }

    /** A phone's clock may run ahead. */
    private static @Nullable Instant playedAt(@Nullable Instant given, Rights rights, Instant now) {
        if (given != null && !rights.isReferee()) {
            Backdating.requireRecent(given, now);
        }
        return given == null || given.isAfter(now) ? null : given;
    }

    /** @param linksBefore how many fixtures the game has been linked to, none of which it still is */
    Decision link(Outcome game, int linksBefore) {
        List<CompetitionEvent> events = requireOpen();
        if (!game.kind().equals(slot.match().kind())) {
            throw Refusal.badRequest(
                            "this slot takes a game of {0}, and that is one of {1}",
                            "여기에는 {0} 게임이 들어가는데, 그 게임은 {1}입니다", slot.match().kind(), game.kind())
                    .about("game");
        }
        if (!game.counts()) {
            throw Refusal.Code.CONFLICT.because("that game is void or abandoned", "무효이거나 중단된 게임입니다");
        }
        events.add(new CompetitionEvent.GameLinked(
                fixture.id(),
                slot.number(),
                game.game(),
                linksBefore + 1,
                seats(game.players().stream().map(season.facts()::heirOf).toList(), true)));
        requireOneCellEach(season, season.after(events, List.of(game)), fixture.round(), slot.names());
        return Decision.of(events);
    }

    private List<CompetitionEvent> requireOpen() {
        List<CompetitionEvent> events = beginning(season, fixture);
        boolean playsOff = season.format().playsOffTies();
        if (playsOff && slot.number() > fixture.slots()) {
            throw Refusal.Code.CONFLICT.because(
                    "game {0} is played only after a tie or a draw in the one before",
                    "{0}번째 게임은 앞 게임이 비겼을 때만 합니다", slot.number());
        }
        Defaults.within("slot", slot.number(), 1, fixture.slots());
        if (fixture.isUnopposed() && (playsOff || !season.state().byTotals())) {
            throw Refusal.Code.CONFLICT.because(
                    "{0} is a bye or was forfeited, and has no games",
                    "{0}은(는) 부전이거나 기권이라 게임이 없습니다", season.titleOf(fixture));
        }
        if (!season.scoring().hasRoom(slot)) {
            throw Refusal.Code.CONFLICT.because(
                    "{1}: game {0} has been started or entered already",
                    "{1}의 {0}번째 게임은 이미 시작했거나 입력했습니다", slot.number(), season.titleOf(fixture));
        }
        return events;
    }

    private List<CompetitionEvent.Seating> seats(List<UUID> players, boolean eitherWay) {
        requireOneSeatEach(players, slot.names());
        return season.scoring().seats(slot, players, eitherWay);
    }

    static void requireOneSeatEach(List<UUID> players, Function<UUID, String> names) {
        players.stream()
                .filter(player -> Collections.frequency(players, player) > 1)
                .findFirst()
                .ifPresent(twice -> {
                    throw Refusal.badRequest(
                                    "{0} cannot take two seats",
                                    "{0} 선수가 두 자리에 앉을 수는 없습니다", Phrase.quote(names.apply(twice)))
                            .about("players");
                });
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
        return season.enteredIn(round)
                .filter(cell -> cell.player() != null)
                .collect(Collectors.groupingBy(
                        cell -> new Turn(
                                Objects.requireNonNull(cell.player()), cell.at().slot()),
                        Collectors.counting()));
    }

    /** What has to be stored before anything is entered in a fixture. The list is the caller's to add to. */
    static List<CompetitionEvent> beginning(Season season, Fixture fixture) {
        if (fixture.status() == Fixture.Progress.WAITING) {
            throw Refusal.Code.CONFLICT.because(
                    "{0}: a side is not known yet", "{0}의 상대가 아직 정해지지 않았습니다", season.titleOf(fixture));
        }
        return new ArrayList<>(season.format().begin(season, fixture));
    }

    static List<CompetitionEvent> unlinking(Stream<CompetitionEvent.GameLinked> links) {
        return links.<CompetitionEvent>map(
                        link -> new CompetitionEvent.GameUnlinked(link.fixture(), link.game(), link.nth()))
                .toList();
    }

    static Side requireSide(Fixture fixture, int entrant) {
        return fixture.sides().stream()
                .filter(side -> side.is(entrant))
                .findFirst()
                .orElseThrow(() -> Refusal.badRequest(
                                "entrant {0} does not play in this fixture", "{0}번 참가자는 이 경기에 나오지 않습니다", entrant)
                        .about("entrant"));
    }
}
