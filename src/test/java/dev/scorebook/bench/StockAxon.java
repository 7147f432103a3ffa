package dev.scorebook.bench;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.jsontype.BasicPolymorphicTypeValidator;
import com.zaxxer.hikari.HikariDataSource;
import dev.scorebook.game.Clerk;
import dev.scorebook.game.Game;
import dev.scorebook.game.GameCommand;
import dev.scorebook.game.Scorecard;
import dev.scorebook.store.Json;
import dev.scorebook.store.StoredEvent;
import java.util.List;
import org.axonframework.commandhandling.SimpleCommandBus;
import org.axonframework.commandhandling.gateway.CommandGateway;
import org.axonframework.commandhandling.gateway.DefaultCommandGateway;
import org.axonframework.common.jdbc.UnitOfWorkAwareConnectionProviderWrapper;
import org.axonframework.eventsourcing.EventSourcingRepository;
import org.axonframework.eventsourcing.eventstore.EmbeddedEventStore;
import org.axonframework.eventsourcing.eventstore.jdbc.JdbcEventStorageEngine;
import org.axonframework.eventsourcing.eventstore.jdbc.PostgresEventTableFactory;
import org.axonframework.messaging.annotation.ClasspathParameterResolverFactory;
import org.axonframework.messaging.annotation.MultiParameterResolverFactory;
import org.axonframework.messaging.annotation.ParameterResolverFactory;
import org.axonframework.messaging.annotation.SimpleResourceParameterResolverFactory;
import org.axonframework.modelling.command.AggregateAnnotationCommandHandler;
import org.axonframework.serialization.Serializer;
import org.axonframework.serialization.json.JacksonSerializer;
import org.axonframework.spring.jdbc.SpringDataSourceConnectionProvider;
import org.axonframework.spring.messaging.unitofwork.SpringTransactionManager;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;

/** The same aggregate on Axon's JDBC store as it comes: its own tables, a transaction a command, no cache, no projections. */
final class StockAxon implements AutoCloseable {
    private final HikariDataSource pool = new HikariDataSource();
    private final CommandGateway gateway;

    StockAxon(String url, Clerk clerk) {
        pool.setJdbcUrl(url);
        pool.setSchema("public");
        pool.setMaximumPoolSize(16);
        pool.setMinimumIdle(0);
        SpringTransactionManager transactions = new SpringTransactionManager(new DataSourceTransactionManager(pool));
        // The aggregate finds its chain in a message's metadata, so the types in that map have to be kept.
        Serializer serializer = JacksonSerializer.builder()
                .objectMapper(Json.builder()
                        .activateDefaultTyping(
                                BasicPolymorphicTypeValidator.builder()
                                        .allowIfSubType(StoredEvent.class)
                                        .build(),
                                ObjectMapper.DefaultTyping.JAVA_LANG_OBJECT)
                        .build())
                .build();
        JdbcEventStorageEngine engine = JdbcEventStorageEngine.builder()
                .connectionProvider(
                        new UnitOfWorkAwareConnectionProviderWrapper(new SpringDataSourceConnectionProvider(pool)))
                .transactionManager(transactions)
                .eventSerializer(serializer)
                .snapshotSerializer(serializer)
                .build();
        engine.createSchema(PostgresEventTableFactory.INSTANCE);
        ParameterResolverFactory parameters = MultiParameterResolverFactory.ordered(
                ClasspathParameterResolverFactory.forClass(Game.class),
                new SimpleResourceParameterResolverFactory(List.of(clerk)));
        SimpleCommandBus bus =
                SimpleCommandBus.builder().transactionManager(transactions).build();
        AggregateAnnotationCommandHandler.<Game>builder()
                .aggregateType(Game.class)
                .repository(EventSourcingRepository.builder(Game.class)
                        .eventStore(EmbeddedEventStore.builder()
                                .storageEngine(engine)
                                .build())
                        .parameterResolverFactory(parameters)
                        .build())
                .parameterResolverFactory(parameters)
                .build()
                .subscribe(bus);
        gateway = DefaultCommandGateway.builder().commandBus(bus).build();
    }

    Scorecard send(GameCommand command) {
        return gateway.sendAndWait(command);
    }

    /** Leaves PostgreSQL's connections to pgbench. */
    void hangUp() {
        pool.getHikariPoolMXBean().softEvictConnections();
    }

    @Override
    public void close() {
        pool.close();
    }
}
