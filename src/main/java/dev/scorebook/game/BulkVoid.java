package dev.scorebook.game;

import dev.scorebook.club.players.Caller;
import dev.scorebook.cqrs.commands.ChainWriter;
import dev.scorebook.cqrs.commands.Request;
import dev.scorebook.cqrs.commands.StreamReader;
import dev.scorebook.game.GameCommand.VoidGame;
import dev.scorebook.rules.Refusal;
import dev.scorebook.store.events.PostgresEventStore;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.axonframework.modelling.command.ConcurrencyException;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Voids many games, all or none. */
@Component
public final class BulkVoid {
    private static final int GAMES_AT_ONCE = 2000;

    private record Checked(GameCommand command, int version, String head, List<?> events) {}

    private final StreamReader streams;
    private final Decider decider;
    private final PostgresEventStore store;
    private final ChainWriter chain;
    private final TransactionTemplate transaction;

    BulkVoid(
            StreamReader streams,
            Decider decider,
            PostgresEventStore store,
            ChainWriter chain,
            TransactionTemplate transaction) {
        this.streams = streams;
        this.decider = decider;
        this.store = store;
        this.chain = chain;
        this.transaction = transaction;
    }

    /**
     * Those that are void already stay as they are. All are checked first, since other writes wait for the transaction.
     *
     * @param alongside is stored in the same transaction
     */
    public void makeVoid(List<UUID> ids, Caller by, String reason, VoidGame.Cause cause, Runnable alongside) {
        List<Checked> checked = new ArrayList<>();
        for (UUID game : ids) {
            StreamReader.Tip<Scorecard> tip = streams.intactTip(GameStreamType.GAME, game);
            Scorecard card = tip.state();
            if (card.status() != Status.VOID) {
                GameCommand voiding = new VoidGame(game, Request.by(by), reason, cause);
                List<?> events = decider.decide(card, voiding, chain.now()).events();
                checked.add(new Checked(voiding, card.version(), tip.head(), events));
            }
        }
        Instant now = chain.now();
        try {
            transaction.executeWithoutResult(status -> {
                alongside.run();
                for (int first = 0; first < checked.size(); first += GAMES_AT_ONCE) {
                    store.appendInTransaction(checked.stream()
                            .skip(first)
                            .limit(GAMES_AT_ONCE)
                            .flatMap(one ->
                                    chain.link(one.command(), one.version(), one.head(), now, one.events()).stream())
                            .toList());
                }
            });
        } catch (ConcurrencyException e) {
            throw Refusal.Code.CONFLICT.because(
                    "one of the games changed meanwhile, so none was voided; try again",
                    "그사이 바뀐 게임이 있어 아무것도 무효로 하지 않았습니다. 다시 시도하세요");
        }
    }
}
