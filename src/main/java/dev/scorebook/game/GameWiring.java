package dev.scorebook.game;

import dev.scorebook.rules.Library;
import dev.scorebook.store.EventFormat;
import dev.scorebook.store.SigningKey;
import java.security.SecureRandom;
import java.time.Clock;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.axonframework.commandhandling.SimpleCommandBus;
import org.axonframework.commandhandling.gateway.CommandGateway;
import org.axonframework.commandhandling.gateway.DefaultCommandGateway;
import org.axonframework.eventsourcing.EventSourcingRepository;
import org.axonframework.eventsourcing.eventstore.EventStore;
import org.axonframework.messaging.annotation.ClasspathParameterResolverFactory;
import org.axonframework.messaging.annotation.MultiParameterResolverFactory;
import org.axonframework.messaging.annotation.ParameterResolverFactory;
import org.axonframework.messaging.annotation.SimpleResourceParameterResolverFactory;
import org.axonframework.modelling.command.AggregateAnnotationCommandHandler;
import org.axonframework.modelling.command.Repository;
import org.axonframework.modelling.command.RepositoryProvider;
import org.axonframework.modelling.command.VersionedAggregateIdentifier;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Puts the aggregate on a command bus. Commands run on the caller's thread, outside any database transaction. */
@Configuration(proxyBeanMethods = false)
class GameWiring {

    @Bean
    EventFormat eventFormat() {
        return GameEvents.FORMAT;
    }

    @Bean
    Clerk clerk(Clock clock, Library library, SigningKey key) {
        return new Clerk(clock, new SecureRandom(), library, key);
    }

    @Bean
    CommandGateway commandGateway(EventStore store, Clerk clerk, GameCache cache) {
        ParameterResolverFactory parameters = MultiParameterResolverFactory.ordered(
                ClasspathParameterResolverFactory.forClass(Game.class),
                new SimpleResourceParameterResolverFactory(List.of(clerk)));

        // A game can launch another, so the repository has to be able to find itself.
        AtomicReference<Repository<?>> itself = new AtomicReference<>();
        RepositoryProvider provider = new RepositoryProvider() {
            @Override
            @SuppressWarnings("unchecked")
            public <T> Repository<T> repositoryFor(Class<T> type) {
                return (Repository<T>) Objects.requireNonNull(itself.get());
            }
        };
        EventSourcingRepository<Game> repository = EventSourcingRepository.builder(Game.class)
                .eventStore(store)
                .parameterResolverFactory(parameters)
                .repositoryProvider(provider)
                .cache(cache)
                .build();
        itself.set(repository);
        SimpleCommandBus bus = SimpleCommandBus.builder().build();
        AggregateAnnotationCommandHandler.<Game>builder()
                .aggregateType(Game.class)
                .repository(repository)
                // Axon's own resolver searches each command's annotations again, which was a tenth of a move's work.
                .commandTargetResolver(
                        message -> new VersionedAggregateIdentifier(((GameCommand) message.getPayload()).game(), null))
                .parameterResolverFactory(parameters)
                .build()
                .subscribe(bus);
        return DefaultCommandGateway.builder().commandBus(bus).build();
    }
}
