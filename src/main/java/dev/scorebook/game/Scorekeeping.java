package dev.scorebook.game;

import dev.scorebook.club.players.Caller;
import dev.scorebook.club.players.Referees;
import dev.scorebook.club.players.Role;
import dev.scorebook.game.GameCommand.Origin;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Dealer;
import dev.scorebook.rules.Move;
import dev.scorebook.rules.Play;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Table;
import dev.scorebook.rules.Timeline;
import dev.scorebook.store.events.EventFormat;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Decides which events a command during play leads to. */
final class Scorekeeping {
    static final int MOST_EVENTS = 20_000;
    private static final Duration TIME_TO_UNDO_A_FINISH = Duration.ofMinutes(2);

    private Scorekeeping() {}

    static List<Object> start(GameCommand.StartGame start, Dealer dealer, Instant now) {
        Table table = start.table();
        Origin.Imported imported = start.origin() instanceof Origin.Imported from ? from : null;
        List<Object> events = new ArrayList<>();
        events.add(new GameEvent.GameStarted(
                table.rules().kind(),
                table.rules().version(),
                EventFormat.tree(table.setup()),
                start.players(),
                Objects.requireNonNullElse(start.playedAt(), now),
                start.origin() instanceof Origin.Launched launched ? launched.parent() : null,
                imported == null ? null : imported.source(),
                start.group()));
        events.addAll(open(table, start.dealt(), start.opening(), dealer, now));
        if (imported != null && imported.doubt() != null) {
            events.add(new GameEvent.DisputeOpened(
                    Origin.Imported.doubtOf(start.game()), imported.doubt(), null, imported.proposed()));
        }
        if (!(start.origin() instanceof Origin.Arranged)) {
            requireVouchedFor(events, start.group(), start.request().by());
        }
        return events;
    }

    /** The first deal and the opening moves of a new game. */
    private static List<Move> open(
            Table table, List<Move.Dealt> dealt, @Nullable Call opening, Dealer dealer, Instant now) {
        List<Move> moves = new ArrayList<>(dealt);
        Play play = table.begin(now);
        for (Move move : dealt) {
            play = play.after(move, now);
        }
        play = deal(play, moves, dealer, now);
        if (opening != null) {
            moves.addAll(play(table, play, opening, dealer, now));
        }
        requireRoom(1, moves.size());
        return moves;
    }

    static List<Move> record(Scorecard card, Call call, Caller by, Dealer dealer, GameLinks links, Instant now) {
        if (call.seat() != null) {
            card.table().requireSeat(call.seat());
        }
        requirePlaying(card);
        requireWithinBytes(card);
        List<Move> moves = play(card.table(), card.play(), call, dealer, now);
        requireRoom(card.version(), moves.size());
        boolean unseatedAndWhole = !by.mayKeepScore(card.players()) && isWholeGame(card, moves, now);
        if ((unseatedAndWhole || needsAReferee(moves, by)) && links.isCaptain(card.id(), by)) {
            return moves;
        }
        if (needsAReferee(moves, by) && links.of(card.id()).isPresent()) {
            throw Refusal.Code.FORBIDDEN.because(
                    "in a competition, only a captain or a referee may record a bare result",
                    "대회에서 결과만 적는 것은 주장과 심판만 할 수 있습니다");
        }
        requireVouchedFor(moves, card.filing().group(), by);
        if (unseatedAndWhole) {
            throw Refusal.Code.FORBIDDEN.because(
                    "only its players, the captains and referees enter a whole game at once; keep its score as it is played",
                    "게임 전체를 한꺼번에 입력하는 것은 그 게임의 선수, 주장, 심판만 할 수 있습니다. 진행되는 대로 입력하세요");
        }
        return moves;
    }

    private static boolean isWholeGame(Scorecard card, List<Move> moves, Instant now) {
        if (card.timeline().lastMove().isPresent()) {
            return false;
        }
        Play play = card.play();
        for (Move move : moves) {
            play = play.after(move, now);
        }
        return play.finished();
    }

