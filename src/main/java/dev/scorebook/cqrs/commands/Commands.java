package dev.scorebook.cqrs.commands;

import dev.scorebook.api.Ids;
import dev.scorebook.rules.Refusal;
import org.axonframework.modelling.command.AggregateNotFoundException;
import org.axonframework.modelling.command.ConcurrencyException;
import org.springframework.stereotype.Component;

/** Sends a command to its aggregate, until it has been decided on what is really stored. */
@Component
public final class Commands {
    private static final int MOST_TRIES = 50;

    private final Aggregates aggregates;
    private final StreamReader streams;

    Commands(Aggregates aggregates, StreamReader streams) {
        this.aggregates = aggregates;
        this.streams = streams;
    }

    /** For a command that begins a stream, whose id follows from the request's. A repeat gets the first answer. */
    public <S> S begin(StreamCommand<S> command) {
        try {
            return aggregates.dispatch(command);
        } catch (ConcurrencyException begunAlready) {
            return streams.firstAnswer(command.type(), command.request()).orElseThrow(() -> begunAlready);
        }
    }

    /** A failed try evicts the cached aggregate, so the next one sees whatever another node has written. */
    public <S> S send(StreamCommand<S> command) {
        boolean reloaded = false;
        for (int tries = 0; tries < MOST_TRIES; tries++) {
            try {
                return aggregates.dispatch(command);
            } catch (AggregateNotFoundException e) {
                throw Ids.notFound(command.type().noun(), command.stream());
            } catch (ConcurrencyException e) {
                reloaded = true;
            } catch (Refusal refusal) {
                if (reloaded || refusal.code() == Refusal.Code.UNAVAILABLE || refusal.code() == Refusal.Code.TOO_MANY) {
                    throw refusal;
                }
                reloaded = true;
            }
        }
        throw Refusal.Code.UNAVAILABLE.because(
                "too many others are writing to this {0}; try again",
                "이 {0}에 동시에 쓰는 요청이 너무 많습니다. 다시 시도하세요", command.type().noun());
    }
}
