package dev.scorebook.game;

import dev.scorebook.store.EventFormat;
import dev.scorebook.store.SigningKey;
import java.security.SecureRandom;
import java.time.Clock;
import java.util.List;
import org.axonframework.commandhandling.SimpleCommandBus;
import org.axonframework.commandhandling.gateway.CommandGateway;
import org.axonframework.commandhandling.gateway.DefaultCommandGateway;
import org.axonframework.common.caching.Cache;
import org.axonframework.eventsourcing.EventSourcingRepository;
import org.axonframework.eventsourcing.eventstore.EventStore;
import org.axonframework.messaging.annotation.ClasspathParameterResolverFactory;
import org.axonframework.messaging.annotation.MultiParameterResolverFactory;
import org.axonframework.messaging.annotation.ParameterResolverFactory;
import org.axonframework.messaging.annotation.SimpleResourceParameterResolverFactory;
import org.axonframework.modelling.command.AggregateAnnotationCommandHandler;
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
    Clerk clerk(Clock clock, SigningKey key) {
        return new Clerk(clock, new SecureRandom(), key);
    }

    @Bean
    CommandGateway commandGateway(EventStore store, Clerk clerk) {
        ParameterResolverFactory parameters = MultiParameterResolverFactory.ordered(
                ClasspathParameterResolverFactory.forClass(Game.class),
                new SimpleResourceParameterResolverFactory(List.of(clerk)));
        Cache cache = new GameCache();
        EventSourcingRepository<Game> repository = EventSourcingRepository.builder(Game.class)
                .eventStore(store)
                .parameterResolverFactory(parameters)
                .cache(cache)
                .build();
        SimpleCommandBus bus = SimpleCommandBus.builder().build();
        AggregateAnnotationCommandHandler.<Game>builder()
                .aggregateType(Game.class)
                .repository(repository)
                .parameterResolverFactory(parameters)
                .build()
                .subscribe(bus);
        return DefaultCommandGateway.builder().commandBus(bus).build();
    }
}
