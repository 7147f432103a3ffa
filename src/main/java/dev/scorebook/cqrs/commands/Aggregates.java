package dev.scorebook.cqrs.commands;

import dev.scorebook.store.Database;
import dev.scorebook.store.events.StreamType;
import dev.scorebook.store.events.StreamTypes;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.axonframework.commandhandling.SimpleCommandBus;
import org.axonframework.commandhandling.gateway.CommandGateway;
import org.axonframework.commandhandling.gateway.DefaultCommandGateway;
import org.axonframework.eventsourcing.EventSourcingRepository;
import org.axonframework.eventsourcing.eventstore.EventStore;
import org.axonframework.messaging.annotation.ClasspathParameterResolverFactory;
import org.axonframework.messaging.annotation.FixedValueParameterResolver;
import org.axonframework.messaging.annotation.MultiParameterResolverFactory;
import org.axonframework.messaging.annotation.ParameterResolverFactory;
import org.axonframework.modelling.command.AggregateAnnotationCommandHandler;
import org.axonframework.modelling.command.Repository;
import org.axonframework.modelling.command.RepositoryProvider;
import org.axonframework.modelling.command.VersionedAggregateIdentifier;
import org.springframework.beans.factory.BeanFactory;
import org.springframework.stereotype.Component;

/** Puts every type of stream's aggregate on one command bus. Commands run on the caller's thread, in no transaction. */
@Component
final class Aggregates implements RepositoryProvider {
    private final Map<Class<?>, Repository<?>> repositories = new HashMap<>();
    private final Map<StreamType<?>, AggregateCache> caches = new HashMap<>();
    private final CommandGateway gateway;

    Aggregates(EventStore store, BeanFactory beans, Database database) {
        // Looked up once, where Axon's own resolver for Spring would search the beans for every command.
        ParameterResolverFactory parameters = MultiParameterResolverFactory.ordered(
                ClasspathParameterResolverFactory.forClass(ChainedAggregate.class),
                (handler, all, index) -> index > 0 && all[index].getAnnotations().length == 0
                        ? new FixedValueParameterResolver<>(beans.getBean(all[index].getType()))
                        : null);
        SimpleCommandBus bus = SimpleCommandBus.builder().build();
        for (StreamType<?> type : StreamTypes.all()) {
            caches.put(type, new AggregateCache(database));
            subscribe(type.aggregate(), cacheOf(type), store, parameters, bus);
        }
        gateway = DefaultCommandGateway.builder().commandBus(bus).build();
    }

    /** A stream that has come to rest is seldom written to again, and makes room for those that are active. */
    <S> S dispatch(StreamCommand<S> command) {
        S state = gateway.sendAndWait(command);
        if (!command.type().isActive(state)) {
            cacheOf(command.type()).remove(command.stream().toString());
        }
        return state;
    }

    /** For an aggregate that creates another in its own unit of work. */
    @Override
    @SuppressWarnings("unchecked")
    public <T> Repository<T> repositoryFor(Class<T> aggregate) {
        return (Repository<T>) Objects.requireNonNull(repositories.get(aggregate));
    }

    private AggregateCache cacheOf(StreamType<?> type) {
        return Objects.requireNonNull(caches.get(type));
    }

    private <T> void subscribe(
            Class<T> aggregate,
            AggregateCache cache,
            EventStore store,
            ParameterResolverFactory parameters,
            SimpleCommandBus bus) {
        EventSourcingRepository<T> repository = EventSourcingRepository.builder(aggregate)
                .eventStore(store)
                .parameterResolverFactory(parameters)
                // So the id of another type's stream is not found. It inspects the handlers, so it comes after their
                // resolvers.
                .filterByAggregateType()
                .repositoryProvider(this)
                .cache(cache)
                .build();
        repositories.put(aggregate, repository);
        AggregateAnnotationCommandHandler.<T>builder()
                .aggregateType(aggregate)
                .repository(repository)
                // Axon's own resolver searches each command's annotations again, which was a tenth of a move's work.
                .commandTargetResolver(message ->
                        new VersionedAggregateIdentifier(((StreamCommand<?>) message.getPayload()).stream(), null))
                .parameterResolverFactory(parameters)
                .build()
                .subscribe(bus);
    }
}
