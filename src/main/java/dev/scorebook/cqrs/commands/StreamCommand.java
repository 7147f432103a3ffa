package dev.scorebook.cqrs.commands;

import dev.scorebook.store.events.StreamType;
import java.util.UUID;
import org.axonframework.modelling.command.TargetAggregateIdentifier;

/**
 * Something asked of one stream.
 *
 * @param <S> the stream's state, which is what the command answers with
 */
public interface StreamCommand<S> {

    StreamType<S> type();

    @TargetAggregateIdentifier
    UUID stream();

    Request request();
}
