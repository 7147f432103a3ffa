package dev.scorebook.game;

import dev.scorebook.club.players.Caller;
import dev.scorebook.club.players.Role;
import dev.scorebook.rules.Call;
import dev.scorebook.rules.Move;
import dev.scorebook.rules.MoveId;
import dev.scorebook.rules.Refusal;
import dev.scorebook.rules.Timeline;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;

/** Decides which events a dispute, a ruling or a voiding leads to. No limit on a game's length applies to these. */
final class Refereeing {
    private static final int MOST_OPEN_BY_ONE_PLAYER = 50;

    private Refereeing() {}

    static GameEvent dispute(Scorecard card, GameCommand.OpenDispute open) {
        Caller by = open.request().by();
        if (!by.role().atLeast(Role.REFEREE)
                && card.standing().disputes().stream()
                                .filter(one -> one.isOpen() && one.by().equals(by.id()))
                                .count()
                        >= MOST_OPEN_BY_ONE_PLAYER) {
            throw Refusal.Code.TOO_MANY.because(
                    "you have {0} disputes open on this game; wait for a ruling",
                    "이 게임에 이미 이의를 {0}건 냈습니다. 판정을 기다려 주세요", MOST_OPEN_BY_ONE_PLAYER);
        }
        Integer move = open.move();
        return new GameEvent.DisputeOpened(
                open.dispute(),
                open.reason(),
                move == null
                        ? null
                        : Refusal.reading("move", () -> numbered(card.timeline().moves(), move))
                                .id(),
                open.proposed());
    }

    static GameEvent makeVoid(Scorecard card, String reason) {
        if (card.status() == Status.VOID) {
            throw Refusal.Code.CONFLICT.because("the game is already void", "이미 무효인 게임입니다");
        }
        return new GameEvent.GameVoided(reason);
    }

    static GameEvent.DisputeRuled rule(Scorecard card, Caller by, Ruling ruling, Instant now) {
        by.requireImpartial(card.players());
        Standing.Dispute dispute = card.standing().dispute(ruling.dispute());
        if (!dispute.isOpen()) {
            throw Refusal.Code.CONFLICT.because(
                    "this dispute has already been {0}",
                    "이미 {1}된 이의입니다", dispute.status(), dispute.status().equals(Ruling.UPHELD) ? "인정" : "기각");
        }
        try {
            ruling.seats().forEach(seat -> card.table().requireSeat(seat.seat()));
        } catch (Refusal refusal) {
            throw refusal.about("edits");
        }
        List<UUID> players = card.filing().corrected(ruling.seats(), null, null).players();
        by.requireImpartial(players);
        if (Set.copyOf(players).size() < players.size()) {
            throw Refusal.badRequest("one player cannot take two seats", "한 선수가 두 자리에 앉을 수는 없습니다")
                    .about("edits");
        }
        return ruled(card, ruling, now);
    }

    static List<GameEvent> correct(Scorecard card, GameCommand.CorrectInFixture correct, Instant now) {
        int moves = card.timeline().moves().size();
        List<Ruling.MoveEdit> edits = IntStream.rangeClosed(Math.min(1, moves), moves)
                .mapToObj(move -> new Ruling.MoveEdit(move, move > 0, move <= 1 ? correct.notation() : null, null))
                .toList();
        List<GameEvent.Reseating> seats = card.players().contains(correct.player())
                ? List.of()
                : List.of(new GameEvent.Reseating(0, correct.player()));
        return List.of(
                new GameEvent.DisputeOpened(correct.dispute(), correct.reason(), null, null),
                ruled(card, new Ruling(correct.dispute(), true, correct.reason(), edits, seats, null, null), now));
    }

    private static GameEvent.DisputeRuled ruled(Scorecard card, Ruling ruling, Instant now) {
        return new GameEvent.DisputeRuled(
                ruling.dispute(),
                ruling.upheld() ? Ruling.UPHELD : Ruling.REJECTED,
                ruling.reason(),
                Refusal.reading("edits", () -> changes(card, ruling.moves(), now)),
                ruling.seats(),
                ruling.playedAt(),
                ruling.regrouped());
    }

    /** Notation is read where it lands in the amended game, and what it meant there is what gets stored. */
    private static List<GameEvent.Change> changes(Scorecard card, List<Ruling.MoveEdit> edits, Instant now) {
        if (edits.isEmpty()) {
            return List.of();
        }
        if (!card.rules().allowsCorrections()) {
            throw Refusal.illegalMove(
                    "moves in {0} cannot be edited; void the game instead",
                    "{0} 게임의 기록은 고칠 수 없습니다. 대신 무효로 처리하세요", card.rules().kind());
        }
        List<Timeline.Step> moves = card.timeline().moves();
        Set<Integer> replaced = new HashSet<>();
        List<GameEvent.Change> changes = new ArrayList<>();
        List<Timeline.Amendment> amendments = new ArrayList<>();
        for (Ruling.MoveEdit edit : edits) {
            Timeline.Step target = edit.move() == 0 && !edit.replaces() ? null : numbered(moves, edit.move());
            if (edit.replaces() && !replaced.add(edit.move())) {
                throw Refusal.badRequest("move {0} is edited twice", "{0}번 기록을 두 번 고칠 수는 없습니다", edit.move());
            }
            Integer seat = edit.replaces() && target != null
                    ? Integer.valueOf(target.move().seat())
                    : edit.seat();
            if (seat != null) {
                card.table().requireSeat(seat);
            }
            MoveId id = target == null ? null : target.id();
            amendments.add(new Timeline.Amendment(id, edit.replaces(), play -> {
                List<Move> read =
                        edit.notation() == null ? List.of() : play.read(new Call(edit.notation(), seat, null));
                if (edit.replaces() && target != null) {
                    play.requireFitToReplace(target.move(), read);
                }
                changes.add(new GameEvent.Change(
                        id,
                        edit.replaces(),
                        read.stream().map(GameEvent.Brought::of).toList()));
                return read;
            }));
        }
        if (card.timeline().amend(amendments, card.version() + 1, now).moves().size()
                > Math.max(moves.size(), Scorekeeping.MOST_EVENTS)) {
            throw Refusal.badRequest(
                    "a ruling cannot make a game longer than {0} moves",
                    "판정으로 게임을 {0}개 기록보다 길게 만들 수는 없습니다", Scorekeeping.MOST_EVENTS);
        }
        return changes;
    }

    private static Timeline.Step numbered(List<Timeline.Step> moves, int number) {
        if (number < 1 || number > moves.size()) {
            throw Refusal.badRequest(
                    "there is no move {0}; this game has {1}",
                    "{0}번 기록은 없습니다. 이 게임의 기록은 {1}개입니다", number, moves.size());
        }
        return moves.get(number - 1);
    }
}
