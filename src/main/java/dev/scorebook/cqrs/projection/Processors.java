package dev.scorebook.cqrs.projection;

import dev.scorebook.store.DataFolder;
import dev.scorebook.store.Database;
import dev.scorebook.store.events.EventLog;
import dev.scorebook.store.events.PostgresEventStore;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.axonframework.eventhandling.EventMessage;
import org.axonframework.eventhandling.EventMessageHandler;
import org.axonframework.eventhandling.PropagatingErrorHandler;
import org.axonframework.eventhandling.SimpleEventHandlerInvoker;
import org.axonframework.eventhandling.TrackingEventProcessor;
import org.axonframework.eventhandling.TrackingEventProcessorConfiguration;
import org.axonframework.eventhandling.tokenstore.jdbc.JdbcTokenStore;
import org.axonframework.eventhandling.tokenstore.jdbc.TokenSchema;
import org.axonframework.messaging.unitofwork.CurrentUnitOfWork;
import org.axonframework.messaging.unitofwork.UnitOfWork;
import org.axonframework.serialization.json.JacksonSerializer;
import org.axonframework.spring.jdbc.SpringDataSourceConnectionProvider;
import org.axonframework.spring.messaging.unitofwork.SpringTransactionManager;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.PlatformTransactionManager;

/** Makes the Axon processor that keeps a projection up to date. One node at a time holds its token. */
@Component
final class Processors {
    private static final Logger LOG = LoggerFactory.getLogger(Processors.class);

    private static final long LONGEST_PAUSE_MS = 2000;

    private final PostgresEventStore store;
    private final Database database;
    private final PlatformTransactionManager transactions;
    private final JdbcClient jdbc;
    private final EventLog log;
    private final String node;

    Processors(
            PostgresEventStore store,
            Database database,
            PlatformTransactionManager transactions,
            JdbcClient jdbc,
            EventLog log,
            DataFolder folder) {
        this.store = store;
        this.database = database;
        this.transactions = transactions;
        this.jdbc = jdbc;
        this.log = log;
        // The same after a crash, so that a restarted node need not wait for its own claim to run out.
        this.node = folder.readOrCreate("node.id", () -> UUID.randomUUID().toString());
    }

    TrackingEventProcessor start(ProjectionSchema schema, Handlers handlers, BatchThrottle throttle) {
        Projector projector = new Projector(handlers, schema.live(), jdbc, log, database);
        TrackingEventProcessor.Builder builder = TrackingEventProcessor.builder()
                .name(schema.name())
                .messageSource(store)
                .errorHandler(failure -> {
                    LOG.warn(
                            "A batch of {} will be tried again: {}",
                            schema.name(),
                            NestedExceptionUtils.getMostSpecificCause(failure.error())
                                    .getMessage());
                    PropagatingErrorHandler.instance().handleError(failure);
                })
                .transactionManager(new SpringTransactionManager(transactions))
                .tokenStore(JdbcTokenStore.builder()
                        .connectionProvider(new SpringDataSourceConnectionProvider(database.pool()))
                        .serializer(JacksonSerializer.defaultSerializer())
                        .schema(TokenSchema.builder()
                                .setTokenTable(schema.live() + ".tokens")
                                .build())
                        .claimTimeout(Duration.ofSeconds(5))
                        .nodeId(node)
                        .build())
                .eventHandlerInvoker(SimpleEventHandlerInvoker.builder()
                        .eventHandlers(new Batching(projector, throttle))
                        .listenerInvocationErrorHandler(PropagatingErrorHandler.instance())
                        .build())
                .trackingEventProcessorConfiguration(TrackingEventProcessorConfiguration.forSingleThreadedProcessing()
                        .andBatchSize(1)
                        .andInitialTrackingToken(source -> PostgresEventStore.token(schema.position(jdbc)))
                        .andTokenClaimInterval(500, TimeUnit.MILLISECONDS)
                        // An idle processor renews its claim this often, which is a write.
                        .andEventAvailabilityTimeout(2, TimeUnit.SECONDS));
        TrackingEventProcessor processor = new TrackingEventProcessor(builder) {
            /** Axon backs off for up to a minute, which would keep the boards stale long after an outage. */
            @Override
            protected void doSleepFor(long millis, AtomicBoolean interrupt) {
                super.doSleepFor(Math.min(millis, LONGEST_PAUSE_MS), interrupt);
            }
        };
        processor.start();
        return processor;
    }

    /** Axon gives up waiting on a processor that is still starting, so that is given a moment to finish. */
    void stop(TrackingEventProcessor processor) {
        Polling.until(() -> !processor.isRunning() || processor.activeProcessorThreads() > 0, Duration.ofSeconds(1));
        CompletableFuture<Void> stopped = processor.shutdownAsync();
        store.wakeReaders();
        try {
            stopped.join();
        } catch (CompletionException e) {
            LOG.debug("The processor was waiting for the database, and stops by itself", e);
        }
    }

    /** The projector takes the batch just before its transaction commits. */
    private record Batching(Projector projector, BatchThrottle throttle) implements EventMessageHandler {
        @Override
        public @Nullable Object handle(EventMessage<?> message) {
            PostgresEventStore.Batch batch = (PostgresEventStore.Batch) message.getPayload();
            UnitOfWork<?> work = CurrentUnitOfWork.get();
            long began = System.nanoTime();
            throttle.batchBegan();
            work.onPrepareCommit(committing -> {
                projector.project(batch.events());
                if (!batch.isFull()) {
                    projector.settle();
                }
            });
            // After the transaction, and whatever came of it.
            work.onCleanup(done -> throttle.batchEnded(
                    System.nanoTime() - began, batch.events().size(), batch.isFull()));
            return null;
        }
    }
}
