package dev.scorebook.game;

import dev.scorebook.club.players.Caller;
import dev.scorebook.club.players.Referees;
import dev.scorebook.club.players.Role;
import dev.scorebook.game.GameCommand.AbandonGame;
import dev.scorebook.game.GameCommand.CorrectInFixture;
import dev.scorebook.game.GameCommand.OpenDispute;
import dev.scorebook.game.GameCommand.Origin;
import dev.scorebook.game.GameCommand.RecordMoves;
import dev.scorebook.game.GameCommand.RuleOnDispute;
import dev.scorebook.game.GameCommand.StartGame;
import dev.scorebook.game.GameCommand.UndoMove;
import dev.scorebook.game.GameCommand.VoidGame;
import dev.scorebook.rules.Backdating;
import dev.scorebook.rules.Library;
import dev.scorebook.rules.Move;
import dev.scorebook.rules.Refusal;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * The one place where a command to a game becomes events, or is refused. The aggregate, imports, bulk voids, fixtures and
 * previews all ask it, and differ only in how they append.
 *
 * @param links is asked only where the answer matters, so a player's move costs no query
 */
public record Decider(RandomGenerator random, Library library, GameLinks links, Referees referees) {

    /** @param launches the games that the moves begin, to be stored together with the events */
    record Decision(List<?> events, List<StartGame> launches) {
        static Decision of(GameEvent event) {
            return new Decision(List.of(event), List.of());
        }
    }

    /** @param state null for the command that starts a game */
    Decision decide(@Nullable Scorecard state, GameCommand command, Instant now) {
        if (command instanceof StartGame start) {
            requireMayStart(start);
            return new Decision(Scorekeeping.start(start, new Dealing(this, start.game(), 1), now), List.of());
        }
        Scorecard card = Objects.requireNonNull(state);
        requireMayAsk(card, command);
        command.request().requireVersion(Scorecard.NOUN, card.version());
        Caller by = command.request().by();
        if (command instanceof RecordMoves moves) {
            Dealing dealer = new Dealing(this, card.id(), card.version() + 1);
            List<Move> recorded = Scorekeeping.record(card, moves.call(), by, dealer, links, now);
            return new Decision(recorded, dealer.launches(card.players(), by));
        }
        if (command instanceof UndoMove) {
            return Decision.of(Scorekeeping.undo(card, by, referees, now));
        }
        if (command instanceof AbandonGame) {
            return Decision.of(Scorekeeping.abandon(card, by, links));
        }
        if (command instanceof OpenDispute open) {
            return Decision.of(Refereeing.dispute(card, open));
        }
        if (command instanceof RuleOnDispute rule) {
            return Decision.of(Refereeing.rule(card, by, rule.ruling(), now));
        }
        // A league's secretary usually bowls in it. Her competition says which of her own games she may change, and
        // taking back her whole import lets her pick none of them.
        boolean inOwnGameToo = !(command instanceof VoidGame asked && asked.cause() == VoidGame.Cause.RULING);
        by.requireImpartial(inOwnGameToo ? List.of() : card.players());
        return command instanceof VoidGame voiding
                ? Decision.of(Refereeing.makeVoid(card, voiding.reason()))
                : new Decision(Refereeing.correct(card, (CorrectInFixture) command, now), List.of());
    }

    void requireMayStart(StartGame start) {
        Caller by = start.request().by();
        if (start.origin() instanceof Origin.Arranged || start.origin() instanceof Origin.Launched) {
            return;
        }
        by.requireMayKeepScore(start.players());
        boolean forReferees = start.origin() instanceof Origin.Chosen chosen
                ? start.playedAt() != null || !chosen.members().containsAll(start.players())
                : start.origin() instanceof Origin.Rematch again
                        && !again.members().containsAll(start.players());
        if (forReferees && start.group() != null && !by.role().atLeast(Role.REFEREE)) {
            throw Refusal.Code.FORBIDDEN.because(
                    "in a group, a player starts games only among its members, and cannot set their date",
                    "모임 게임은 회원끼리만 시작할 수 있고, 날짜는 심판만 정할 수 있습니다");
        }
    }

    /** The rematch itself is then started as any game is. */
    void requireMayRematch(Scorecard first, Caller by, @Nullable Instant playedAt, Instant now) {
        by.requireMayKeepScore(first.players());
        if (first.status() == Status.PLAYING) {
            throw Refusal.Code.CONFLICT.because(
                    "a rematch begins once the game before it is over", "앞 게임이 끝나야 재경기를 시작할 수 있습니다");
        }
        if (playedAt != null && first.filing().group() != null && !by.role().atLeast(Role.REFEREE)) {
            Backdating.requireRecent(playedAt, now);
        }
    }

    /** It comes before all else, so that a stranger learns nothing from a refusal. */
    private void requireMayAsk(Scorecard card, GameCommand command) {
        Caller by = command.request().by();
        boolean keepsScore = command instanceof RecordMoves || command instanceof UndoMove;
        if (!keepsScore || !mayKeepScore(card, by)) {
            by.requireMayKeepScore(card.players());
        }
    }

    /** Besides its players and referees, anyone in a game's fixture may keep its score, as a chalker does. */
    boolean mayKeepScore(Scorecard card, Caller by) {
        return by.mayKeepScore(card.players()) || links.sharesFixture(card.id(), by);
    }

    /** For someone who may keep its score. */
    boolean mayUndo(Scorecard card, Caller by, Instant now) {
        return passes(() -> Scorekeeping.undo(card, by, referees, now));
    }

    /** Whenever it is in play. */
    boolean mayAbandon(Scorecard card, Caller by) {
        return by.mayKeepScore(card.players()) && passes(() -> Scorekeeping.requireMayAbandon(card, by, links));
    }

    private static boolean passes(Runnable check) {
        try {
            check.run();
            return true;
        } catch (Refusal refusal) {
            return false;
        }
    }
}
