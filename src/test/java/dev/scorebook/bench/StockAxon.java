package dev.scorebook.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.jsontype.BasicPolymorphicTypeValidator;
import com.zaxxer.hikari.HikariDataSource;
import dev.scorebook.Node;
import dev.scorebook.cqrs.commands.ChainWriter;
import dev.scorebook.game.Decider;
import dev.scorebook.game.Game;
import dev.scorebook.game.NoLinks;
import dev.scorebook.store.Json;
import dev.scorebook.store.SigningKey;
import dev.scorebook.store.StoredEvent;
import java.io.IOException;
import java.time.Clock;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.function.IntUnaryOperator;
import org.axonframework.commandhandling.SimpleCommandBus;
import org.axonframework.commandhandling.gateway.CommandGateway;
import org.axonframework.commandhandling.gateway.DefaultCommandGateway;
import org.axonframework.common.caching.WeakReferenceCache;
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

/**
 * The same aggregate on Axon's JDBC store as it comes: its own tables, a transaction a command, no
 * projections. It has a process of its own, so that neither side's compiled code is shaped by the other's.
 */
final class StockAxon implements AutoCloseable {
    private final Process process;

    /**
     * Returns once it has warmed up.
     *
     * @param cached whether it keeps aggregates in the cache that Axon comes with
     */
    StockAxon(String url, boolean cached) throws IOException {
        process = new ProcessBuilder(
                        Node.java(),
                        Node.TUNING,
                        "-Xmx512m",
                        "-Dbench.seconds=" + Bench.ROUND.toSeconds(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        StockAxon.class.getName(),
                        url,
                        String.valueOf(cached))
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        round();
    }

    /** @return moves a second */
    double round() throws IOException {
        process.getOutputStream().write('\n');
        process.getOutputStream().flush();
        return Double.parseDouble(process.inputReader(UTF_8).readLine());
    }

    public static void main(String[] arguments) throws IOException {
        try (HikariDataSource pool = new HikariDataSource()) {
            CommandGateway gateway = wire(pool, arguments[0], Boolean.parseBoolean(arguments[1]));
            IntUnaryOperator bowling = new GatewayMoves(UUID::randomUUID).bowling(gateway::sendAndWait);
            Load.warmUp(Bench.WARM_UP, bowling);
            while (System.in.read() >= 0) {
                double rate = Load.throughput(Bench.ROUND, bowling, () -> {});
                // pgbench needs the connections.
                pool.getHikariPoolMXBean().softEvictConnections();
                System.out.println(rate);
            }
        }
    }

    private static CommandGateway wire(HikariDataSource pool, String url, boolean cached) {
        ChainWriter chain =
                new ChainWriter(Clock.systemUTC(), SigningKey.fromPem(SigningKey.generatePem(), "the benchmark"));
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
                new SimpleResourceParameterResolverFactory(
                        List.of(chain, new Decider(new Random(1), null, new NoLinks(), player -> false))));
        SimpleCommandBus bus =
                SimpleCommandBus.builder().transactionManager(transactions).build();
        AggregateAnnotationCommandHandler.<Game>builder()
                .aggregateType(Game.class)
                .repository(EventSourcingRepository.builder(Game.class)
                        .eventStore(EmbeddedEventStore.builder()
                                .storageEngine(engine)
                                .build())
                        .parameterResolverFactory(parameters)
                        .cache(cached ? new WeakReferenceCache() : null)
                        .build())
                .parameterResolverFactory(parameters)
                .build()
                .subscribe(bus);
        return DefaultCommandGateway.builder().commandBus(bus).build();
    }

    @Override
    public void close() {
        process.destroy();
    }
}
