package dev.scorebook.competition.season;

import dev.scorebook.rules.Call;
import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Table;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides what the lines that are typed into a fixture lead to. One refusal refuses them all. */
public final class Lines {
    /**
     * @param player who fills its cells; null for whoever has them
     * @param scores for each slot a game's notation or a mark, or null to leave it alone. Null to put the player in the empty cells
     */
    public record Line(
            int entrant,
            int position,
            @Nullable Member player,
            @Nullable List<@Nullable String> scores) {}

    private static final List<String> MARKS = Stream.of(CellStatus.ABSENT, CellStatus.VACANT, CellStatus.EMPTY)
            .map(CellStatus::id)
            .toList();

    private final Season season;
    private final Fixture fixture;
    private final Rights rights;
    private final @Nullable String reason;
    private final Decider.World world;
    private final Set<CellAt> seen = new HashSet<>();
    private final List<CompetitionEvent.Typed> typed = new ArrayList<>();
    private final List<CompetitionEvent> links = new ArrayList<>();
    private final List<Decision.GameChange> games = new ArrayList<>();
    private final StandIns standIns;
    private final FoundGames found;
    private boolean corrects;

    Lines(Rights rights, Fixture fixture, @Nullable String reason, Decider.World world) {
        this.season = rights.season();
        this.fixture = fixture;
        this.rights = rights;
        this.reason = reason;
        this.world = world;
        this.standIns = new StandIns(rights, fixture, world::nameOf);
        this.found = new FoundGames(season, fixture, world, seen);
    }

    /** Whether the kind takes this as a game's total. */
    public static boolean isTotal(CompetitionState state, int score) {
        try {
            return played(tableOf(state), state.kind().total(score)).finished();
        } catch (Refusal refusal) {
            return false;
        }
    }

    Decision decide(Change.TypeLines asked) {
        List<Line> lines = asked.lines();
        if (!rights.mayTypeIn(fixture)) {
            throw Refusal.Code.FORBIDDEN.because(
                    "results are typed in by a captain of either side, or by a referee", "결과는 양 팀 주장이나 심판만 입력할 수 있습니다");
        }
        if (!season.state().byTotals()) {
            throw Refusal.badRequest(
                    "this competition goes by wins; enter each match under /games",
                    "이 대회는 승패로 겨룹니다. 매치마다 /games에 입력하세요");
        }
        List<CompetitionEvent> events = FixtureGames.beginning(season, fixture);
        // A player who is named for a position's empty cells gets those that the scores leave.
        for (boolean scored : List.of(true, false)) {
            for (int index = 0; index < lines.size(); index++) {
                try {
                    if ((lines.get(index).scores() != null) == scored) {
                        take(lines.get(index));
                    }
                } catch (Refusal refusal) {
                    throw refusal.under("lines[" + index + "]");
                }
            }
        }
        List<CompetitionEvent> notes = standIns.notes(asked.fromRound());
        if (typed.isEmpty() && links.isEmpty()) {
            return Decision.of(notes);
        }
        events.addAll(notes);
        if (!typed.isEmpty()) {
            events.add(new CompetitionEvent.CellsTyped(fixture.id(), typed, List.of(), corrects ? reason : null));
        }
        events.addAll(links);
        Decision decision = new Decision(events, games);
        Season after = decision.appliedTo(season);
        FixtureGames.requireOneCellEach(season, after, fixture.round(), world::nameOf);
        int slots = Math.max(fixture.slots(), after.fixture(fixture.id()).slots());
        seen.stream().filter(at -> at.slot() > slots).findFirst().ifPresent(at -> {
            throw Refusal.Code.CONFLICT.because(
                    "game {0} is played only after a tie in the one before", "{0}번째 게임은 앞 게임이 비겼을 때만 합니다", at.slot());
        });
        return decision;
    }

