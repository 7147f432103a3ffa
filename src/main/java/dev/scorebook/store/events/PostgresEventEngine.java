package dev.scorebook.store.events;

import dev.scorebook.store.SigningKey;
import dev.scorebook.store.StoredEvent;
import java.sql.PreparedStatement;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import javax.sql.DataSource;
import org.axonframework.common.transaction.NoTransactionManager;
import org.axonframework.eventhandling.DomainEventData;
import org.axonframework.eventhandling.DomainEventMessage;
import org.axonframework.eventhandling.EventMessage;
import org.axonframework.eventhandling.GenericDomainEventMessage;
import org.axonframework.eventsourcing.eventstore.DomainEventStream;
import org.axonframework.eventsourcing.eventstore.jdbc.EventSchema;
import org.axonframework.eventsourcing.eventstore.jdbc.JdbcEventStorageEngine;
import org.axonframework.messaging.MetaData;
import org.axonframework.serialization.Serializer;
import org.axonframework.serialization.json.JacksonSerializer;
import org.axonframework.spring.jdbc.SpringDataSourceConnectionProvider;
import org.springframework.stereotype.Component;

/** Axon's JDBC storage engine on the {@code events} table. Appends go through {@link GroupCommit}, and reads through {@link EventLog}. */
@Component
final class PostgresEventEngine extends JdbcEventStorageEngine {

    private static final EventSchema SCHEMA = EventSchema.builder()
            .eventTable("events")
            .globalIndexColumn("position")
            .aggregateIdentifierColumn("game")
            .timestampColumn("at")
            .build();

    private final GroupCommit writer;
    private final EventLog log;
    private final SigningKey key;

    PostgresEventEngine(DataSource pool, GroupCommit writer, EventLog log, SigningKey key) {
        super(JdbcEventStorageEngine.builder()
                .connectionProvider(new SpringDataSourceConnectionProvider(pool))
                .transactionManager(NoTransactionManager.INSTANCE)
                .eventSerializer(JacksonSerializer.defaultSerializer())
                .snapshotSerializer(JacksonSerializer.defaultSerializer())
                .schema(SCHEMA)
                .lastSequenceNumberFor((connection, schema, stream) -> {
                    PreparedStatement last =
                            connection.prepareStatement("select max(seq)::bigint - 1 from events where game = ?::uuid");
                    last.setString(1, stream);
                    return last;
                }));
        this.log = log;
        this.writer = writer;
        this.key = key;
    }

    @Override
    protected void appendEvents(List<? extends EventMessage<?>> events, Serializer serializer) {
        writer.append(events.stream().map(StoredEvent::of).toList());
    }

    /** Only commands load an aggregate, and none may build on a stream whose record was changed. */
    @Override
    public DomainEventStream readEvents(String game, long first) {
        Iterable<StoredEvent> events = log.of(UUID.fromString(game));
        Chain.Check check = new Chain.Check(key, events);
        check.firstBreak().ifPresent(broken -> {
            throw broken.refusal(events.iterator().next());
        });
        // A long stream is read again, and may have grown since.
        return DomainEventStream.of(StreamSupport.stream(events.spliterator(), false)
                .limit(check.count())
                .skip(first)
                .map(PostgresEventEngine::message));
    }

    /** Streams are short, so there are no snapshots. */
    @Override
    protected Stream<? extends DomainEventData<?>> readSnapshotData(String game) {
        return Stream.empty();
    }

    private static DomainEventMessage<Object> message(StoredEvent event) {
        String aggregate = StreamTypes.of(event)
                .map(type -> type.aggregate().getSimpleName())
                .orElse("");
        Object payload = StreamTypes.FORMAT.read(event.type(), event.data());
        return new GenericDomainEventMessage<>(
                aggregate,
                event.game().toString(),
                event.seq() - 1L,
                payload,
                MetaData.with(StoredEvent.KEY, event),
                event.hash(),
                event.time());
    }
}