    static GameEvent undo(Scorecard card, Caller by, Referees referees, Instant now) {
        if (!card.rules().allowsCorrections()) {
            throw Refusal.illegalMove(
                    "moves in {0} cannot be undone",
                    "{0} 게임은 되돌릴 수 없습니다", card.rules().kind());
        }
        Provenance entered = card.provenance();
        UUID wholeBy = entered.enteredWholeBy();
        // A referee is a plain player in her own game.
        if (!by.isImpartial(card.players())
                && (entered.imported()
                        || (wholeBy != null && !by.seats().contains(wholeBy) && referees.include(wholeBy)))) {
            throw Refusal.Code.FORBIDDEN.because(
                    "this game was imported, or entered whole by a referee; open a dispute to change it",
                    "가져왔거나 심판이 한꺼번에 입력한 게임입니다. 고치려면 이의를 제기하세요");
        }
        if (card.status() != Status.FINISHED) {
            requirePlaying(card);
        } else if (!by.mayKeepScore(card.players())
                && entered.scorers().stream().flatMap(Set::stream).noneMatch(by.seats()::contains)) {
            throw Refusal.Code.FORBIDDEN.because(
                    "a finished game is reopened only by its players, by whoever kept its score, or by a referee",
                    "끝난 게임은 그 게임의 선수, 점수를 입력한 사람, 심판만 되돌릴 수 있습니다");
        }
        Timeline.Step last = card.timeline()
                .lastMove()
                .orElseThrow(() -> Refusal.illegalMove("there is no move to undo", "되돌릴 기록이 없습니다"));
        if (last.id().event() <= card.standing().lastRuling()) {
            throw Refusal.illegalMove(
                    "a ruling stands on this move; only another ruling can change it",
                    "판정이 내려진 기록은 다른 판정으로만 고칠 수 있습니다");
        }
        if (card.status() == Status.FINISHED && now.isAfter(last.at().plus(TIME_TO_UNDO_A_FINISH))) {
            throw Refusal.Code.GAME_OVER.because(
                    "the game ended more than two minutes ago; only a ruling can change it now",
                    "게임이 끝난 지 2분이 지나 판정으로만 고칠 수 있습니다");
        }
        requireRoom(card.version(), 1);
        requireWithinBytes(card);
        return new GameEvent.MoveUndone(last.id());
    }

    private static void requireVouchedFor(List<?> events, @Nullable UUID group, Caller by) {
        if (group != null && needsAReferee(events, by)) {
            throw Refusal.Code.FORBIDDEN.because(
                    "in a group, only a referee may record a bare total", "모임 게임에서 총점만 적는 것은 심판만 할 수 있습니다");
        }
    }

    private static boolean needsAReferee(List<?> events, Caller by) {
        return !by.role().atLeast(Role.REFEREE) && events.stream().anyMatch(Move.Bare.class::isInstance);
    }

    static void requireWithinBytes(Scorecard card) {
        if (card.bytes() > Scorecard.MOST_BYTES) {
            throw Refusal.Code.TOO_LARGE.because(
                    "a game holds at most 8 MiB of events", "한 게임에는 이벤트를 8 MiB까지만 저장할 수 있습니다");
        }
    }

    static GameEvent abandon(Scorecard card, Caller by, GameLinks links) {
        requirePlaying(card);
        requireMayAbandon(card, by, links);
        return new GameEvent.GameAbandoned();
    }

    static void requireMayAbandon(Scorecard card, Caller by, GameLinks links) {
        if (!by.role().atLeast(Role.REFEREE) && links.of(card.id()).isPresent()) {
            throw Refusal.Code.FORBIDDEN.because(
                    "this game is part of a competition, so only a referee may abandon it", "대회 게임은 심판만 중단할 수 있습니다");
        }
        if (card.provenance().reopened() && !by.role().atLeast(Role.REFEREE)) {
            throw Refusal.Code.FORBIDDEN.because(
                    "a ruling reopened this game, so only a referee may abandon it", "판정으로 다시 열린 게임은 심판만 중단할 수 있습니다");
        }
    }

    private static List<Move> play(Table table, Play from, Call call, Dealer dealer, Instant now) {
        List<Move> moves = new ArrayList<>();
        Play play = from;
        for (Move move : table.read(from, call, now)) {
            moves.add(move);
            Play before = play;
            play = deal(call.reading(() -> before.after(move, now)), moves, dealer, now);
        }
        return moves;
    }

    private static Play deal(Play from, List<Move> into, Dealer dealer, Instant now) {
        Play play = from;
        for (Optional<Move.Dealt> dealt = play.deal(dealer); dealt.isPresent(); dealt = play.deal(dealer)) {
            into.add(dealt.get());
            play = play.after(dealt.get(), now);
        }
        return play;
    }

    private static void requirePlaying(Scorecard card) {
        if (card.status() != Status.PLAYING) {
            throw Refusal.Code.GAME_OVER.because(
                    "the game is over ({0})", "이미 끝난 게임입니다 ({0})", card.status().title());
        }
    }

    private static void requireRoom(int version, int more) {
        if (version + more > MOST_EVENTS) {
            throw Refusal.Code.TOO_LARGE.because(
                    "a game holds at most {0} events", "한 게임에는 이벤트를 {0}개까지만 저장할 수 있습니다", MOST_EVENTS);
        }
    }
}