    private void take(Line line) {
        Side side = FixtureGames.requireSide(fixture, line.entrant());
        if (side.lines().isEmpty()) {
            throw Refusal.Code.CONFLICT.because(
                    "entrant {0} has forfeited this fixture; take that back first",
                    "{0}번 참가자는 이 경기를 기권했습니다. 먼저 기권을 취소하세요", line.entrant());
        }
        Defaults.within("position", line.position(), 1, side.lines().size());
        Member given = line.player();
        UUID player = given == null ? null : given.player();
        if (given != null) {
            standIns.take(given);
        }
        List<@Nullable String> scores = line.scores();
        boolean open = season.format().playsOffTies();
        int slots = scores == null ? fixture.slots() : scores.size();
        // A knockout's cells for a further game are there only once the one before is tied.
        List<Cell> cells = slots <= fixture.slots() || !open || slots > Defaults.MOST_GAMES
                ? side.lines().get(line.position() - 1)
                : season.facts()
                        .side(season.state().entriesOf(fixture.key()), line.entrant(), line.position(), slots)
                        .lines()
                        .get(line.position() - 1);
        if (slots > cells.size()) {
            throw Refusal.badRequest(
                            "{0}: there are {1} scores, and the series has {2} games",
                            "{0}: 점수가 {1}개인데 게임은 {2}개입니다", who(cells.get(0), player), slots, cells.size())
                    .about("scores");
        }
        for (Cell cell : cells.subList(0, slots)) {
            String score = scores != null
                    ? scores.get(cell.at().slot() - 1)
                    : player != null && cell.isOpen() && !seen.contains(cell.at()) && !found.fills(cell)
                            ? CellStatus.EMPTY.id()
                            : null;
            try {
                if (score != null) {
                    fill(cell, player, score.strip());
                }
            } catch (Refusal refusal) {
                throw refusal.at(Phrase.of(
                                "{0}, game {1}",
                                "{0}, {1}게임", who(cell, player), cell.at().slot()))
                        .about(
                                scores == null
                                        ? "player"
                                        : "scores[" + (cell.at().slot() - 1) + "]")
                        .aboutSeat(null);
            }
        }
    }

    private void fill(Cell cell, @Nullable UUID named, String score) {
        if (!seen.add(cell.at())) {
            throw Refusal.badRequest("it is given twice", "두 번 적혀 있습니다");
        }
        UUID player = named != null ? named : cell.player();
        String word = score.toLowerCase(Locale.ROOT);
        if (MARKS.contains(word)) {
            found.requireNotTaken(cell);
            mark(cell, player, CellStatus.of(word));
        } else {
            record(cell, requirePlayer(player), score);
        }
    }

    private void mark(Cell cell, @Nullable UUID player, CellStatus mark) {
        if (mark == CellStatus.VACANT && !season.hasVacancies()) {
            throw Refusal.badRequest("only a league has vacancies", "결원은 리그에서만 쓸 수 있습니다");
        }
        UUID who = mark == CellStatus.VACANT ? null : mark == CellStatus.ABSENT ? requirePlayer(player) : player;
        if (Objects.equals(who, cell.player())
                && (mark == cell.status() || (mark == CellStatus.EMPTY && !cell.entered()))) {
            return;
        }
        String why = whyChanged(cell, List.of());
        UUID game = cell.game();
        if (game != null) {
            games.add(new Decision.MakeVoid(Outcome.lost(game), why));
        }
        typed.add(typed(cell, mark.id(), mark == CellStatus.EMPTY ? standIn(cell, who) : who));
    }

    private void record(Cell cell, UUID player, String notation) {
        Table table = tableOf(season.state());
        Play play = played(table, notation);
        if (!play.finished()) {
            throw Refusal.illegalMove("{0} is not a whole game", "{0}은(는) 끝까지 친 게임이 아닙니다", Phrase.quote(notation));
        }
        if (found.holds(cell, player, play.result(0))) {
            return;
        }
        UUID held = cell.game();
        Outcome outcome = Outcome.of(
                held != null ? held : world.gameFor(cell.at()),
                table.rules().kind(),
                List.of(player),
                play,
                true,
                false);
        if (held != null
                && cell.isPlayed()
                && player.equals(cell.player())
                && cell.pins() == play.result(0)
                && (table.rules().isTotal(notation)
                        || List.of("", outcome.written())
                                .contains(season.facts().outcomeOf(held).written()))) {
            return;
        }
        String why = whyChanged(cell, List.of(player));
        if (!cell.isOpen()) {
            typed.add(typed(cell, CompetitionEvent.Typed.CORRECTED, player));
        }
        if (held != null) {
            games.add(new Decision.Correct(outcome, notation, why));
            return;
        }

        Optional<Outcome> known = found.take(cell, outcome, table.rules().isTotal(notation));
        if (known.isPresent()) {
            games.add(new Decision.Adopt(known.get()));
            links.add(found.link(cell, player, known.get()));
            return;
        }
        games.add(new Decision.Start(
                outcome, table, Call.of(notation), season.dateOf(fixture), null, !standIns.isGuest(player)));
        links.add(new CompetitionEvent.GameLinked(
                fixture.id(),
                cell.at().slot(),
                outcome.game(),
                1,
                List.of(new CompetitionEvent.Seating(
                        cell.at().entrant(), cell.at().position(), standIn(cell, player)))));
    }

    /** Empty for a cell that needs no reason. */
    private String whyChanged(Cell cell, List<UUID> next) {
        if (cell.isOpen()) {
            return "";
        }
        if (!rights.isReferee()) {
            throw Refusal.Code.FORBIDDEN.because(
                    "it has been entered already, and only a referee changes that; its player can open a dispute",
                    "이미 입력된 칸은 심판만 고칠 수 있습니다. 그 선수는 이의를 제기할 수 있습니다");
        }
        UUID game = cell.game();
        if (game != null && season.facts().outcomeOf(game).players().size() > 1) {
            throw Refusal.Code.CONFLICT.because(
                    "its game has several players, and changes only by a ruling on that game",
                    "여럿이 함께 친 게임이라 그 게임의 판정으로만 고칠 수 있습니다");
        }
        if (game != null) {
            rights.requireMayChange(game, next);
        }
        if (reason == null) {
            throw Refusal.Code.CONFLICT.because(
                    "it already holds {0}, and changing that needs a reason",
                    "이미 {0}(으)로 입력되어 있습니다. 고치려면 사유를 적으세요",
                    game != null
                            ? cell.score()
                            : cell.status() == CellStatus.ABSENT
                                    ? Phrase.of("absent", "불참")
                                    : Phrase.of("vacant", "결원"));
        }
        corrects = true;
        return reason;
    }

    /** Null where the player is the roster's own for the position. */
    private @Nullable UUID standIn(Cell cell, @Nullable UUID player) {
        return player == null
                        || FixtureGames.requireSide(fixture, cell.at().entrant())
                                        .roster()
                                        .indexOf(player)
                                == cell.at().position() - 1
                ? null
                : player;
    }

    private Phrase who(Cell cell, @Nullable UUID named) {
        UUID player = named != null ? named : cell.player();
        return player != null
                ? Phrase.plain(world.nameOf(player))
                : Phrase.of(
                        "position {1} of entrant {0}",
                        "{0}번 팀의 {1}번 자리", cell.at().entrant(), cell.at().position());
    }

    private static UUID requirePlayer(@Nullable UUID player) {
        if (player == null) {
            throw Refusal.badRequest("the position is vacant; name the player who filled it", "결원인 자리입니다. 누가 쳤는지 적으세요");
        }
        return player;
    }

    private static CompetitionEvent.Typed typed(Cell cell, String mark, @Nullable UUID player) {
        return new CompetitionEvent.Typed(
                cell.at().entrant(), cell.at().position(), cell.at().slot(), mark, player);
    }

    private static Table tableOf(CompetitionState state) {
        return Table.of(state.created().kind(), state.created().options(), 1);
    }

    /** A kind whose scores add up has no clock in it. */
    private static Play played(Table table, String notation) {
        return table.after(table.begin(Instant.EPOCH), Call.of(notation), Instant.EPOCH);
    }
}
